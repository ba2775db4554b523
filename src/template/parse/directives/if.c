#include "base/chars.h"
#include "template/parse/directives/directives.h"
#include "template/parse/text.h"
#include "template/state/messages.h"
#include "template/tree/read_back.h"

void vtc_process_if(vtc_template *t, vtc_node *element) {
  vtc_str test = vtc_take_code(t, element, VTC_ATTR_V_IF);
  if (test.length) {
    vtc_set_string(t, element, VTC_F_IF, test);
    vtc_add_condition(t, element, test, element);
    return;
  }
  if (vtc_take_attr(t, element, VTC_ATTR_V_ELSE).units) vtc_set_flag(t, element, VTC_F_ELSE, true);
  test = vtc_take_code(t, element, VTC_ATTR_V_ELSE_IF);
  if (test.length) vtc_set_string(t, element, VTC_F_ELSEIF, test);
}

// Drops the text after the last child element, and returns that element.
static vtc_node *drop_to_last_element(vtc_template *t, vtc_node *parent) {
  for (;;) {
    vtc_node *last = vtc_last_child(t, parent);
    if (!last || vtc_type_of(last) == VTC_ELEMENT) return last;
    if (vtc_developing(t) && !vtc_is_one_space(last)) {
      VTC_REPORT(t, VTC_MSG_TEXT_BETWEEN_BRANCHES, vtc_shown_range(last), vtc_trim(vtc_text_of(last)));
    }
    vtc_pop_child(t, parent);
  }
}

void vtc_attach_else(vtc_template *t, vtc_node *parent, vtc_node *branch) {
  vtc_node *head = drop_to_last_element(t, parent);
  vtc_str test = vtc_string(branch, VTC_F_ELSEIF);
  if (head && vtc_has(head, VTC_F_IF)) {
    vtc_add_condition(t, head, test, branch);
  } else if (vtc_developing(t)) {
    vtc_range range = vtc_raw_range(t, branch, test.length ? VTC_ATTR_V_ELSE_IF : VTC_ATTR_V_ELSE);
    VTC_REPORT(t, test.length ? VTC_MSG_ELSE_IF_WITHOUT_IF : VTC_MSG_ELSE_WITHOUT_IF, range,
               vtc_tag_of(branch), test);
  }
}
