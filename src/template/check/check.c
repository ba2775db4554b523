// The reference tries each expression with `new Function`. Here the engine only sees what our parser refuses.
#include "template/check/check.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "host/journal.h"
#include "js/quick.h"
#include "template/check/blame.h"
#include "template/code/assignment.h"
#include "template/code/comments.h"
#include "template/code/filters.h"
#include "template/code/names.h"
#include "template/state/messages.h"
#include "template/tree/attributes.h"
#include "template/tree/faults.h"
#include "template/tree/walk.h"

typedef struct {
  vtc_template *template;
  bool accepts_valid; // code that is valid where it lands is no error, even if the reference takes it for one
  bool is_thorough;   // it also tries the code that the reference overlooks
  vtc_check_extent extent;
  vtc_vector uses;
} checker;

// An attribute, or a text if there is no name.
typedef struct {
  const vtc_node *node;
  vtc_str name, value;
  vtc_range range;
  bool has_error;
} subject;

static bool is_accepted(vtc_template *t, const vtc_js_source *source) {
  return vtc_accept_quickly(t->context, source) || !vtc_parse_js(t->context, source).error.units;
}

// Returns the engine's message, or undefined if the code is valid.
static vtc_str syntax_error(vtc_template *t, vtc_str code, vtc_goal goal) {
  if (!vtc_flag_on(t, VTC_FLAG_ENGINE_CHECKS_ALL) &&
      is_accepted(t, &(vtc_js_source){.code = code, .goal = goal}))
    return VTC_UNDEFINED;
  if (goal == VTC_GOAL_PARAMETERS) return vtc_ask_for_string(t->context, VTC_OP_CHECK_PARAMETERS, code);
  return vtc_ask_for_string(t->context, VTC_OP_CHECK_BODY,
                            goal == VTC_GOAL_AFTER_RETURN ? VTC_BUILD(t->context, "return %0", code) : code);
}

// The subject as it was written is the last argument of the message.
static void report(vtc_template *t, subject *s, vtc_message_id id, vtc_str first, vtc_str second) {
  vtc_range range = s->name.units ? vtc_raw_range_named(t, s->node, s->name, s->range)
                                  : vtc_narrow_to_fault(t, s->node, vtc_shown_range(s->node));
  vtc_str written =
      vtc_trim(s->name.units ? VTC_BUILD(t->context, "%0=\"%1\"", s->name, s->value) : s->value);
  VTC_REPORT(t, id, range, first, second.units ? second : written, written);
  s->has_error = true;
}

static void check_expression(vtc_template *t, subject *s, vtc_str code) {
  vtc_str message = syntax_error(t, code, VTC_GOAL_AFTER_RETURN);
  if (!message.units) return;
  vtc_str keyword = vtc_find_keyword(t, code);
  if (keyword.units) {
    report(t, s, VTC_MSG_KEYWORD_AS_PROPERTY, keyword, VTC_UNDEFINED);
  } else {
    report(t, s, VTC_MSG_BAD_EXPRESSION, message, code);
  }
}

static void check_for(vtc_template *t, subject *s) {
  check_expression(t, s, vtc_or(vtc_string(s->node, VTC_F_FOR), VTC_STR("")));
  for (vtc_field field = VTC_F_ALIAS; field <= VTC_F_ITERATOR2; field++) {
    vtc_str name = vtc_string(s->node, field);
    if (name.units && syntax_error(t, VTC_BUILD(t->context, "var %0=_", name), VTC_GOAL_STATEMENTS).units) {
      report(t, s, VTC_MSG_BAD_ALIAS, field == VTC_F_ALIAS ? VTC_STR("alias") : VTC_STR("iterator"), name);
    }
  }
}

static void check_parameters(vtc_template *t, subject *s) {
  vtc_str message = syntax_error(t, s->value, VTC_GOAL_PARAMETERS);
  if (message.units) report(t, s, VTC_MSG_BAD_PARAMETERS, message, s->value);
}

static bool is_listener(vtc_str name) {
  return name.units[0] == '@' || VTC_STARTS(name, "v-on:");
}

static void check_as_reference(const checker *k, subject *s) {
  vtc_template *t = k->template;
  if (VTC_IS(s->name, "v-for")) {
    check_for(t, s);
  } else if (VTC_IS(s->name, "v-slot") || s->name.units[0] == '#') {
    check_parameters(t, s);
  } else {
    vtc_str call =
        is_listener(s->name) && !k->accepts_valid ? vtc_find_operator_call(t, s->value) : VTC_UNDEFINED;
    if (call.units) report(t, s, VTC_MSG_OPERATOR_AS_PROPERTY, call, VTC_UNDEFINED);
    check_expression(t, s, s->value);
  }
}

static bool parses_as(checker *k, vtc_str code, vtc_goal goal) {
  return is_accepted(k->template, &(vtc_js_source){.code = code, .goal = goal, .uses = &k->uses});
}

static bool is_valid_for(checker *k, const vtc_node *element) {
  vtc_str first = vtc_string(element, VTC_F_ITERATOR1), second = vtc_string(element, VTC_F_ITERATOR2);
  const char *format = first.length && second.length   ? "%0,%1,%2"
                       : first.length || second.length ? "%0,%1%2"
                                                       : "%0";
  return vtc_has(element, VTC_F_FOR) && parses_as(k, vtc_string(element, VTC_F_FOR), VTC_GOAL_EXPRESSION) &&
         parses_as(k,
                   VTC_BUILD(k->template->context, format, vtc_string(element, VTC_F_ALIAS), first, second),
                   VTC_GOAL_PARAMETERS);
}

static bool holds_parameters(const vtc_node *element, uint8_t known) {
  return known == VTC_ATTR_V_SLOT || known == VTC_ATTR_SLOT_SCOPE ||
         (known == VTC_ATTR_SCOPE && vtc_is_tag(element, VTC_NAMED_TEMPLATE));
}

static vtc_str with_filters(vtc_template *t, const subject *s) {
  bool has_filters = s->name.units[0] == ':' || VTC_STARTS(s->name, "v-bind:");
  return has_filters ? vtc_apply_filters(t, s->value) : s->value;
}

static bool is_valid_where_it_lands(checker *k, const subject *s, uint8_t known) {
  if (known == VTC_ATTR_V_FOR) return is_valid_for(k, s->node);
  if (holds_parameters(s->node, known)) return parses_as(k, s->value, VTC_GOAL_PARAMETERS);
  return parses_as(k, with_filters(k->template, s), VTC_GOAL_EXPRESSION) ||
         (is_listener(s->name) && parses_as(k, s->value, VTC_GOAL_STATEMENTS));
}

// One kind of brackets alone would let `a) + (b` pass.
static vtc_str expression_error(vtc_template *t, vtc_str code) {
  vtc_str message = syntax_error(t, VTC_BUILD(t->context, "return (%0\n)", code), VTC_GOAL_STATEMENTS);
  return message.units ? message
                       : syntax_error(t, VTC_BUILD(t->context, "return [%0\n]", code), VTC_GOAL_STATEMENTS);
}

// The reference's test lets `a; b` pass in any attribute, refuses an `if` in a handler, and takes the
// parameters of `v-slot:name` for an expression.
static void check_thoroughly(const checker *k, subject *s, uint8_t known) {
  vtc_template *t = k->template;
  if (holds_parameters(s->node, known)) {
    check_parameters(t, s);
    return;
  }
  if (known == VTC_ATTR_V_FOR) {
    check_for(t, s);
    return;
  }
  vtc_str message = expression_error(t, with_filters(t, s));
  if (!message.units || (is_listener(s->name) && !syntax_error(t, s->value, VTC_GOAL_STATEMENTS).units))
    return;
  check_as_reference(k, s);
  if (!s->has_error) report(t, s, VTC_MSG_BAD_EXPRESSION, message, s->value);
}

// Code that the reference writes into the render function without ever trying it.
static void check_untried_code(vtc_template *t, const vtc_node *element, const vtc_attr *attr) {
  if (!vtc_is_directive_name(attr->name) || vtc_has_error(t, attr->range)) return;
  vtc_str code = VTC_UNDEFINED, message = VTC_UNDEFINED;
  if (attr->has_dynamic_argument) {
    code = vtc_slice(attr->name, vtc_find(attr->name, 0, '[') + 1, vtc_after_last(attr->name, ']') - 1);
    message = expression_error(t, code);
  }
  if (!message.units && (VTC_IS(attr->name, "v-model") || VTC_STARTS(attr->name, "v-model."))) {
    code = attr->value;
    message =
        expression_error(t, vtc_assignment(t, vtc_correct_comment(t, code, VTC_ANY_COMMENT), VTC_STR("_")));
  }
  if (!message.units) return;
  report(t, &(subject){.node = element, .name = attr->name, .value = attr->value, .range = attr->range},
         VTC_MSG_BAD_EXPRESSION, message, code);
  vtc_claim_error(t, attr->range);
}

static void check_operator_call(vtc_template *t, subject *s) {
  vtc_operator_use use = vtc_judge_operator_call(t, s->value);
  if (use == VTC_OPERATOR_MEANT) return;
  vtc_str call = vtc_find_operator_call(t, s->value);
  if (use == VTC_EITHER_MEANT) {
    VTC_REPORT(t, VTC_MSG_DELETE_AS_CALL, s->range, call);
    return;
  }
  report(t, s, VTC_MSG_OPERATOR_AS_PROPERTY, call, VTC_UNDEFINED);
  vtc_claim_error(t, s->range);
}

// Whether the binder has parsed the code of all its attributes.
static bool is_bound(const checker *k, const vtc_node *element) {
  return k->extent == VTC_CHECK_LEFT_OUT && !vtc_is_tag(element, VTC_NAMED_TEMPLATE) &&
         !vtc_is_tag(element, VTC_NAMED_SLOT);
}

static void check_attribute(checker *k, const vtc_node *element, const vtc_attr *attr) {
  vtc_template *t = k->template;
  if (!vtc_is_directive_name(attr->name) && !(k->is_thorough && holds_parameters(element, attr->known)))
    return;
  subject s = {.node = element, .name = attr->name, .value = attr->value, .range = attr->range};
  if (k->accepts_valid && is_listener(s.name) && !vtc_has_error(t, s.range)) check_operator_call(t, &s);
  if (is_bound(k, element)) return;
  // The three inputs of a bound type share their attributes.
  if (k->accepts_valid && (is_valid_where_it_lands(k, &s, attr->known) || vtc_has_error(t, s.range))) return;
  if (k->is_thorough) {
    check_thoroughly(k, &s, attr->known);
  } else {
    check_as_reference(k, &s);
  }
  if (s.has_error && k->accepts_valid) vtc_claim_error(t, s.range);
}

VTC_OWN_FRAME static void check_attributes(checker *k, const vtc_node *element) {
  vtc_vector map = vtc_attr_map(element);
  for (uint32_t i = 0; i < map.count; i++) {
    const vtc_attr *first = VTC_ITEMS(map, vtc_attr) + i, *attr = VTC_ITEMS(map, vtc_attr) + first->latest;
    if (first->mapped && attr->value.length) check_attribute(k, element, attr);
    if (first->mapped && k->is_thorough && !is_bound(k, element))
      check_untried_code(k->template, element, attr);
  }
}

// An <input v-model> with a bound type has lost its :type, v-if and v-else-if to the tests of a chain.
VTC_OWN_FRAME static void check_type_tests(vtc_template *t, const vtc_node *input) {
  vtc_str tests[] = {vtc_string(input, VTC_F_IF), vtc_string(input, VTC_F_ELSEIF)};
  for (uint32_t i = 0; i < VTC_COUNT(tests); i++) {
    vtc_str message = tests[i].length ? expression_error(t, tests[i]) : VTC_UNDEFINED;
    if (message.units)
      report(
          t,
          &(subject){.node = input, .name = VTC_UNDEFINED, .value = tests[i], .range = vtc_node_range(input)},
          VTC_MSG_BAD_EXPRESSION, message, tests[i]);
  }
}

VTC_OWN_FRAME static void check_text(const checker *k, const vtc_node *text) {
  subject s = {
      .node = text, .name = VTC_UNDEFINED, .value = vtc_text_of(text), .range = vtc_node_range(text)};
  check_expression(k->template, &s, vtc_or(vtc_string(text, VTC_F_EXPRESSION), VTC_STR("")));
  if (s.has_error && k->accepts_valid) vtc_claim_error(k->template, s.range);
}

static void check_node(checker *k, vtc_node *node);

static void check_slots_and_branches(checker *k, const vtc_node *element) {
  const vtc_dict *slots = vtc_object(element, VTC_F_SCOPED_SLOTS);
  for (uint32_t i = 0; slots && i < slots->entries.count; i++)
    check_node(k, VTC_ITEMS(slots->entries, vtc_entry)[i].value.pointer);
  vtc_vector conditions = vtc_items(element, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 1; i < conditions.count; i++) check_node(k, vtc_block_at(conditions, i));
}

static void check_element(checker *k, const vtc_node *element) {
  if (k->accepts_valid && vtc_has(element, VTC_F_PRE)) return;
  if (!is_bound(k, element) || vtc_has_any(element, VTC_FIELD(EVENTS) | VTC_FIELD(NATIVE_EVENTS)))
    check_attributes(k, element);
  for (uint32_t i = 0; i < vtc_children_of(element).count; i++)
    check_node(k, vtc_node_at(vtc_children_of(element), i));
  // The reference looks no further than the children.
  if (!k->is_thorough) return;
  check_slots_and_branches(k, element);
  // A module's binder reports these with their range.
  if (vtc_has(element, VTC_F_PROCESSED) && !vtc_flag_on(k->template, VTC_FLAG_MODULE))
    check_type_tests(k->template, element);
}

static void check_node(checker *k, vtc_node *node) {
  vtc_descend(k->template, node);
  if (vtc_type_of(node) == VTC_INTERPOLATION && k->extent == VTC_CHECK_ALL) check_text(k, node);
  if (vtc_type_of(node) == VTC_ELEMENT) check_element(k, node);
  vtc_ascend(k->template, node);
}

void vtc_check_expressions(vtc_template *t, vtc_node *root, vtc_check_extent extent) {
  checker k = {.template = t, .extent = extent, .accepts_valid = vtc_mends_syntax(t)};
  // In a module the binder finds all that would break a build.
  k.is_thorough = vtc_changes_habits(t) || (vtc_mends(t) && !vtc_flag_on(t, VTC_FLAG_MODULE));
  check_node(&k, root);
}
