#include "parse/directives/directives.h"

#include "base/diagnostics.h"
#include "base/text.h"
#include "parse/interpolation.h"

vtc_str vtc_take_static(vtc_context *c, vtc_node *element, vtc_attr_name name) {
  vtc_str value = vtc_take_attr(c, element, name);
  if (value.length && vtc_developing(c) && vtc_has_interpolation(c, value)) {
    vtc_str spelling = vtc_find_mapped(element, name)->name;
    VTC_REPORT(c, VTC_MSG_INTERPOLATED_ATTRIBUTE, vtc_raw_range(c, element, name), spelling, value, spelling);
  }
  return value;
}

static vtc_str normalize(vtc_context *c, vtc_str names) {
  if (!vtc_vue(c, VTC_NORMALIZES_STATIC_CLASS)) return names;
  vtc_str normal = vtc_collapse(c, vtc_trim(names), vtc_is_space);
  if (!vtc_correcting(c)) return normal;
  vtc_str right = vtc_collapse(c, names, vtc_is_html_space);
  if (vtc_last(right) == ' ') right.length--;
  return vtc_prefer(c, VTC_MSG_FIX_SPACE, names, normal, vtc_from(right, vtc_at(right, 0) == ' '));
}

void vtc_process_class(vtc_context *c, vtc_node *element) {
  if (!vtc_maps_any(element, VTC_SPELLINGS(CLASS))) return;
  vtc_str names = vtc_take_static(c, element, VTC_ATTR_CLASS);
  if (names.length) vtc_set_string(c, element, VTC_F_STATIC_CLASS, vtc_json(c, normalize(c, names)));
  vtc_str binding = vtc_take_expression(c, element, VTC_ATTR_CLASS);
  if (binding.length) vtc_set_string(c, element, VTC_F_CLASS_BINDING, binding);
}
