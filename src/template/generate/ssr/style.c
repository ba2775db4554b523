// The style attribute as HTML: the static style, the bound one and v-show.
#include "base/scan.h"
#include "base/text.h"
#include "css/declarations.h"
#include "host/engine.h"
#include "html/escaping.h"
#include "template/generate/generator.h"
#include "template/generate/ssr/html.h"
#include "template/state/corrections.h"
#include "template/tree/attributes.h"

static bool is_custom_property(vtc_str name) {
  return VTC_STARTS(name, "--");
}

// The client takes `fontSize` for `font-size`, which a browser's CSS parser does not.
static vtc_str property_name(vtc_template *t, vtc_str name) {
  return vtc_at(name, 0) >= 'a' && vtc_at(name, 0) <= 'z' ? vtc_hyphenate(t->context, name) : name;
}

// The reference writes a lone static style as JSON, whose escapes mean nothing in HTML. Beside a binding it
// goes through the runtime, which doubles backslashes and hyphenates custom properties.
static bool is_misread(vtc_template *t, vtc_str css, vtc_dict declarations, bool is_alone) {
  bool found = is_alone ? vtc_json(t->context, css).length > css.length + 2 ||
                              (vtc_changes_habits(t) && vtc_contains(css, '&'))
                        : vtc_contains(css, '\\');
  for (uint32_t i = 0; i < declarations.entries.count; i++) {
    vtc_str name = VTC_ITEMS(declarations.entries, vtc_entry)[i].key;
    found |= is_alone ? !vtc_equal(property_name(t, name), name)
                      : is_custom_property(name) && !vtc_equal(vtc_hyphenate(t->context, name), name);
  }
  return found;
}

// Returns whether it has opened the attribute and written the static declarations.
static bool open_corrected_style(vtc_html *html, vtc_str css, bool is_alone) {
  vtc_template *t = html->generator->template;
  vtc_dict declarations = vtc_split_css(t->context, css);
  if (!is_misread(t, css, declarations, is_alone) || !vtc_corrects(t, VTC_FIX_SSR_STYLE, css)) return false;
  VTC_PUT(html->text, " style=\"");
  for (uint32_t i = 0; i < declarations.entries.count; i++) {
    const vtc_entry *entry = VTC_ITEMS(declarations.entries, vtc_entry) + i;
    vtc_put_escaped_html(html->text,
                         VTC_BUILD(t->context, "%0:%1;", property_name(t, entry->key), entry->value.text));
  }
  return true;
}

static bool mentions(vtc_str code, vtc_str part) {
  return vtc_find_text(code, 0, part) < code.length;
}

// Only an object literal shows all its keys.
static bool may_set_display(const vtc_node *element) {
  vtc_str bound = vtc_string(element, VTC_F_STYLE_BINDING);
  bool is_hidden = bound.length && (bound.units[0] != '{' || mentions(bound, VTC_STR("...")) ||
                                    mentions(bound, VTC_STR("]:")));
  return is_hidden || mentions(bound, VTC_STR("display")) ||
         mentions(vtc_string(element, VTC_F_STATIC_STYLE), VTC_STR("display"));
}

static vtc_str visibility(vtc_template *t, const vtc_node *element, vtc_str shown) {
  if (shown.length == 0) return VTC_STR("null");
  bool keeps_display = vtc_mends(t) && may_set_display(element) &&
                       vtc_corrects_at(t, VTC_FIX_SSR_SHOW, vtc_written_range(element, VTC_ATTR_BIT(V_SHOW)));
  return VTC_BUILD(t->context,
                   keeps_display ? "(%0) ? null : { display: 'none' }" : "{ display: (%0) ? '' : 'none' }",
                   shown);
}

void vtc_add_style(vtc_html *html, vtc_node *element) {
  vtc_template *t = html->generator->template;
  vtc_str shown = vtc_written_code(html->generator, element, VTC_ATTR_V_SHOW);
  if (!shown.length && !vtc_has_any(element, VTC_FIELD(STATIC_STYLE) | VTC_FIELD(STYLE_BINDING))) return;
  vtc_str css = vtc_attr_value(element, VTC_ATTR_STYLE);
  bool is_alone = css.length && !shown.length && !vtc_has(element, VTC_F_STYLE_BINDING);
  bool is_open = css.length && vtc_mends(t) && open_corrected_style(html, css, is_alone);
  if (!is_alone) {
    // The slice is the value of the attribute that the helper returns.
    VTC_HTML_CODE(html, vtc_place_of(element, VTC_BOUND(STYLE) | VTC_ATTR_BIT(V_SHOW)),
                  is_open ? "(_ssrStyle(null,%1, %2).slice(8,-1))" : "(_ssrStyle(%0,%1, %2))",
                  vtc_string_or_null(element, VTC_F_STATIC_STYLE),
                  vtc_string_or_null(element, VTC_F_STYLE_BINDING), visibility(t, element, shown));
  } else if (!is_open) {
    VTC_PUT(html->text, " style=");
    vtc_put_json(html->text, css);
  }
  if (is_open) vtc_put_unit(html->text, '"');
}
