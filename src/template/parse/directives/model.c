// The parser's share of v-model. The rest is in generate/model.c.
#include "base/buffer.h"
#include "template/parse/directives/directives.h"
#include "template/state/messages.h"
#include "template/tree/bindings.h"
#include "template/tree/walk.h"

void vtc_check_model_alias(vtc_template *t, vtc_node *element, vtc_str value) {
  vtc_climb climb = {.node = element};
  do {
    if (vtc_has(climb.node, VTC_F_FOR) && vtc_equal(vtc_string(climb.node, VTC_F_ALIAS), value)) {
      VTC_REPORT(t, VTC_MSG_MODEL_ON_ALIAS, vtc_raw_range(t, element, VTC_ATTR_V_MODEL), vtc_tag_of(element),
                 value);
    }
  } while (vtc_climb_up(t, &climb));
}

static vtc_str take_bound_type(vtc_template *t, vtc_node *input) {
  vtc_str type = VTC_UNDEFINED, object = vtc_attr_value(input, VTC_ATTR_V_BIND);
  if (vtc_attr_value(input, VTC_ATTR_SHORT_TYPE).length || vtc_attr_value(input, VTC_ATTR_LONG_TYPE).length) {
    type = vtc_take_expression(t, input, VTC_ATTR_TYPE);
  }
  if (type.length || object.length == 0 || vtc_attr_value(input, VTC_ATTR_TYPE).length) return type;
  return VTC_BUILD(t->context, "(%0).type", vtc_correct_comment(t, object, VTC_OPEN_COMMENT));
}

// The first branch carries the v-for of all three.
static vtc_node *make_branch(vtc_template *t, vtc_node *input, bool is_first, vtc_str name, vtc_str value) {
  vtc_node *branch = vtc_clone_element(t, input);
  if (is_first) {
    vtc_process_for(t, branch);
  } else {
    vtc_forget_attr(t, branch, VTC_ATTR_V_FOR);
  }
  vtc_add_raw_attr(t, branch, name, value);
  vtc_process_element(t, branch);
  return branch;
}

static vtc_str type_test(vtc_template *t, vtc_str bound_type, vtc_str type, vtc_str condition) {
  return VTC_BUILD(t->context, condition.length ? "(%0)==='%1'&&(%2)" : "(%0)==='%1'", bound_type, type,
                   condition);
}

vtc_node *vtc_expand_input_types(vtc_template *t, vtc_node *input) {
  if (!vtc_is_tag(input, VTC_NAMED_INPUT) || vtc_attr_value(input, VTC_ATTR_V_MODEL).length == 0)
    return input;
  vtc_str type = take_bound_type(t, input);
  if (type.length == 0) return input;
  vtc_str condition = vtc_correct_comment(t, vtc_forget_attr(t, input, VTC_ATTR_V_IF), VTC_OPEN_COMMENT);
  bool is_else = vtc_forget_attr(t, input, VTC_ATTR_V_ELSE).units != NULL;
  vtc_str else_condition =
      vtc_correct_comment(t, vtc_forget_attr(t, input, VTC_ATTR_V_ELSE_IF), VTC_OPEN_COMMENT);

  vtc_node *head = make_branch(t, input, true, VTC_STR("type"), VTC_STR("checkbox"));
  vtc_str test = type_test(t, type, VTC_STR("checkbox"), condition);
  vtc_set_flag(t, head, VTC_F_PROCESSED, true);
  vtc_set_string(t, head, VTC_F_IF, test);
  vtc_add_condition(t, head, test, head);
  vtc_node *radio = make_branch(t, input, false, VTC_STR("type"), VTC_STR("radio"));
  vtc_add_condition(t, head, type_test(t, type, VTC_STR("radio"), condition), radio);
  vtc_add_condition(t, head, condition, make_branch(t, input, false, VTC_STR(":type"), type));

  if (is_else) {
    vtc_set_flag(t, head, VTC_F_ELSE, true);
  } else if (else_condition.length) {
    vtc_set_string(t, head, VTC_F_ELSEIF, else_condition);
  }
  return head;
}
