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
                    .line_start = output->length,
                    .output_start = output->length};
  vtc_vector_reserve(c, &m->line_starts, 64, sizeof(uint32_t));
}

// In a file, as in an editor, a carriage return ends a line by itself too.
static uint32_t next_source_line(const vtc_mapper *m, uint32_t at) {
  if (!m->placement.is_known) return vtc_find(m->source, at, '\n') + 1;
  at = vtc_find_either(m->source, at, '\n', '\r');
  return at + (vtc_has_at(m->source, at, VTC_STR("\r\n")) ? 2 : 1);
}

void vtc_map_from_given(vtc_mapper *m, vtc_map_style style) {
  m->source = m->context->given;
  m->placement = m->context->placement;
  m->style = style;
  m->source_line = m->line_starts.count = 0;
  for (uint32_t at = 0; at <= m->source.length; at = next_source_line(m, at))
    VTC_PUSH(m->context, m->line_starts, uint32_t) = at;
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
  if (starts[m->source_line] <= offset) low = m->source_line;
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
    if (m->style >= VTC_MAP_CSS && text.units[at] != '\n') continue;
    vtc_put_unit(&m->context->scratch, ';');
    m->line_start = m->counted + at + 1;
    m->line_has_segment = false;
    m->last_column = 0;
  }
  m->counted += text.length;
}

void vtc_count_lines_to(vtc_mapper *m, uint32_t offset) {
  if (m->counted < offset) count_lines(m, (vtc_str){m->output->units + m->counted, offset - m->counted});
}

VTC_INLINE void put_segment(vtc_mapper *m, const vtc_segment *segment) {
  enum { LONGEST_SEGMENT = 40 };
  vtc_buffer *b = &m->context->scratch;
  uint16_t *out = vtc_buffer_room(b, LONGEST_SEGMENT);
  if (m->line_has_segment) *out++ = ',';
  out = put_difference(out, segment->column, &m->last_column);
  if (segment->field_count > 1) {
    out = put_difference(out, segment->source, &m->last_source);
    out = put_difference(out, segment->source_line, &m->last_source_line);
    out = put_difference(out, segment->source_column, &m->last_source_column);
  }
  if (segment->field_count > 4) out = put_difference(out, segment->name, &m->last_name);
  b->length = (uint32_t)(out - b->units);
  m->line_has_segment = true;
}

void vtc_put_segment(vtc_mapper *m, const vtc_segment *segment) {
  put_segment(m, segment);
}

// What the file has before a line of the source. De-indenting knows only line feeds, and an empty line had
// nothing.
VTC_INLINE uint32_t columns_lost_at(const vtc_mapper *m, uint32_t line_start) {
  uint32_t lost = line_start == 0 ? m->placement.column : 0;
  if (m->placement.indentation == 0 || vtc_at(m->source, line_start) == '\n') return lost;
  return vtc_at(m->source, line_start - 1) == '\r' ? 0 : lost + m->placement.indentation;
}

// The segment starts where the output is counted to.
VTC_INLINE void put_segment_for(vtc_mapper *m, uint32_t source_offset) {
  uint32_t column = m->counted - m->line_start;
  if (m->line_has_segment && column == m->last_column) return;
  uint32_t line = m->source_line = source_line(m, source_offset);
  uint32_t line_start = VTC_ITEMS(m->line_starts, uint32_t)[line];
  uint32_t lost = columns_lost_at(m, line_start);
  put_segment(m, &(vtc_segment){.field_count = 4,
                                .column = column,
                                .source_line = m->placement.line + line,
                                .source_column = source_offset - line_start + lost});
}

// The segment starts after `pending`, which is about to be written.
static void add_segment(vtc_mapper *m, vtc_str pending, uint32_t source_offset) {
  vtc_count_lines_to(m, m->output->length);
  count_lines(m, vtc_from(pending, m->counted - m->output->length));
  put_segment_for(m, source_offset);
}

// `pending` units are about to be written before the place.
static void log_place(const vtc_mapper *m, vtc_op op, uint32_t pending, uint32_t value) {
  vtc_log(m->context, (int32_t)op);
  vtc_log(m->context, (int32_t)(m->output->length + pending - m->output_start));
  vtc_log(m->context, (int32_t)value);
}

static void log_copy(const vtc_mapper *m, uint32_t pending, uint32_t source_offset, uint32_t length) {
  if (!m->logs_sites) return;
  log_place(m, VTC_OP_COPY, pending, source_offset);
  vtc_log(m->context, (int32_t)length);
}

void vtc_map_offset(vtc_mapper *m, uint32_t offset) {
  while (m->origin != m->origins_end && m->origin->offset < offset &&
         m->origin->offset + m->origin->length <= offset)
    m->origin++;
  if (m->origin == m->origins_end || m->origin->offset > offset || (m->origin->value & VTC_SITE_BIT)) return;
  uint32_t source_offset = m->origin->value + (offset - m->origin->offset);
  add_segment(m, VTC_STR(""), source_offset);
  if (m->origin->length) log_copy(m, 0, source_offset, 0);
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
  if (m->style == VTC_MAP_SCRIPT || m->style == VTC_MAP_TEXT) return !vtc_is_space(m->code[at]);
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
  log_copy(m, at - span, at + shift, end - at);
  if (at == m->origin->offset && is_one_string((vtc_str){code + at, m->origin->length})) end = at + 1;
  for (uint32_t first = at; at < end; at++) {
    bool is_name = is_name_unit(code[at]);
    if (at == first || is_name || may_be_blamed(m, at))
      add_segment(m, (vtc_str){code + span, at - span}, at + shift);
    while (is_name && at + 1 < end && is_name_unit(code[at + 1])) at++;
  }
}

static void map_point(vtc_mapper *m, vtc_str pending) {
  uint32_t value = m->origin->value;
  if (value & VTC_SITE_BIT) {
    log_place(m, VTC_OP_SITE_EDGE, pending.length, value - VTC_SITE_BIT);
  } else {
    add_segment(m, pending, value);
  }
}

void vtc_map_span(vtc_mapper *m, uint32_t from, uint32_t to) {
  for (; m->origin != m->origins_end && m->origin->offset < to; m->origin++) {
    uint32_t start = m->origin->offset, end = start + m->origin->length;
    if (start == end && start >= from) map_point(m, (vtc_str){m->code + from, start - from});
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
