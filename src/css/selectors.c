#include "css/selectors.h"

// Where the bracket that opens at `at` closes, or the end.
static uint32_t closer_of(vtc_str css, uint32_t at) {
  uint32_t opener = css.units[at], closer = opener == '(' ? ')' : ']';
  for (uint32_t depth = 0; at < css.length;) {
    vtc_css_token token = vtc_css_token_at(css, at);
    if (token.kind == opener) depth++;
    if (token.kind == closer && --depth == 0) break;
    at = token.end;
  }
  return at;
}

static uint32_t past(vtc_str css, uint32_t closer) {
  return closer < css.length ? closer + 1 : closer;
}

// The end of a token, or of all that it opens.
static uint32_t component_end(vtc_str css, uint32_t at) {
  vtc_css_token token = vtc_css_token_at(css, at);
  return token.kind == '(' || token.kind == '[' ? past(css, closer_of(css, at)) : token.end;
}

uint32_t vtc_css_selector_end(vtc_str list, uint32_t at) {
  while (at < list.length && list.units[at] != ',') at = component_end(list, at);
  return at;
}

static bool is_sign(uint16_t unit) {
  return unit == '>' || unit == '+' || unit == '~';
}

// sign: (">" | "+" | "~")+ | "/" name "/"
static uint32_t sign_end(vtc_str css, uint32_t at) {
  if (vtc_at(css, at) == '/' && vtc_at(css, at + 1) != '*') {
    uint32_t end = at + 1;
    while (end < css.length && css.units[end] != '/' && !vtc_is_html_space(css.units[end])) end++;
    return end > at + 1 && vtc_at(css, end) == '/' ? end + 1 : at;
  }
  while (is_sign(vtc_at(css, at))) at++;
  return at;
}

// pseudo: ":"+ word ("(" arguments ")")?
static vtc_css_part pseudo_at(vtc_str css, uint32_t start) {
  uint32_t at = start;
  while (vtc_at(css, at) == ':') at++;
  vtc_css_token word = vtc_css_token_at(css, at);
  if (word.kind == VTC_CSS_END || word.kind == VTC_CSS_SPACE)
    return (vtc_css_part){.kind = VTC_CSS_MISPLACED, .start = start, .end = at};
  vtc_css_part part = {
      .kind = VTC_CSS_PSEUDO, .start = start, .end = word.end, .name = vtc_slice(css, start, word.end)};
  if (vtc_at(css, word.end) != '(') return part;
  uint32_t closer = closer_of(css, word.end);
  part.arguments = vtc_slice(css, word.end + 1, closer);
  part.end = past(css, closer);
  return part;
}

vtc_css_part vtc_css_part_at(vtc_str selector, uint32_t at) {
  uint32_t sign = vtc_skip_css_space(selector, at), end = sign_end(selector, sign);
  if (end > sign) {
    return (vtc_css_part){.kind = VTC_CSS_COMBINATOR,
                          .start = at,
                          .end = vtc_skip_css_space(selector, end),
                          .name = vtc_slice(selector, sign, end)};
  }
  if (sign > at) return (vtc_css_part){.kind = VTC_CSS_DESCENDANT, .start = at, .end = sign};
  uint16_t unit = selector.units[at];
  if (unit == ':') return pseudo_at(selector, at);
  end = component_end(selector, at);
  bool is_misplaced = (unit == '/' && end == at + 1) || unit == '!' || unit == ')' || unit == ']';
  return (vtc_css_part){.kind = is_misplaced ? VTC_CSS_MISPLACED : VTC_CSS_SIMPLE, .start = at, .end = end};
}
