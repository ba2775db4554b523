#include "css/values.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "css/tokens.h"

vtc_str vtc_without_css_comments(vtc_context *c, vtc_str css) {
  if (vtc_find_text(css, 0, VTC_STR("/*")) >= css.length) return css;
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t copied = 0, previous = VTC_CSS_SPACE;
  for (uint32_t at = 0; at < css.length;) {
    vtc_css_token token = vtc_css_token_at(css, at);
    bool is_parted = previous == VTC_CSS_SPACE || previous == ',' || token.end == css.length ||
                     vtc_is_html_space(css.units[token.end]);
    if (token.kind == VTC_CSS_COMMENT && is_parted) {
      vtc_put(b, vtc_slice(css, copied, at));
      copied = token.end;
    }
    if (token.kind != VTC_CSS_COMMENT || previous != ',') previous = token.kind;
    at = token.end;
  }
  vtc_put(b, vtc_from(css, copied));
  return vtc_keep(b, from);
}

vtc_str vtc_without_source_comments(vtc_context *c, vtc_str source, bool has_line_comments) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  for (uint32_t at = 0, end; at < source.length; at = end) {
    vtc_css_token token = vtc_css_token_at(source, at);
    end = token.end;
    if (has_line_comments && vtc_has_at(source, at, VTC_STR("//"))) {
      end = vtc_find(source, at, '\n');
    } else if (token.kind != VTC_CSS_COMMENT) {
      vtc_put(b, vtc_slice(source, at, end));
    }
  }
  return vtc_keep(b, from);
}

vtc_str vtc_without_priority(vtc_str value) {
  const vtc_str keyword = VTC_STR("important");
  for (uint32_t at = 0, end = 0; at < value.length;) {
    vtc_css_token token = vtc_css_token_at(value, at);
    at = token.end;
    if (token.kind == '!') {
      uint32_t word = vtc_skip_css_blanks(value, at);
      if (vtc_has_at_caseless(value, word, keyword) &&
          vtc_skip_css_blanks(value, word + keyword.length) == value.length)
        return vtc_slice(value, 0, end);
    }
    if (token.kind != VTC_CSS_SPACE) end = at;
  }
  return value;
}
