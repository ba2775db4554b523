#include "css/tokens.h"

#include "base/scan.h"

static bool is_word_unit(uint16_t unit) {
  return unit >= 128 || unit == '-' || vtc_in_class(unit, VTC_CHAR_IDENTIFIER);
}

static bool is_escape(vtc_str css, uint32_t at) {
  if (vtc_at(css, at) != '\\' || at + 1 == css.length) return false;
  uint16_t next = css.units[at + 1];
  return next != '\n' && next != '\r' && next != '\f';
}

// escape: "\" (hex{1,5} " "? | hex{6} | any)
static uint32_t escape_end(vtc_str css, uint32_t at) {
  enum { MOST_DIGITS = 6 };
  uint32_t first = at + 1, end = first;
  while (end - first < MOST_DIGITS && vtc_digit_value(vtc_at(css, end)) < 16) end++;
  if (end == first) return end + 1;
  return end - first < MOST_DIGITS && vtc_at(css, end) == ' ' ? end + 1 : end;
}

static vtc_css_token up_to_unescaped(vtc_str css, uint32_t at, uint16_t closer, uint32_t kind,
                                     uint32_t unclosed) {
  for (; at < css.length; at += 2) {
    at = vtc_find_either(css, at, closer, '\\');
    if (vtc_at(css, at) == closer) return (vtc_css_token){kind, at + 1};
  }
  return (vtc_css_token){unclosed, css.length};
}

static vtc_css_token comment_at(vtc_str css, uint32_t at) {
  uint32_t closer = vtc_find_text(css, at + 2, VTC_STR("*/"));
  if (closer >= css.length) return (vtc_css_token){VTC_CSS_UNCLOSED_COMMENT, css.length};
  return (vtc_css_token){VTC_CSS_COMMENT, closer + 2};
}

static bool starts_bare_url(vtc_str css, uint32_t at) {
  if (!vtc_has_at_caseless(css, at, VTC_STR("url("))) return false;
  uint16_t first = vtc_at(css, vtc_skip_css_space(css, at + 4));
  return first != '"' && first != '\'';
}

static vtc_css_token word_at(vtc_str css, uint32_t at) {
  uint32_t end = at;
  do {
    while (is_word_unit(vtc_at(css, end))) end++;
    if (!is_escape(css, end)) break;
    end = escape_end(css, end);
  } while (!starts_bare_url(css, end)); // as after the hack \9
  if (end == at) return (vtc_css_token){css.units[at], at + 1};
  if (end - at == 3 && starts_bare_url(css, at))
    return up_to_unescaped(css, end + 1, ')', VTC_CSS_URL, VTC_CSS_UNCLOSED_URL);
  return (vtc_css_token){VTC_CSS_WORD, end};
}

vtc_css_token vtc_css_token_at(vtc_str css, uint32_t at) {
  if (at >= css.length) return (vtc_css_token){VTC_CSS_END, css.length};
  uint16_t unit = css.units[at];
  if (vtc_is_html_space(unit)) return (vtc_css_token){VTC_CSS_SPACE, vtc_skip_css_space(css, at + 1)};
  if (unit == '"' || unit == '\'')
    return up_to_unescaped(css, at + 1, unit, VTC_CSS_STRING, VTC_CSS_UNCLOSED_STRING);
  if (unit == '/' && vtc_at(css, at + 1) == '*') return comment_at(css, at);
  return word_at(css, at);
}

uint32_t vtc_skip_css_blanks(vtc_str css, uint32_t at) {
  for (;;) {
    vtc_css_token token = vtc_css_token_at(css, at);
    if (!vtc_is_css_blank(token)) return at;
    at = token.end;
  }
}

vtc_str vtc_trim_css(vtc_str css, bool and_comments) {
  uint32_t start = and_comments ? vtc_skip_css_blanks(css, 0) : vtc_skip_css_space(css, 0), end = start;
  for (uint32_t at = start; at < css.length;) {
    vtc_css_token token = vtc_css_token_at(css, at);
    at = token.end;
    if (and_comments ? !vtc_is_css_blank(token) : token.kind != VTC_CSS_SPACE) end = at;
  }
  return vtc_slice(css, start, end);
}
