#include "base/buffer.h"
#include "base/scan.h"
#include "base/text.h"
#include "css/declarations.h"
#include "template/parse/directives/directives.h"
#include "template/tree/bindings.h"

// Vue splits at each semicolon, unless the next parenthesis after it is a closing one.
static uint32_t find_declaration_end(vtc_str css, uint32_t at, uint32_t *parenthesis) {
  for (;; at++) {
    at = vtc_find(css, at, ';');
    if (at == css.length) return at;
    if (*parenthesis <= at) *parenthesis = vtc_find_either(css, at, '(', ')');
    if (vtc_at(css, *parenthesis) != ')') return at;
  }
}

// The value starts at the first colon that has something after it on its line, and ends with that line.
static void add_declaration(vtc_template *t, vtc_dict *declarations, vtc_str text) {
  uint32_t colon = vtc_find(text, 0, ':');
  while (vtc_is_line_end(vtc_at(text, colon + 1))) colon = vtc_find(text, colon + 1, ':');
  if (colon + 1 >= text.length) return;
  vtc_str value = vtc_trim(vtc_slice(text, colon + 1, vtc_find_line_end(text, colon)));
  vtc_dict_enter(t->context, declarations, vtc_trim(vtc_slice(text, 0, colon)))->value.text = value;
}

static vtc_dict split_declarations(vtc_template *t, vtc_str css) {
  vtc_dict declarations = {0};
  for (uint32_t at = 0, end, parenthesis = 0; at < css.length; at = end + 1) {
    end = find_declaration_end(css, at, &parenthesis);
    add_declaration(t, &declarations, vtc_slice(css, at, end));
  }
  return declarations;
}

static vtc_str style_object(vtc_template *t, vtc_dict declarations) {
  vtc_buffer *b = &t->context->scratch;
  vtc_cursor from = vtc_here(b);
  const vtc_entry *entries = vtc_dict_ordered(t->context, &declarations);
  vtc_put_unit(b, '{');
  for (uint32_t i = 0; i < declarations.entries.count; i++) {
    if (i > 0) vtc_put_unit(b, ',');
    vtc_put_json(b, entries[i].key);
    vtc_put_unit(b, ':');
    vtc_put_json(b, entries[i].value.text);
  }
  vtc_put_unit(b, '}');
  return vtc_keep(b, from);
}

// Without strings, comments, escapes, brackets or odd blanks, there is one way to split it.
static bool is_plain(vtc_str css) {
  return vtc_skip_set(css, 0, VTC_SET({' ', '!'}, {'#', '&'}, {'*', '.'}, {'0', 'Z'}, {'a', 'z'})) ==
         css.length;
}

void vtc_process_style(vtc_template *t, vtc_node *element) {
  if (!vtc_maps_any(element, VTC_SPELLINGS(STYLE))) return;
  vtc_str css = vtc_take_static(t, element, VTC_ATTR_STYLE);
  if (css.length) {
    vtc_str object = style_object(t, split_declarations(t, css));
    if (vtc_mends(t) && !is_plain(css))
      object = vtc_prefer(t, VTC_FIX_STYLE, css, object, style_object(t, vtc_split_css(t->context, css)));
    vtc_set_string(t, element, VTC_F_STATIC_STYLE, object);
  }
  vtc_str binding = vtc_take_expression(t, element, VTC_ATTR_STYLE);
  if (binding.length) vtc_set_string(t, element, VTC_F_STYLE_BINDING, binding);
}
