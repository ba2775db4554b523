#include "component/deindent.h"

#include "base/arena.h"
#include "base/scan.h"

// The line at `*at`, without its LF or CRLF. After the last line `*at` is past the end.
static vtc_str next_line(vtc_str text, uint32_t *at) {
  uint32_t end = vtc_find(text, *at, '\n');
  vtc_str line = vtc_slice(text, *at, end);
  if (end < text.length && vtc_last(line) == '\r') line.length--;
  *at = end + 1;
  return line;
}

// The first line that is not blank decides between spaces and tabs. Returns false if it has neither.
static bool find_indentation(vtc_str text, uint32_t *width) {
  uint16_t unit = 0;
  *width = UINT32_MAX;
  for (uint32_t at = 0; at <= text.length && *width > 0;) {
    vtc_str line = next_line(text, &at);
    if (unit == 0 && vtc_skip_space(line, 0) < line.length) {
      unit = line.units[0];
      if (unit != ' ' && unit != '\t') return false;
    }
    uint32_t count = 0;
    while (count < *width && count < line.length && line.units[count] == unit) count++;
    if (count < *width && vtc_skip_space(line, count) < line.length) *width = count;
  }
  return true;
}

vtc_str vtc_deindent(vtc_template *t, vtc_str text) {
  uint32_t width = 0;
  if (!vtc_is_space(vtc_at(text, 0)) || !find_indentation(text, &width)) return text;
  if (width == 0 && !vtc_contains(text, '\r')) return text;
  uint16_t *units = vtc_alloc(t->context, ((size_t)text.length + 1) * 2);
  uint32_t length = 0;
  for (uint32_t at = 0; at <= text.length;) {
    vtc_str line = next_line(text, &at);
    if (line.length > width) {
      memcpy(units + length, line.units + width, (size_t)(line.length - width) * 2);
      length += line.length - width;
    }
    units[length++] = '\n';
  }
  return (vtc_str){units, length - 1};
}
