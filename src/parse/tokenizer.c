#include "parse/tokenizer.h"

#include "base/diagnostics.h"
#include "base/text.h"
#include "corrections/corrections.h"
#include "parse/open_tags.h"
#include "parse/source.h"
#include "parse/tag_scanner.h"
#include "tree/hooks.h"

typedef struct {
  vtc_context *context;
  const vtc_html_handler *handler;
  vtc_str source;
  uint32_t at;
  uint32_t after_last_angle; // no tag can end from here on
  uint32_t failed_up_to;     // for the searches that corrections make
  vtc_open_tags open;
  vtc_tag_scanner scanner;
} tokenizer;

static vtc_range range_since(const tokenizer *t, uint32_t start) {
  return vtc_saved_range(t->context, start, t->at);
}

static void emit_text(const tokenizer *t, uint32_t start, uint32_t end, bool shows_range) {
  if (!t->handler->text) return;
  t->handler->text(t->handler->data, vtc_slice(t->source, start, end),
                   vtc_saved_range(t->context, start, end), shows_range);
}

static void close_innermost(tokenizer *t, vtc_range end_tag) {
  t->handler->end(t->handler->data, end_tag);
  vtc_pop_tag(t->context, &t->open);
}

static void close_unmatched(tokenizer *t, uint32_t depth, vtc_range end_tag) {
  while (t->open.tags.count > depth) {
    const vtc_open_tag *tag = vtc_innermost_tag(&t->open);
    if (vtc_developing(t->context)) VTC_REPORT(t->context, VTC_MSG_NO_END_TAG, tag->range, tag->name);
    close_innermost(t, end_tag);
  }
}

static void handle_end_tag(tokenizer *t, vtc_str name, vtc_range range) {
  uint32_t depth = vtc_depth_of_tag(t->context, &t->open, name);
  if (depth) {
    close_unmatched(t, depth, range);
    close_innermost(t, range);
    return;
  }
  // As in a browser, a stray </br> or </p> makes an element.
  bool is_br = name.length == 2 && vtc_has_at_caseless(name, 0, VTC_STR("br"));
  if (!is_br && !VTC_IS(name, "p") && !VTC_IS(name, "P")) return;
  t->handler->start(t->handler->data, &(vtc_start_tag){name, vtc_tag_info(t->context, name), range, NULL, 0},
                    is_br);
  if (!is_br) t->handler->end(t->handler->data, range);
}

static void close_implied(tokenizer *t, const vtc_start_tag *tag) {
  const vtc_open_tag *last = vtc_innermost_tag(&t->open);
  if (last && (last->info & 0xff) == VTC_NAMED_P && (tag->tag_info & VTC_TAG_CLOSES_P)) {
    close_innermost(t, range_since(t, t->at));
    last = vtc_innermost_tag(&t->open);
  }
  if (vtc_can_be_left_open(t->context, tag->tag, tag->tag_info) && last && vtc_equal(last->name, tag->tag)) {
    close_innermost(t, range_since(t, t->at));
  }
}

static bool at_newline_to_skip(const tokenizer *t, uint32_t tag_info) {
  return (tag_info & VTC_TAG_SKIPS_NEWLINE) && vtc_at(t->source, t->at) == '\n';
}

// A browser drops the first line break of the server's HTML too, so that one has to stay if another follows.
static bool leaves_newline_to_browser(const tokenizer *t, const vtc_start_tag *tag) {
  return vtc_flag_on(t->context, VTC_FLAG_SSR) && (tag->tag_info & VTC_TAG_HTML) &&
         vtc_at(t->source, t->at + 1) == '\n' &&
         vtc_corrects_at(t->context, VTC_MSG_FIX_SSR_CONTENT, tag->range);
}

static void skip_opaque_block(tokenizer *t, const vtc_start_tag *tag) {
  if (t->at < t->failed_up_to) return;
  t->failed_up_to = vtc_skip_opaque_block(t->context, tag, t->at);
  if (t->failed_up_to < t->source.length) t->at = t->failed_up_to;
}

static void handle_start_tag(tokenizer *t, const vtc_start_tag *tag, bool is_unary) {
  vtc_context *c = t->context;
  if (t->handler->is_template) {
    if (!vtc_flag_on(c, VTC_FLAG_NOT_HTML)) close_implied(t, tag);
    is_unary = vtc_is_unary_tag(c, tag->tag, tag->tag_info) || is_unary;
    if (t->open.tags.count == VTC_LIMIT_ELEMENT_DEPTH)
      vtc_fail_past_limit(c, VTC_MSG_NESTED_TOO_DEEP, tag->range);
  }
  if (!is_unary)
    vtc_push_tag(c, &t->open, (vtc_open_tag){tag->tag, VTC_UNDEFINED, tag->range, tag->tag_info});
  t->handler->start(t->handler->data, tag, is_unary);
  if (at_newline_to_skip(t, tag->tag_info) &&
      !(is_unary ? vtc_corrects_at(c, VTC_MSG_FIX_NEWLINE_AFTER, tag->range)
                 : leaves_newline_to_browser(t, tag)))
    t->at++;
  if (!t->handler->is_template && !is_unary && t->open.tags.count == 1 && vtc_correcting(c))
    skip_opaque_block(t, tag);
}

static bool read_start_tag(tokenizer *t) {
  uint32_t start = t->at, name_end = vtc_scan_tag_name(t->source, start + 1);
  if (name_end == start + 1) return false;
  vtc_str name = vtc_slice(t->source, start + 1, name_end);
  t->at = name_end;
  vtc_tag_ending ending = vtc_scan_attributes(&t->scanner, name, &t->at);
  if (ending == VTC_TAG_BROKEN) {
    if (t->handler->is_template && vtc_correcting(t->context))
      VTC_REPORT(t->context, VTC_MSG_BROKEN_START_TAG, range_since(t, start), name);
    return false;
  }
  vtc_start_tag tag = {name, vtc_tag_info(t->context, name), range_since(t, start), t->scanner.attrs.items,
                       t->scanner.attrs.count};
  handle_start_tag(t, &tag, ending == VTC_TAG_SELF_CLOSED);
  return true;
}

// end tag = "</" name [^>]* ">"
static bool is_end_tag(const tokenizer *t, uint32_t at) {
  return vtc_at(t->source, at + 1) == '/' && vtc_in_class(vtc_at(t->source, at + 2), VTC_CHAR_TAG_START) &&
         at < t->after_last_angle;
}

// Nearly every end tag is the innermost open name and nothing else, which needs no scan.
static bool read_expected_end_tag(tokenizer *t) {
  const vtc_open_tag *tag = vtc_innermost_tag(&t->open);
  uint32_t start = t->at, angle = tag ? start + 2 + tag->name.length : 0;
  if (!tag || vtc_at(t->source, angle) != '>' || !vtc_has_at(t->source, start + 2, tag->name)) return false;
  t->at = angle + 1;
  close_innermost(t, range_since(t, start));
  return true;
}

static void read_end_tag(tokenizer *t) {
  if (read_expected_end_tag(t)) return;
  uint32_t start = t->at, name_end = vtc_scan_tag_name(t->source, start + 2);
  t->at = vtc_find(t->source, name_end, '>') + 1;
  handle_end_tag(t, vtc_slice(t->source, start + 2, name_end), range_since(t, start));
}

static bool skip_past(tokenizer *t, vtc_str terminator) {
  uint32_t end = vtc_find_text(t->source, t->at, terminator);
  if (end == t->source.length) return false;
  t->at = end + terminator.length;
  return true;
}

static bool read_comment(tokenizer *t) {
  uint32_t start = t->at;
  if (!skip_past(t, VTC_STR("-->"))) return false;
  if (t->handler->comment) {
    // In <!--> the two markers overlap, and the reference takes the overlap for the text.
    uint32_t from = start + 4, to = t->at - 3;
    vtc_str text = from < to ? vtc_slice(t->source, from, to) : vtc_slice(t->source, to, from);
    t->handler->comment(t->handler->data, text, range_since(t, start));
  }
  return true;
}

// A search that fails here is not repeated: an unclosed comment ends the template.
static bool read_declaration(tokenizer *t) {
  if (vtc_has_at(t->source, t->at, VTC_STR("<!--"))) return read_comment(t);
  if (vtc_at(t->source, t->at + 2) == '[') return skip_past(t, VTC_STR("]>"));
  vtc_str doctype = VTC_STR("<!doctype ");
  return vtc_has_at_caseless(t->source, t->at, doctype) && vtc_at(t->source, t->at + doctype.length) != '>' &&
         t->at < t->after_last_angle && skip_past(t, VTC_STR(">"));
}

static bool read_markup(tokenizer *t) {
  if (vtc_at(t->source, t->at + 1) == '!') return read_declaration(t);
  if (!is_end_tag(t, t->at)) return read_start_tag(t);
  read_end_tag(t);
  return true;
}

static bool ends_text(const tokenizer *t, uint32_t at) {
  if (vtc_at(t->source, at) != '<') return false;
  uint16_t next = vtc_at(t->source, at + 1);
  if (next == '!') return vtc_at(t->source, at + 2) == '[' || vtc_has_at(t->source, at, VTC_STR("<!--"));
  return vtc_in_class(next, VTC_CHAR_TAG_START) || is_end_tag(t, at);
}

// Text runs from `angle` on to the next markup. If there is none it stops at the last "<".
static uint32_t find_text_end(const tokenizer *t, uint32_t angle) {
  while (angle < t->source.length && !ends_text(t, angle)) {
    uint32_t next = vtc_find(t->source, angle + 1, '<');
    if (next == t->source.length) break;
    angle = next;
  }
  return angle;
}

static void read_text(tokenizer *t, uint32_t angle) {
  uint32_t end = find_text_end(t, angle);
  for (uint32_t from = t->at; vtc_correcting(t->context) && !*t->handler->in_v_pre;) {
    uint32_t resume = vtc_skip_interpolation(t->context, &from, end, &t->failed_up_to);
    if (resume == end) break;
    end = find_text_end(t, vtc_find(t->source, resume, '<'));
  }
  if (end > t->at) emit_text(t, t->at, end, true);
  t->at = end;
}

static void read_raw_text(tokenizer *t, const vtc_open_tag *tag) {
  vtc_str source = t->source, name = vtc_lower_case(t->context, tag->name);
  uint32_t end = vtc_find(source, t->at, '<');
  while (end < source.length &&
         !(vtc_at(source, end + 1) == '/' && vtc_has_at_caseless(source, end + 2, name))) {
    end = vtc_find_far(source, end + 1, '<');
  }
  if (end < t->after_last_angle) {
    // The reference drops a second line break in a textarea.
    bool skips_newline =
        at_newline_to_skip(t, tag->info) && !vtc_corrects_at(t->context, VTC_MSG_FIX_NEWLINE, tag->range);
    emit_text(t, t->at + skips_newline, end, false);
    t->at = vtc_find(source, end, '>') + 1;
  } else {
    end = t->at;
  }
  close_innermost(t, range_since(t, end));
}

static void read_next(tokenizer *t) {
  const vtc_open_tag *tag = vtc_innermost_tag(&t->open);
  if (tag && (tag->info & VTC_TAG_RAW_TEXT)) {
    read_raw_text(t, tag);
  } else if (t->source.units[t->at] != '<') {
    read_text(t, vtc_find_far(t->source, t->at, '<'));
  } else if (!read_markup(t)) {
    read_text(t, t->at);
  }
}

static void give_up(const tokenizer *t) {
  vtc_context *c = t->context;
  emit_text(t, t->at, t->source.length, false);
  if (!vtc_developing(c) || t->open.tags.count) return;
  vtc_range range = {vtc_saved_range(c, 0, t->source.length).end, VTC_NOWHERE};
  VTC_REPORT(c, VTC_MSG_MALFORMED_TAG, range, vtc_from(t->source, t->at));
}

void vtc_tokenize(vtc_context *c, const vtc_html_handler *handler) {
  tokenizer t = {.context = c,
                 .handler = handler,
                 .source = c->source,
                 .scanner = {.context = c, .in_v_pre = handler->in_v_pre}};
  t.after_last_angle = vtc_after_last(t.source, '>');
  vtc_vector_reserve(c, &t.open.tags, 16, sizeof(vtc_open_tag));
  vtc_vector_reserve(c, &t.scanner.attrs, 16, sizeof(vtc_attr));
  while (t.at < t.source.length) {
    uint32_t before = t.at;
    read_next(&t);
    if (t.at == before) {
      give_up(&t);
      break;
    }
  }
  close_unmatched(&t, 0, range_since(&t, t.at));
}
