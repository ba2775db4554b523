#include "script/code/bindings.h"

#include "host/journal.h"

void vtc_bind_keys(vtc_context *c, vtc_vector *bindings, const vtc_part *value, vtc_binding kind) {
  bool is_array = vtc_part_is(value, VTC_PART_ARRAY);
  if (!is_array && !vtc_part_is(value, VTC_PART_OBJECT)) return;
  VTC_EACH_PART(item, value) {
    bool is_key = is_array ? item->kind == VTC_PART_STRING
                           : vtc_has_bare_key(item) || vtc_part_has(item, VTC_PART_IS_QUOTED);
    if (is_key) vtc_bind_name(c, bindings, item->name, kind);
  }
}

static void bind_property(vtc_context *c, vtc_vector *bindings, vtc_str name, const vtc_part *value) {
  if (VTC_IS(name, "props")) {
    vtc_bind_keys(c, bindings, value, VTC_BINDING_PROPS);
  } else if (VTC_IS(name, "inject") ||
             (value->kind == VTC_PART_OBJECT && (VTC_IS(name, "computed") || VTC_IS(name, "methods")))) {
    vtc_bind_keys(c, bindings, value, VTC_BINDING_OPTIONS);
  }
}

static void bind_method(vtc_context *c, vtc_vector *bindings, vtc_str name, const vtc_part *body) {
  bool is_data = VTC_IS(name, "data");
  if (!is_data && !VTC_IS(name, "setup")) return;
  VTC_EACH_PART(returned, body) {
    if (returned->kind == VTC_PART_OBJECT)
      vtc_bind_keys(c, bindings, returned, is_data ? VTC_BINDING_DATA : VTC_BINDING_MAYBE_REF);
  }
}

bool vtc_bind_options(vtc_context *c, vtc_vector *bindings, const vtc_part *exported) {
  if (!vtc_part_is(exported, VTC_PART_OBJECT)) return false;
  VTC_EACH_PART(option, exported) {
    if (vtc_has_bare_key(option))
      (option->kind == VTC_PART_METHOD ? bind_method : bind_property)(c, bindings, option->name,
                                                                      option->last);
  }
  return true;
}

static bool is_macro_result(const vtc_part *value) {
  return vtc_is_call_of(value, VTC_STR("defineEmits")) || vtc_is_call_of(value, VTC_STR("withDefaults"));
}

static vtc_binding kind_of_constant(const vtc_part *value, vtc_vue_names vue) {
  if (vtc_is_call_of(value, vue.reactive) || vtc_is_call_of(value, VTC_STR("defineProps")))
    return VTC_BINDING_REACTIVE_CONST;
  if (is_macro_result(value) || vtc_is_fresh(value)) return VTC_BINDING_CONST;
  return vtc_is_call_of(value, vue.ref) ? VTC_BINDING_REF : VTC_BINDING_MAYBE_REF;
}

static vtc_binding kind_in_pattern(const vtc_part *binding, const vtc_part *value) {
  return vtc_part_has(binding, VTC_PART_IS_REST) || is_macro_result(value) ? VTC_BINDING_CONST
                                                                           : VTC_BINDING_MAYBE_REF;
}

static void bind_declarator(vtc_context *c, vtc_vector *bindings, const vtc_part *target, bool is_const,
                            vtc_vue_names vue) {
  const vtc_part *value = target->next;
  bool is_pattern = vtc_part_has(target, VTC_PART_IS_PATTERN);
  // The template reads such names from the props, which stay reactive.
  if (is_pattern && vtc_is_call_of(value, VTC_STR("defineProps"))) return;
  VTC_EACH_PART(binding, target) {
    if (binding->kind != VTC_PART_BINDING) continue;
    vtc_binding kind = !is_const || !value ? VTC_BINDING_LET
                       : is_pattern        ? kind_in_pattern(binding, value)
                                           : kind_of_constant(value, vue);
    VTC_PUSH(c, *bindings, vtc_bound_name) = (vtc_bound_name){binding->name, kind, binding->text};
  }
}

void vtc_bind_declaration(vtc_context *c, vtc_vector *bindings, const vtc_part *statement,
                          vtc_vue_names vue) {
  if (vtc_part_has(statement, VTC_PART_IS_TYPE_ONLY)) return;
  switch (statement->kind) {
    case VTC_PART_VARIABLES:
      VTC_EACH_PART(declarator, statement) {
        bind_declarator(c, bindings, declarator->first, vtc_part_has(statement, VTC_PART_IS_CONST), vue);
      }
      break;
    case VTC_PART_FUNCTION:
    case VTC_PART_CLASS:
    case VTC_PART_ENUM: vtc_bind_name(c, bindings, statement->name, VTC_BINDING_CONST); break;
    default: break;
  }
}

vtc_dict vtc_kinds_by_name(vtc_context *c, const vtc_vector *bindings) {
  vtc_dict kinds = {0};
  for (uint32_t i = 0; i < bindings->count; i++) {
    const vtc_bound_name *binding = VTC_ITEMS(*bindings, vtc_bound_name) + i;
    vtc_dict_enter(c, &kinds, binding->name)->value.number = binding->kind;
  }
  return kinds;
}

void vtc_log_bindings(vtc_context *c, const vtc_vector *bindings, bool are_options) {
  vtc_log(c, VTC_OP_BINDINGS);
  vtc_log(c, are_options);
  vtc_log(c, (int32_t)bindings->count);
  for (uint32_t i = 0; i < bindings->count; i++) {
    const vtc_bound_name *binding = VTC_ITEMS(*bindings, vtc_bound_name) + i;
    vtc_log_string(c, binding->name);
    vtc_log(c, (int32_t)binding->kind);
  }
}
