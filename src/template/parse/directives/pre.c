#include "template/parse/directives/directives.h"

bool vtc_process_pre(vtc_template *t, vtc_node *element) {
  if (vtc_take_attr(t, element, VTC_ATTR_V_PRE).units) vtc_set_flag(t, element, VTC_F_PRE, true);
  return vtc_has(element, VTC_F_PRE);
}

void vtc_keep_attrs_raw(vtc_template *t, vtc_node *element) {
  if (!vtc_has_listed_attrs(element)) {
    if (!vtc_has(element, VTC_F_PRE)) vtc_set_flag(t, element, VTC_F_PLAIN, true);
    return;
  }
  vtc_clear_attrs(t, element);
  vtc_vector list = vtc_attr_list(element);
  for (uint32_t i = 0; i < list.count; i++) {
    const vtc_attr *attr = VTC_ITEMS(list, vtc_attr) + i;
    if (!attr->listed) continue;
    vtc_append_prop(t, element, VTC_F_ATTRS,
                    &(vtc_prop){.name = attr->name,
                                .value = vtc_attr_json(t, attr),
                                .range = attr->range,
                                .dynamic = VTC_SWITCH_MISSING,
                                .shows_range = true,
                                .is_literal = true});
  }
}
