// Finds the calls of the four macros, and checks their arguments.
#include "base/arena.h"
#include "script/code/free_names.h"
#include "script/setup/setup.h"

// Returns whether `value` is a call of the macro.
static bool read_macro(vtc_setup *s, vtc_macro *macro, vtc_str name, const vtc_part *value,
                       const vtc_part *target) {
  if (!vtc_is_call_of(value, name)) return false;
  if (macro->call) VTC_REFUSE(s->script, VTC_SCRIPT_REPEATED_MACRO, value->text, name);
  const vtc_part *second = value->first->next;
  *macro = (vtc_macro){.call = value,
                       .value = vtc_first_argument(value),
                       .type = vtc_part_is(second, VTC_PART_TYPE_ARGUMENTS) ? second->first : NULL,
                       .target = target};
  if (macro != &s->expose && macro->value && macro->type)
    VTC_REFUSE(s->script, VTC_SCRIPT_TYPE_AND_VALUE, value->text, name);
  return true;
}

static void read_defaults(vtc_setup *s, const vtc_part *call, const vtc_part *target) {
  const vtc_part *props = vtc_first_argument(call);
  if (!props || !read_macro(s, &s->props, VTC_STR("defineProps"), props, target)) {
    vtc_refuse(s->script, VTC_SCRIPT_DEFAULTS_WITHOUT_PROPS, (props ? props : call)->text, NULL);
  } else if (s->props.value) {
    vtc_refuse(s->script, VTC_SCRIPT_DEFAULTS_WITHOUT_TYPE, call->text, NULL);
  } else if (!vtc_part_is(props->next, VTC_PART_OBJECT)) {
    vtc_refuse(s->script, VTC_SCRIPT_DEFAULTS_NOT_LITERAL, (props->next ? props->next : call)->text, NULL);
  } else {
    s->props.call = call;
    s->defaults = props->next;
  }
}

static void read_declaring_macro(vtc_setup *s, const vtc_part *value, const vtc_part *target) {
  if (vtc_is_call_of(value, VTC_STR("withDefaults"))) read_defaults(s, value, target);
  read_macro(s, &s->props, VTC_STR("defineProps"), value, target);
  read_macro(s, &s->emits, VTC_STR("defineEmits"), value, target);
}

void vtc_read_macros(vtc_setup *s, const vtc_part *statement) {
  const vtc_part *first = statement->first;
  if (statement->kind == VTC_PART_VARIABLES) {
    VTC_EACH_PART(declarator, statement) read_declaring_macro(s, declarator->first->next, declarator->first);
  } else if (vtc_is_lone_expression(statement)) {
    read_declaring_macro(s, first, NULL);
    read_macro(s, &s->expose, VTC_STR("defineExpose"), first, NULL);
  }
}

vtc_dict vtc_locals_of(const vtc_setup *s) {
  vtc_vector declared = {0};
  VTC_EACH_PART(statement, s->setup.root) {
    if (!vtc_is_hoisted(statement)) vtc_bind_declaration(s->context, &declared, statement, s->vue);
  }
  return vtc_kinds_by_name(s->context, &declared);
}

const vtc_use *vtc_first_local_in(vtc_setup *s, const vtc_part *argument, const vtc_dict *locals) {
  if (!argument || locals->entries.count == 0) return NULL;
  vtc_vector uses = {0};
  vtc_str error = vtc_find_free_names(s->script, argument->text, &uses).error;
  if (error.units) VTC_REFUSE(s->script, VTC_SCRIPT_SYNTAX, argument->text, error);
  for (uint32_t i = 0; i < uses.count; i++) {
    const vtc_use *use = VTC_ITEMS(uses, vtc_use) + i;
    if (vtc_dict_find(locals, use->name)) return use;
  }
  return NULL;
}

static void check_scope(vtc_setup *s, const vtc_part *argument, vtc_str macro, const vtc_dict *locals) {
  const vtc_use *use = vtc_first_local_in(s, argument, locals);
  if (use)
    VTC_REFUSE(s->script, VTC_SCRIPT_LOCAL_IN_MACRO, vtc_slice(argument->text, use->start, use->end), macro,
               use->name);
}

void vtc_check_macro_scopes(vtc_setup *s) {
  if (!s->props.value && !s->defaults && !s->emits.value) return;
  vtc_dict locals = vtc_locals_of(s);
  check_scope(s, s->props.value, VTC_STR("defineProps"), &locals);
  check_scope(s, s->defaults, VTC_STR("withDefaults"), &locals);
  check_scope(s, s->emits.value, VTC_STR("defineEmits"), &locals);
}
