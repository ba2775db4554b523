#include "template/tree/hooks.h"

#include "base/escape.h"
#include "template/tree/attributes.h"
#include "template/tree/read_back.h"

// Whatever user code did with the tree, every node is stale afterwards.
static vtc_reader call_with_tree(vtc_template *t) {
  t->epoch++;
  return vtc_ask(t->context);
}

void vtc_run_post_transforms(vtc_template *t, vtc_node *element, vtc_node *parent) {
  vtc_log_edit(t, VTC_OP_POST_TRANSFORM, element);
  vtc_log_node(t, parent);
  vtc_reader reply = call_with_tree(t);
  if (parent) vtc_read_open_element(t, &reply, parent);
}

vtc_node *vtc_ask_to_transform(vtc_template *t, vtc_hook phase, vtc_node *element) {
  vtc_log_edit(t, VTC_OP_TRANSFORM, element);
  vtc_log(t->context, (int32_t)phase);
  vtc_reader reply = call_with_tree(t);
  element = vtc_read_node(t, &reply);
  if (element) vtc_prefetch(t, element);
  if (!element || vtc_type_of(element) != VTC_ELEMENT) vtc_fail(t->context, VTC_STATUS_MALFORMED_TREE);
  return element;
}

vtc_str vtc_run_code_hook(vtc_template *t, vtc_op op, vtc_node *element, vtc_field wrapper, vtc_str code) {
  vtc_log_edit(t, op, element);
  vtc_log(t->context, (int32_t)wrapper);
  vtc_log_string(t->context, code);
  vtc_reader reply = call_with_tree(t);
  return vtc_read_string(&reply);
}

vtc_directive *vtc_directive_at(vtc_template *t, vtc_directive_pass *pass, uint32_t index) {
  vtc_directive *directive = VTC_ITEMS(pass->directives, vtc_directive) + index;
  if (pass->hook_ran) {
    vtc_log(t->context, VTC_OP_READ_DIRECTIVE);
    vtc_log(t->context, (int32_t)index);
    vtc_reader reply = vtc_ask(t->context);
    *directive = vtc_read_directive(&reply, directive);
  }
  return directive;
}

bool vtc_run_directive(vtc_template *t, vtc_directive_pass *pass, uint32_t index) {
  vtc_directive *directive = VTC_ITEMS(pass->directives, vtc_directive) + index;
  vtc_log_edit(t, VTC_OP_RUN_DIRECTIVE, pass->element);
  vtc_log(t->context, (int32_t)index);
  vtc_log(t->context, !pass->hook_ran);
  pass->hook_ran = true;
  vtc_reader reply = call_with_tree(t);
  bool needs_runtime = vtc_read_unit(&reply) != 0;
  *directive = vtc_read_directive(&reply, directive);
  return needs_runtime;
}

bool vtc_ask_about_tag(vtc_template *t, vtc_hook predicate, vtc_str tag) {
  vtc_log(t->context, VTC_OP_TEST_TAG);
  vtc_log(t->context, (int32_t)predicate);
  vtc_log_string(t->context, tag);
  return vtc_ask_yes_or_no(t->context);
}

vtc_str vtc_tag_namespace(vtc_template *t, vtc_str tag, uint32_t info) {
  if (vtc_hooked(t, VTC_HOOK_GET_TAG_NAMESPACE))
    return vtc_ask_for_string(t->context, VTC_OP_GET_TAG_NAMESPACE, tag);
  if (info & VTC_TAG_SVG) return VTC_STR("svg");
  return vtc_named_tag_in(info) == VTC_NAMED_MATH ? VTC_STR("math") : VTC_UNDEFINED;
}

bool vtc_must_use_prop(vtc_template *t, const vtc_node *element, vtc_str name) {
  if (vtc_hooked(t, VTC_HOOK_MUST_USE_PROP)) {
    vtc_str tag = vtc_tag_of(element), type = vtc_attr_value(element, VTC_ATTR_TYPE);
    vtc_log(t->context, VTC_OP_MUST_USE_PROP);
    vtc_log_string(t->context, tag);
    vtc_log_string(t->context, type);
    vtc_log_string(t->context, name);
    return vtc_ask_yes_or_no(t->context);
  }
  if (vtc_is_tag(element, VTC_NAMED_VIDEO)) return VTC_IS(name, "muted");
  if (!(vtc_tag_info_of(element) & VTC_TAG_HAS_VALUE)) return false;
  if (VTC_IS(name, "value")) return !VTC_IS(vtc_attr_value(element, VTC_ATTR_TYPE), "button");
  if (vtc_is_tag(element, VTC_NAMED_OPTION)) return VTC_IS(name, "selected");
  return vtc_is_tag(element, VTC_NAMED_INPUT) && VTC_IS(name, "checked");
}
