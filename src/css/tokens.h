// The tokens of CSS Syntax 3, as far as structure needs them: names and numbers are all words, and
// punctuation stands for itself. As in PostCSS, a string may span lines.
#ifndef VTC_CSS_TOKENS_H
#define VTC_CSS_TOKENS_H

#include "base/chars.h"

// The kind of any other token is its one ASCII character.
enum {
  VTC_CSS_END = 128,
  VTC_CSS_SPACE,
  VTC_CSS_COMMENT,
  VTC_CSS_WORD,
  VTC_CSS_STRING,
  VTC_CSS_URL, // url(...) without quotes
  // These reach to the end of the text.
  VTC_CSS_UNCLOSED_COMMENT,
  VTC_CSS_UNCLOSED_STRING,
  VTC_CSS_UNCLOSED_URL,
};

typedef struct {
  uint32_t kind, end;
} vtc_css_token;

// What is wrong with a stylesheet, and where. There is no fault while `reason` is NULL.
typedef struct {
  const char *reason; // %0 stands for the text of the place
  vtc_str place;
} vtc_css_fault;

vtc_css_token vtc_css_token_at(vtc_str css, uint32_t at);

static inline bool vtc_is_css_blank(vtc_css_token token) {
  return token.kind == VTC_CSS_SPACE || token.kind == VTC_CSS_COMMENT;
}

static inline uint32_t vtc_skip_css_space(vtc_str css, uint32_t at) {
  while (vtc_is_html_space(vtc_at(css, at))) at++;
  return at;
}

// Passes white space and comments.
uint32_t vtc_skip_css_blanks(vtc_str css, uint32_t at);

// Leaves out the white space at both ends, and with `and_comments` those too. An escaped space stays.
vtc_str vtc_trim_css(vtc_str css, bool and_comments);

#endif
