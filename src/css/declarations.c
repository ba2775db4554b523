// A list of declarations, split as CSS splits it: strings, comments, escapes and brackets hide ";" and ":".
#include "css/declarations.h"

#include "base/buffer.h"
#include "base/scan.h"

// A line break ends a string that was left open.
static uint32_t skip_past(vtc_str css, uint32_t at, uint16_t closer) {
  for (; at < css.length && css.units[at] != closer; at += css.units[at] == '\\' ? 2 : 1) {
    if (css.units[at] == '\n' && closer != ')') return at;
  }
  return at < css.length ? at + 1 : css.length;
}

// The end of the string, bare URL, escape or single character at `at`.
static uint32_t skip_piece(vtc_str css, uint32_t at) {
  uint16_t unit = css.units[at];
  if (unit == '"' || unit == '\'') return skip_past(css, at + 1, unit);
  if (vtc_has_at_caseless(css, at, VTC_STR("url("))) {
    uint16_t first = vtc_at(css, vtc_skip_space(css, at + 4));
    if (first != '"' && first != '\'') return skip_past(css, at + 4, ')');
  }
  return unit == '\\' && at + 1 < css.length ? at + 2 : at + 1;
}

static uint32_t skip_blanks_and_comments(vtc_str css, uint32_t at) {
  for (;;) {
    while (vtc_is_html_space(vtc_at(css, at))) at++;
    if (!vtc_has_at(css, at, VTC_STR("/*"))) return at;
    at = vtc_find_text(css, at + 2, VTC_STR("*/"));
    at += at < css.length ? 2 : 0;
  }
}

// Reads up to `stop` or ";". A gap with a comment or a line break in it becomes one space.
static vtc_str read_until(vtc_context *c, vtc_str css, uint32_t *at, uint16_t stop) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  for (uint32_t depth = 0;;) {
    uint32_t start = skip_blanks_and_comments(css, *at);
    vtc_str gap = vtc_slice(css, *at, start);
    uint16_t unit = vtc_at(css, start);
    *at = start;
    if (start == css.length || (depth == 0 && (unit == stop || unit == ';'))) return vtc_keep(b, from);
    bool is_plain = vtc_find_set(gap, 0, VTC_SET(VTC_CONTROLS, VTC_ONLY('/'))) == gap.length;
    if (b->length > from.offset) vtc_put_fixed(b, is_plain ? gap : VTC_STR(" "));
    depth += unit == '(' || unit == '[' || unit == '{';
    depth -= depth > 0 && (unit == ')' || unit == ']' || unit == '}');
    *at = skip_piece(css, start);
    vtc_put_fixed(b, vtc_slice(css, start, *at));
  }
}

vtc_dict vtc_split_css(vtc_context *c, vtc_str css) {
  vtc_dict declarations = {0};
  for (uint32_t at = 0; at < css.length; at++) {
    vtc_str name = read_until(c, css, &at, ':');
    if (vtc_at(css, at) != ':') continue;
    uint32_t start = ++at;
    vtc_str value = read_until(c, css, &at, ';');
    if (at > start) vtc_dict_enter(c, &declarations, name)->value.text = value;
  }
  return declarations;
}
