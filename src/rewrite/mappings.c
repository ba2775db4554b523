#include "rewrite/mappings.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "host/journal.h"

void vtc_start_mapping(vtc_mapper *m, const vtc_buffer *output) {
  vtc_context *c = output->context;
  *m = (vtc_mapper){.context = c,
                    .output = output,
                    .mappings = vtc_here(&c->scratch),
                    .counted = output->length,
                    .line_start = output->length};
  vtc_vector_reserve(c, &m->line_starts, 64, sizeof(uint32_t));
  for (uint32_t at = 0; at <= c->given.length; at = vtc_find(c->given, at, '\n') + 1) {
    VTC_PUSH(c, m->line_starts, uint32_t) = at;
  }
}

void vtc_map_part(vtc_mapper *m, const vtc_buffer *code, uint32_t first_origin, uint32_t end_origin) {
  m->code = code->units;
  m->origin = m->origins_end = NULL;
  if (first_origin == end_origin) return;
  m->origin = VTC_ITEMS(code->origins, vtc_mark) + first_origin;
  m->origins_end = VTC_ITEMS(code->origins, vtc_mark) + end_origin;
}

static uint32_t source_line(const vtc_mapper *m, uint32_t offset) {
  const uint32_t *starts = m->line_starts.items;
  uint32_t low = 0, high = m->line_starts.count;
  // Most segments are on the line of the one before, or just below it.
  if (starts[m->last_source_line] <= offset) low = m->last_source_line;
  if (low + 4 < high && starts[low + 4] > offset) high = low + 4;
  while (high - low > 1 && starts[low + 1] <= offset) {
    uint32_t middle = low + (high - low) / 2;
    *(starts[middle] <= offset ? &low : &high) = middle;
  }
  return low;
}

static uint16_t *put_difference(uint16_t *out, uint32_t value, uint32_t *last) {
  static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uint32_t bits = value < *last ? (*last - value) << 1 | 1 : (value - *last) << 1;
  *last = value;
  for (; bits >= 32; bits >>= 5) *out++ = (uint16_t)BASE64[32 | (bits & 31)];
  *out++ = (uint16_t)BASE64[bits];
  return out;
}

// `text` continues the output from `m->counted`. Lines end where JavaScript ends them.
static void count_lines(vtc_mapper *m, vtc_str text) {
  for (uint32_t at = vtc_find_line_end(text, 0); at < text.length; at = vtc_find_line_end(text, at + 1)) {
    if (text.units[at] == '\r' && vtc_at(text, at + 1) == '\n') continue;
    if (m->style == VTC_MAP_CSS && text.units[at] != '\n') continue;
    vtc_put_unit(&m->context->scratch, ';');
    m->line_start = m->counted + at + 1;
    m->line_has_segment = false;
    m->last_column = 0;
  }
  m->counted += text.length;
}

// The segment starts after `pending`, which is about to be written.
static void add_segment(vtc_mapper *m, vtc_str pending, uint32_t source_offset) {
  enum { LONGEST_SEGMENT = 24 };
  const vtc_buffer *output = m->output;
  if (m->counted < output->length)
    count_lines(m, (vtc_str){output->units + m->counted, output->length - m->counted});
  count_lines(m, vtc_from(pending, m->counted - output->length));
  uint32_t column = m->counted - m->line_start;
  if (m->line_has_segment && column == m->last_column) return;
  uint32_t line = source_line(m, source_offset);
  vtc_buffer *b = &m->context->scratch;
  uint16_t *out = vtc_buffer_room(b, LONGEST_SEGMENT);
  if (m->line_has_segment) *out++ = ',';
  out = put_difference(out, column, &m->last_column);
  *out++ = 'A';
  out = put_difference(out, line, &m->last_source_line);
  out =
      put_difference(out, source_offset - VTC_ITEMS(m->line_starts, uint32_t)[line], &m->last_source_column);
  b->length = (uint32_t)(out - b->units);
  m->line_has_segment = true;
}

void vtc_map_offset(vtc_mapper *m, uint32_t offset) {
  while (m->origin != m->origins_end && m->origin->offset < offset &&
         m->origin->offset + m->origin->length <= offset)
    m->origin++;
  if (m->origin != m->origins_end && m->origin->offset <= offset) {
    add_segment(m, VTC_STR(""), m->origin->value + (offset - m->origin->offset));
  }
}

static bool is_name_unit(uint16_t unit) {
  return unit >= 128 || vtc_in_class(unit, VTC_CHAR_IDENTIFIER);
}

static bool is_one_string(vtc_str code) {
  return code.units[0] == '"' && vtc_find(code, 1, '"') == code.length - 1;
}

// Besides names, an engine blames the bracket of a computed member, that of a call of anything but a name,
// and the dots of an optional chain. `at` is not the first unit of the code.
static bool may_be_blamed(vtc_mapper *m, uint32_t at) {
  if (m->style == VTC_MAP_SCRIPT) return !vtc_is_space(m->code[at]);
  uint16_t before = m->code[at - 1];
  switch (m->code[at]) {
    case '[': return true;
    case '(':
    case '`': return !is_name_unit(before);
    case '.': return m->met_optional_chain |= before == '?';
    default: return false;
  }
}

// The words of a string need no segments.
static void map_words(vtc_mapper *m, uint32_t span, uint32_t at, uint32_t end) {
  const uint16_t *code = m->code;
  uint32_t shift = m->origin->value - m->origin->offset;
  if (at == m->origin->offset && is_one_string((vtc_str){code + at, m->origin->length})) end = at + 1;
  for (uint32_t first = at; at < end; at++) {
    bool is_name = is_name_unit(code[at]);
    if (at == first || is_name || may_be_blamed(m, at))
      add_segment(m, (vtc_str){code + span, at - span}, at + shift);
    while (is_name && at + 1 < end && is_name_unit(code[at + 1])) at++;
  }
}

void vtc_map_span(vtc_mapper *m, uint32_t from, uint32_t to) {
  for (; m->origin != m->origins_end && m->origin->offset < to; m->origin++) {
    uint32_t start = m->origin->offset, end = start + m->origin->length;
    if (start == end && start >= from)
      add_segment(m, (vtc_str){m->code + from, start - from}, m->origin->value);
    if (start < end && end > from) map_words(m, from, start > from ? start : from, end < to ? end : to);
    if (end > to) return;
  }
}

void vtc_finish_mapping(vtc_mapper *m) {
  vtc_context *c = m->context;
  uint32_t start = vtc_journal_text(c)->length;
  vtc_move_out(&c->scratch, m->mappings, vtc_journal_text(c));
  vtc_log(c, VTC_OP_MAPPINGS);
  vtc_log_text_since(c, start);
}
