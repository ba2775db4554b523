// The parser's share of v-model. The rest is in generate/model.c.
#include "parse/directives/directives.h"

#include "base/text.h"
#include "tree/walk.h"

typedef struct {
  uint32_t open, close;
} brackets;

// The last outermost pair. Like Vue, this never looks at the first character and knows no escapes.
static brackets find_last_brackets(vtc_str s) {
  brackets last = {0, 0};
  uint32_t depth = 0;
  for (uint32_t at = 1; at < s.length; at++) {
    uint16_t unit = s.units[at];
    if (unit == '"' || unit == '\'') {
      at = vtc_find(s, at + 1, unit);
    } else if (unit == '[') {
      if (depth++ == 0) last.open = at;
    } else if (unit == ']' && depth > 0) {
      if (--depth == 0) last.close = at;
    }
  }
  return last;
}

static vtc_member split_member(vtc_str path) {
  if (vtc_last(path) == ']' && vtc_contains(path, '[')) {
    brackets last = find_last_brackets(path);
    vtc_str key = last.close > last.open ? vtc_slice(path, last.open + 1, last.close) : VTC_STR("");
    return (vtc_member){vtc_slice(path, 0, last.open), key, true};
  }
  uint32_t key = vtc_after_last(path, '.');
  return key ? (vtc_member){vtc_slice(path, 0, key - 1), vtc_from(path, key), false} : (vtc_member){0};
}

vtc_str vtc_assignment(vtc_context *c, vtc_str target, vtc_str value) {
  vtc_str path = vtc_trim(target);
  vtc_member member = split_member(path);
  if (vtc_correcting(c)) member = vtc_correct_member(c, path, member);
  if (!member.key.units) return VTC_BUILD(c, "%0=%1", target, value);
  return VTC_BUILD(c, member.is_computed ? "$set(%0, %1, %2)" : "$set(%0, \"%1\", %2)", member.object,
                   member.key, value);
}

void vtc_check_model_alias(vtc_context *c, vtc_node *element, vtc_str value) {
  vtc_climb climb = {element, 0};
  do {
    if (vtc_has(climb.node, VTC_F_FOR) && vtc_equal(vtc_string(climb.node, VTC_F_ALIAS), value)) {
      VTC_REPORT(c, VTC_MSG_MODEL_ON_ALIAS, vtc_raw_range(c, element, VTC_ATTR_V_MODEL), element->tag, value);
    }
  } while (vtc_climb_up(c, &climb, VTC_FIELD(FOR) | VTC_FIELD(ALIAS)));
}

static vtc_str take_bound_type(vtc_context *c, vtc_node *input) {
  vtc_str type = VTC_UNDEFINED, object = vtc_attr_value(input, VTC_ATTR_V_BIND);
  if (vtc_attr_value(input, VTC_ATTR_SHORT_TYPE).length || vtc_attr_value(input, VTC_ATTR_LONG_TYPE).length) {
    type = vtc_take_expression(c, input, VTC_ATTR_TYPE);
  }
  if (type.length || object.length == 0 || vtc_attr_value(input, VTC_ATTR_TYPE).length) return type;
  return VTC_BUILD(c, "(%0).type", vtc_correct_comment(c, object, VTC_OPEN_COMMENT));
}

// The first branch carries the v-for of all three.
static vtc_node *make_branch(vtc_context *c, vtc_node *input, bool is_first, vtc_str name, vtc_str value) {
  vtc_refresh(c, input, VTC_ALL_FIELDS);
  vtc_node *branch = vtc_clone_element(c, input);
  if (is_first) {
    vtc_process_for(c, branch);
  } else {
    vtc_forget_attr(c, branch, VTC_ATTR_V_FOR);
  }
  vtc_add_raw_attr(c, branch, name, value);
  vtc_process_element(c, branch);
  return branch;
}

static vtc_str type_test(vtc_context *c, vtc_str bound_type, vtc_str type, vtc_str condition) {
  return VTC_BUILD(c, condition.length ? "(%0)==='%1'&&(%2)" : "(%0)==='%1'", bound_type, type, condition);
}

vtc_node *vtc_expand_input_types(vtc_context *c, vtc_node *input) {
  if (!vtc_is_tag(input, VTC_NAMED_INPUT) || vtc_attr_value(input, VTC_ATTR_V_MODEL).length == 0)
    return input;
  vtc_str type = take_bound_type(c, input);
  if (type.length == 0) return input;
  vtc_str condition = vtc_correct_comment(c, vtc_forget_attr(c, input, VTC_ATTR_V_IF), VTC_OPEN_COMMENT);
  bool is_else = vtc_forget_attr(c, input, VTC_ATTR_V_ELSE).units != NULL;
  vtc_str else_condition =
      vtc_correct_comment(c, vtc_forget_attr(c, input, VTC_ATTR_V_ELSE_IF), VTC_OPEN_COMMENT);

  vtc_node *head = make_branch(c, input, true, VTC_STR("type"), VTC_STR("checkbox"));
  vtc_str test = type_test(c, type, VTC_STR("checkbox"), condition);
  vtc_set_flag(c, head, VTC_F_PROCESSED, true);
  vtc_set_string(c, head, VTC_F_IF, test);
  vtc_add_condition(c, head, test, head);
  vtc_node *radio = make_branch(c, input, false, VTC_STR("type"), VTC_STR("radio"));
  vtc_add_condition(c, head, type_test(c, type, VTC_STR("radio"), condition), radio);
  vtc_add_condition(c, head, condition, make_branch(c, input, false, VTC_STR(":type"), type));

  if (is_else) {
    vtc_set_flag(c, head, VTC_F_ELSE, true);
  } else if (else_condition.length) {
    vtc_set_string(c, head, VTC_F_ELSEIF, else_condition);
  }
  vtc_refresh(c, head, VTC_ALL_FIELDS);
  return head;
}
