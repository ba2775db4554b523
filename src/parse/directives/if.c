#include "parse/directives/directives.h"

#include "base/diagnostics.h"
#include "base/text.h"
#include "parse/text.h"
#include "tree/read_back.h"

void vtc_process_if(vtc_context *c, vtc_node *element) {
  vtc_str test = vtc_take_code(c, element, VTC_ATTR_V_IF);
  if (test.length) {
    vtc_set_string(c, element, VTC_F_IF, test);
    vtc_add_condition(c, element, test, element);
    return;
  }
  if (vtc_take_attr(c, element, VTC_ATTR_V_ELSE).units) vtc_set_flag(c, element, VTC_F_ELSE, true);
  test = vtc_take_code(c, element, VTC_ATTR_V_ELSE_IF);
  if (test.length) vtc_set_string(c, element, VTC_F_ELSEIF, test);
}

// Drops the text after the last child element, and returns that element.
static vtc_node *drop_to_last_element(vtc_context *c, vtc_node *parent) {
  for (;;) {
    vtc_node *last = vtc_last_child(c, parent);
    if (!last || last->type == VTC_ELEMENT) return last;
    if (vtc_developing(c) && !vtc_is_one_space(last)) {
      vtc_refresh(c, last, VTC_FIELD(START) | VTC_FIELD(END));
      VTC_REPORT(c, VTC_MSG_TEXT_BETWEEN_BRANCHES, vtc_shown_range(last), vtc_trim(last->text));
    }
    vtc_pop_child(c, parent);
  }
}

void vtc_attach_else(vtc_context *c, vtc_node *parent, vtc_node *branch) {
  vtc_node *head = drop_to_last_element(c, parent);
  vtc_str test = vtc_string(branch, VTC_F_ELSEIF);
  if (head) vtc_refresh(c, head, VTC_FIELD(IF));
  if (head && vtc_has(head, VTC_F_IF)) {
    vtc_add_condition(c, head, test, branch);
  } else if (vtc_developing(c)) {
    vtc_range range = vtc_raw_range(c, branch, test.length ? VTC_ATTR_V_ELSE_IF : VTC_ATTR_V_ELSE);
    VTC_REPORT(c, test.length ? VTC_MSG_ELSE_IF_WITHOUT_IF : VTC_MSG_ELSE_WITHOUT_IF, range, branch->tag,
               test);
  }
}
