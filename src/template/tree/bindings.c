#include "template/tree/bindings.h"

#include "base/text.h"
#include "template/code/filters.h"
#include "template/tree/attributes.h"

vtc_str vtc_take_expression(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  vtc_str expression = vtc_take_attr(t, element, vtc_short_binding(name));
  if (expression.length == 0) expression = vtc_take_attr(t, element, vtc_long_binding(name));
  return expression.units ? vtc_compile_binding(t, expression) : expression;
}

vtc_str vtc_take_binding(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  if (!vtc_maps_any(element, vtc_spellings_of(name))) return VTC_UNDEFINED;
  vtc_str expression = vtc_take_expression(t, element, name);
  if (expression.units) return expression;
  vtc_str text = vtc_take_attr(t, element, name);
  return text.units ? vtc_json(t->context, text) : text;
}
