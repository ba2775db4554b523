#include "css/class_names.h"

#include "base/buffer.h"
#include "css/rules.h"

// escape: "\" (hex{1,6} " "? | any). Returns its end.
static uint32_t put_escaped(vtc_buffer *b, vtc_str word, uint32_t at) {
  enum { MOST_DIGITS = 6, LAST_CODE_POINT = 0x10ffff };
  uint32_t first = at + 1, end = first, value = 0;
  for (; end - first < MOST_DIGITS && vtc_digit_value(vtc_at(word, end)) < 16; end++)
    value = value * 16 + vtc_digit_value(word.units[end]);
  if (end == first) {
    vtc_put_unit(b, vtc_at(word, end));
    return end + 1;
  }
  vtc_put_code_point(b, value < LAST_CODE_POINT ? value : LAST_CODE_POINT);
  return end + (vtc_at(word, end) == ' ');
}

static vtc_str unescaped(vtc_context *c, vtc_str word) {
  vtc_cursor from = vtc_here(&c->scratch);
  for (uint32_t at = 0; at < word.length;) {
    if (word.units[at] == '\\') {
      at = put_escaped(&c->scratch, word, at);
    } else {
      vtc_put_unit(&c->scratch, word.units[at++]);
    }
  }
  return vtc_keep(&c->scratch, from);
}

// A dot before a digit is part of a number.
static void add_classes(vtc_context *c, vtc_dict *names, vtc_str selectors) {
  bool follows_dot = false;
  for (uint32_t at = 0; at < selectors.length;) {
    vtc_css_token token = vtc_css_token_at(selectors, at);
    vtc_str text = vtc_slice(selectors, at, token.end);
    if (follows_dot && token.kind == VTC_CSS_WORD && !vtc_is_digit(vtc_at(text, text.units[0] == '-')))
      vtc_dict_enter(c, names, unescaped(c, text));
    follows_dot = token.kind == '.';
    at = token.end;
  }
}

vtc_dict vtc_class_names(vtc_context *c, vtc_str css) {
  vtc_dict names = {0};
  vtc_css_walk walk = vtc_walk_css(c, css);
  for (vtc_css_item item; vtc_next_css_item(&walk, &item);) {
    bool is_layer = item.kind == VTC_CSS_AT_RULE && vtc_equal_caseless(item.name, VTC_STR("layer"));
    bool has_prelude = item.kind == VTC_CSS_RULE || (item.kind == VTC_CSS_AT_RULE && item.opens_block);
    if (has_prelude && !is_layer) add_classes(c, &names, item.text);
  }
  return names;
}
