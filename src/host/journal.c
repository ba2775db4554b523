#include "host/journal.h"

#include "base/buffer.h"
#include "base/escape.h"

void vtc_log_text(vtc_context *c, uint32_t offset, uint32_t length) {
  vtc_log(c, ~(int32_t)offset);
  vtc_log(c, (int32_t)length);
}

void vtc_log_text_since(vtc_context *c, uint32_t offset) {
  vtc_log_text(c, offset, vtc_journal_text(c)->length - offset);
}

uint32_t vtc_adopt_text(vtc_context *c, vtc_buffer *b) {
  vtc_buffer *text = vtc_journal_text(c);
  uint32_t offset = text->length;
  if (b->length <= offset) {
    vtc_put_fixed(text, vtc_since(b, (vtc_cursor){0}));
    return offset;
  }
  if (offset > 0) {
    vtc_buffer_room(b, offset);
    memmove(b->units + offset, b->units, (size_t)b->length * 2);
    memcpy(b->units, text->units, (size_t)offset * 2);
    b->length += offset;
  }
  vtc_buffer shorter = *text;
  *text = *b;
  text->tracks_origins = false;
  *b = shorter;
  return offset;
}

void vtc_log_string(vtc_context *c, vtc_str s) {
  if (!s.units) {
    vtc_log_range(c, VTC_NO_RANGE);
  } else if (vtc_lies_in(s, vtc_session_of(c)->source)) {
    vtc_log(c, (int32_t)(s.units - vtc_session_of(c)->source.units));
    vtc_log(c, (int32_t)s.length);
  } else {
    uint32_t offset = vtc_journal_text(c)->length;
    vtc_put_fixed(vtc_journal_text(c), s);
    vtc_log_text_since(c, offset);
  }
}

vtc_journal vtc_current_journal(vtc_context *c) {
  const vtc_session *s = vtc_session_of(c);
  return (vtc_journal){.words = s->words.items,
                       .text = s->text.units,
                       .word_count = s->words.count,
                       .text_length = s->text.length};
}

void vtc_clear_journal(vtc_context *c) {
  vtc_session_of(c)->words.count = 0;
  vtc_journal_text(c)->length = 0;
}

vtc_reader vtc_ask(vtc_context *c) {
  const vtc_host *host = &vtc_session_of(c)->host;
  vtc_journal journal = vtc_current_journal(c);
  vtc_message reply = {NULL, 0};
  if (!host->answer(host->data, &journal, &reply)) vtc_fail(c, VTC_STATUS_HOST_FAILED);
  vtc_clear_journal(c);
  return (vtc_reader){.context = c, .rest = {reply.units, reply.length}};
}

vtc_str vtc_ask_for_string(vtc_context *c, vtc_op question, vtc_str subject) {
  vtc_log(c, (int32_t)question);
  vtc_log_string(c, subject);
  vtc_reader reply = vtc_ask(c);
  return vtc_read_string(&reply);
}

void vtc_keep_reply(vtc_reader *r) {
  if (!r->is_kept) r->rest = vtc_copy(r->context, r->rest);
  r->is_kept = true;
}

static vtc_str take(vtc_reader *r, uint32_t length) {
  if (length > r->rest.length || !r->rest.units) vtc_fail(r->context, VTC_STATUS_MALFORMED_TREE);
  vtc_str taken = vtc_slice(r->rest, 0, length);
  r->rest = vtc_from(r->rest, length);
  return taken;
}

uint16_t vtc_read_unit(vtc_reader *r) {
  return take(r, 1).units[0];
}

uint32_t vtc_read_number(vtc_reader *r) {
  const uint16_t *halves = take(r, 2).units;
  return halves[0] | (uint32_t)halves[1] << 16;
}

vtc_range vtc_read_range(vtc_reader *r) {
  int32_t start = (int32_t)vtc_read_number(r);
  return (vtc_range){start, (int32_t)vtc_read_number(r)};
}

vtc_str vtc_read_slice(vtc_reader *r) {
  vtc_str source = vtc_session_of(r->context)->source;
  uint32_t start = vtc_read_number(r), end = vtc_read_number(r);
  if (start > end || end > source.length) vtc_fail(r->context, VTC_STATUS_MALFORMED_TREE);
  return vtc_slice(source, start, end);
}

vtc_str vtc_reread_string(vtc_reader *r, vtc_str old) {
  uint32_t length = vtc_read_number(r);
  if (length == UINT32_MAX) return VTC_UNDEFINED;
  vtc_str s = take(r, length);
  return old.units && vtc_equal(s, old) ? old : vtc_copy(r->context, s);
}

vtc_str vtc_read_string(vtc_reader *r) {
  return vtc_reread_string(r, VTC_UNDEFINED);
}

bool vtc_ask_yes_or_no(vtc_context *c) {
  vtc_reader reply = vtc_ask(c);
  return vtc_read_unit(&reply) != 0;
}
