// An element's start tag as HTML. What is known at compile time becomes text, and the rest calls a helper.
#include "base/lookup.h"
#include "base/scan.h"
#include "base/text.h"
#include "host/engine.h"
#include "html/entities.h"
#include "html/escaping.h"
#include "template/generate/generator.h"
#include "template/generate/ssr/html.h"
#include "template/state/corrections.h"
#include "template/state/releases.h"
#include "template/tree/attributes.h"

static void apply_first_model(vtc_generator *g, vtc_node *element) {
  vtc_directive_pass pass = {.element = element, .directives = vtc_items(element, VTC_F_DIRECTIVES)};
  for (uint32_t i = 0; i < pass.directives.count; i++) {
    if (!VTC_IS(VTC_ITEMS(pass.directives, vtc_directive)[i].name, "model")) continue;
    vtc_apply_directive(g->template, &pass, i);
    // The value of a textarea is its content.
    if (vtc_is_tag(element, VTC_NAMED_TEXTAREA) && vtc_has(element, VTC_F_PROPS))
      vtc_drop_value_props(g->template, element);
    return;
  }
}

// What stands between the quotes, if the code is one string literal; else undefined.
static vtc_str literal_content(vtc_str code) {
  uint16_t quote = vtc_at(code, 0);
  if (quote != '"' && quote != '\'') return VTC_UNDEFINED;
  uint32_t at = vtc_find_either(code, 1, quote, '\\');
  while (vtc_at(code, at) == '\\' && !vtc_is_line_end(vtc_at(code, at + 1)))
    at = vtc_find_either(code, at + 2, quote, '\\');
  return at + 1 == code.length && code.units[at] == quote ? vtc_slice(code, 1, at) : VTC_UNDEFINED;
}

static bool is_editing_mode(vtc_str name, vtc_str value) {
  return VTC_IS(name, "contenteditable") && (VTC_IS(value, "plaintext-only") || VTC_IS(value, "events") ||
                                             VTC_IS(value, "caret") || VTC_IS(value, "typing"));
}

// Returns undefined for a value that is not known until the template renders.
static vtc_str known_value(vtc_template *t, vtc_str name, const vtc_prop *prop) {
  vtc_str content = literal_content(prop->value);
  if (!content.units) return content;
  uint32_t groups = VTC_LOOKUP(ssr_attribute, name);
  if ((groups & VTC_SSR_BOOLEAN) || (!vtc_vue(t, VTC_KEEPS_VALUE_OF_TRANSLATE) && VTC_IS(name, "translate")))
    return name;
  if (groups & VTC_SSR_ENUMERATED) {
    bool is_kept = VTC_IS(content, "false") ||
                   (is_editing_mode(name, content) && vtc_corrects_at(t, VTC_FIX_SSR_ATTRIBUTE, prop->range));
    return is_kept ? content : VTC_STR("true");
  }
  // The reference throws on a literal that is not also JSON; the helper copes with it.
  return vtc_parse_json_content(t->context, content);
}

// A reference that Vue has left undecoded is the browser's to decode, as apps lean on that.
static bool holds_false_reference(vtc_template *t, vtc_str value, vtc_range range) {
  if (vtc_equal(value, vtc_decode_static_attribute(t->context, value))) return false;
  if (vtc_changes_habits(t)) return true;
  bool is_written =
      range.start >= 0 && range.start <= range.end && (uint32_t)range.end <= t->context->given.length;
  vtc_str written = is_written ? vtc_text_in(t->context, range) : VTC_STR("");
  return vtc_find_text(written, 0, VTC_STR("&amp;")) < written.length;
}

static void put_without_quotes(vtc_buffer *b, vtc_str value) {
  for (uint32_t at = 0, quote; at <= value.length; at = quote + 1) {
    quote = vtc_find(value, at, '"');
    vtc_put_fixed(b, vtc_slice(value, at, quote));
    if (quote < value.length) VTC_PUT(b, "&quot;");
  }
}

static void add_literal_attribute(vtc_html *html, vtc_str name, vtc_str value, vtc_range range) {
  vtc_template *t = html->generator->template;
  vtc_put_unit(html->text, ' ');
  vtc_put_slice(html->text, name);
  VTC_PUT(html->text, "=\"");
  bool is_doubtful = vtc_mends(t) && vtc_find_either(value, 0, '"', '&') < value.length;
  if (is_doubtful && holds_false_reference(t, value, range) &&
      vtc_corrects_at(t, VTC_FIX_SSR_ATTRIBUTE, range)) {
    vtc_put_escaped_html(html->text, value);
  } else if (is_doubtful && vtc_contains(value, '"') && vtc_corrects_at(t, VTC_FIX_SSR_ATTRIBUTE, range)) {
    put_without_quotes(html->text, value);
  } else {
    vtc_put_slice(html->text, value);
  }
  vtc_put_unit(html->text, '"');
}

static void add_attribute(vtc_html *html, const vtc_node *element, vtc_str name, const vtc_prop *prop) {
  vtc_template *t = html->generator->template;
  vtc_str value = known_value(t, name, prop);
  if (!value.units) {
    VTC_HTML_CODE(html, vtc_place_at(element, prop->range), "(_ssrAttr(%0,%1))", vtc_json(t->context, name),
                  prop->value);
  } else if (value.length == 0) {
    VTC_FORMAT(html->text, " %0", name);
  } else {
    add_literal_attribute(html, name, value, prop->range);
  }
}

static vtc_str attribute_of_property(vtc_template *t, vtc_str name) {
  if (VTC_IS(name, "acceptCharset")) return VTC_STR("accept-charset");
  if (VTC_IS(name, "className")) return VTC_STR("class");
  if (VTC_IS(name, "htmlFor")) return VTC_STR("for");
  return VTC_IS(name, "httpEquiv") ? VTC_STR("http-equiv") : vtc_lower_case(t->context, name);
}

static bool is_renderable(vtc_str name) {
  return (VTC_LOOKUP(ssr_attribute, name) & VTC_SSR_RENDERABLE) || VTC_STARTS(name, "data-") ||
         VTC_STARTS(name, "aria-");
}

bool vtc_corrects_as_content(vtc_template *t, const vtc_node *element, const vtc_prop *prop) {
  if (prop->dynamic == VTC_SWITCH_TRUE) return false;
  // By default no value comes to stand in the page unescaped.
  if (VTC_IS(prop->name, "innerHTML"))
    return vtc_corrects_at(t, VTC_FIX_SSR_INNER_HTML, prop->range) && vtc_changes_habits(t);
  bool is_content = VTC_IS(prop->name, "textContent") ||
                    (VTC_IS(prop->name, "value") && vtc_is_tag(element, VTC_NAMED_TEXTAREA));
  return is_content && vtc_corrects_at(t, VTC_FIX_SSR_CONTENT, prop->range);
}

static void add_dynamic_attributes(vtc_html *html, const vtc_node *element) {
  vtc_vector attrs = vtc_items(element, VTC_F_DYNAMIC_ATTRS);
  for (uint32_t i = 0; i < attrs.count; i++) {
    const vtc_prop *attr = VTC_ITEMS(attrs, vtc_prop) + i;
    if (!vtc_corrects_at(html->generator->template, VTC_FIX_SSR_DYNAMIC_NAME, attr->range)) return;
    VTC_HTML_CODE(html, vtc_place_at(element, attr->range), "(_ssrAttrs(_d({},[%0,%1])))", attr->name,
                  attr->value);
  }
}

static void add_attributes(vtc_html *html, const vtc_node *element) {
  vtc_template *t = html->generator->template;
  vtc_vector attrs = vtc_items(element, VTC_F_ATTRS), props = vtc_items(element, VTC_F_PROPS);
  vtc_dict written = {0};
  for (uint32_t i = 0; i < attrs.count; i++) {
    const vtc_prop *attr = VTC_ITEMS(attrs, vtc_prop) + i;
    add_attribute(html, element, attr->name, attr);
    if (props.count) vtc_dict_enter(t->context, &written, attr->name);
  }
  for (uint32_t i = 0; i < props.count; i++) {
    const vtc_prop *prop = VTC_ITEMS(props, vtc_prop) + i;
    if (vtc_corrects_as_content(t, element, prop)) continue;
    vtc_str name = attribute_of_property(t, prop->name);
    if (is_renderable(name) && !vtc_dict_find(&written, name)) add_attribute(html, element, name, prop);
  }
}

static void add_bound_object(vtc_html *html, vtc_node *element, vtc_attr_name name, const char *format) {
  vtc_str object = vtc_written_code(html->generator, element, name);
  if (object.length) VTC_HTML_CODE(html, vtc_place_of(element, VTC_BIT(name)), format, object);
}

static void add_class(vtc_html *html, const vtc_node *element) {
  if (!vtc_has_any(element, VTC_FIELD(STATIC_CLASS) | VTC_FIELD(CLASS_BINDING))) return;
  vtc_str names = vtc_has(element, VTC_F_CLASS_BINDING)
                      ? VTC_UNDEFINED
                      : literal_content(vtc_string(element, VTC_F_STATIC_CLASS));
  if (names.units) names = vtc_parse_json_content(html->generator->template->context, names);
  if (names.units) {
    add_literal_attribute(html, VTC_STR("class"), names, vtc_written_range(element, VTC_ATTR_BIT(CLASS)));
  } else {
    VTC_HTML_CODE(html, vtc_place_of(element, VTC_BOUND(CLASS)), "(_ssrClass(%0,%1))",
                  vtc_string_or_null(element, VTC_F_STATIC_CLASS),
                  vtc_string_or_null(element, VTC_F_CLASS_BINDING));
  }
}

void vtc_add_start_tag(vtc_html *html, vtc_node *element) {
  vtc_str scope_id = html->generator->template->settings.scope_id;
  apply_first_model(html->generator, element);
  vtc_put_unit(html->text, '<');
  vtc_put_slice(html->text, vtc_tag_of(element));
  add_attributes(html, element);
  add_dynamic_attributes(html, element);
  add_bound_object(html, element, VTC_ATTR_V_BIND, "(_ssrAttrs(%0))");
  add_bound_object(html, element, VTC_ATTR_V_BIND_PROP, "(_ssrDOMProps(%0))");
  add_class(html, element);
  vtc_add_style(html, element);
  if (scope_id.length) VTC_FORMAT(html->text, " %0", scope_id);
  vtc_put_unit(html->text, '>');
}
