#include "component/deindent.h"

#include "base/scan.h"

// Most lines are shorter.
enum { USUAL_LINE = 64 };

// The line at `*at`, without its LF or CRLF. After the last line `*at` is past the end.
VTC_INLINE vtc_str next_line(vtc_str text, uint32_t *at) {
  uint32_t end = vtc_find_far(text, *at, '\n');
  vtc_str line = vtc_slice(text, *at, end);
  if (end < text.length && vtc_last(line) == '\r') line.length--;
  *at = end + 1;
  return line;
}

// `line` is a slice of `text`.
VTC_INLINE uint32_t indentation_of(vtc_str text, vtc_str line, uint16_t unit) {
  return vtc_skip_set_in(text, line, 0, VTC_SET(VTC_ONLY(unit)));
}

// Writes each line without its first `width` units. Returns the least indentation of a line that is not
// blank, up to `width`.
static uint32_t put_lines(vtc_buffer *out, vtc_str text, uint16_t unit, uint32_t width) {
  uint16_t *next = vtc_buffer_room(out, text.length + USUAL_LINE + 1);
  uint32_t least = width;
  for (uint32_t at = 0; at <= text.length;) {
    vtc_str line = next_line(text, &at);
    uint32_t count = indentation_of(text, line, unit);
    if (count < least && vtc_skip_space(line, count) < line.length) least = count;
    vtc_str kept = vtc_from(line, line.length < width ? line.length : width);
    vtc_copy_part(next, text, kept, USUAL_LINE);
    next += kept.length;
    *next++ = '\n';
  }
  out->length = (uint32_t)(next - 1 - out->units);
  return least;
}

bool vtc_put_deindented(vtc_buffer *out, vtc_str text, uint32_t *lost) {
  uint32_t first = vtc_skip_space(text, 0);
  if (first == 0) return false;
  // The first line that is not blank decides between spaces and tabs, and seldom has more than the others.
  vtc_str line = vtc_from(text, vtc_after_last(vtc_slice(text, 0, first), '\n'));
  uint16_t unit = vtc_at(line, 0);
  bool is_blank = first == text.length;
  if (!is_blank && unit != ' ' && unit != '\t') return false;
  uint32_t width = is_blank ? UINT32_MAX : indentation_of(text, line, unit);
  vtc_cursor from = vtc_here(out);
  uint32_t least = put_lines(out, text, unit, width);
  *lost = is_blank ? 0 : least;
  if (least == width) return true;
  vtc_rewind(out, from);
  if (least == 0 && !vtc_contains(text, '\r')) return false;
  put_lines(out, text, unit, least);
  return true;
}
