#include "base/chars.h"
#include "base/text.h"
#include "template/code/interpolation.h"
#include "template/parse/directives/directives.h"
#include "template/state/messages.h"
#include "template/state/releases.h"
#include "template/tree/bindings.h"

vtc_str vtc_take_static(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  vtc_str value = vtc_take_attr(t, element, name);
  if (value.length && vtc_developing(t) && vtc_has_interpolation(t, value)) {
    vtc_str spelling = vtc_find_mapped(element, name)->name;
    VTC_REPORT(t, VTC_MSG_INTERPOLATED_ATTRIBUTE, vtc_raw_range(t, element, name), spelling, value, spelling);
  }
  return value;
}

static vtc_str normalize(vtc_template *t, vtc_str names) {
  if (!vtc_vue(t, VTC_NORMALIZES_STATIC_CLASS)) return names;
  vtc_str normal = vtc_collapse(t->context, vtc_trim(names), vtc_is_space);
  if (!vtc_changes_habits(t)) return normal;
  vtc_str right = vtc_collapse(t->context, names, vtc_is_html_space);
  if (vtc_last(right) == ' ') right.length--;
  return vtc_prefer(t, VTC_FIX_SPACE, names, normal, vtc_from(right, vtc_at(right, 0) == ' '));
}

void vtc_process_class(vtc_template *t, vtc_node *element) {
  if (!vtc_maps_any(element, VTC_SPELLINGS(CLASS))) return;
  vtc_str names = vtc_take_static(t, element, VTC_ATTR_CLASS);
  if (names.length) vtc_set_string(t, element, VTC_F_STATIC_CLASS, vtc_json(t->context, normalize(t, names)));
  vtc_str binding = vtc_take_expression(t, element, VTC_ATTR_CLASS);
  if (binding.length) vtc_set_string(t, element, VTC_F_CLASS_BINDING, binding);
}
