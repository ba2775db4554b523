#include "template/tree/bindings.h"

#include "base/text.h"
#include "template/code/filters.h"

vtc_str vtc_take_mapped_expression(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  vtc_str expression = vtc_take_attr(t, element, vtc_short_binding(name));
  if (expression.length == 0) expression = vtc_take_attr(t, element, vtc_long_binding(name));
  return expression.units ? vtc_compile_binding(t, expression) : expression;
}

vtc_str vtc_take_mapped_binding(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  vtc_str expression = vtc_take_expression(t, element, name);
  if (expression.units) return expression;
  vtc_str text = vtc_take_attr(t, element, name);
  return text.units ? vtc_json(t->context, text) : text;
}
