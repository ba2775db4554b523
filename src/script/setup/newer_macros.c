// What Vue 3 has added to <script setup>. Vue 2 compiles it without a word, so nothing here is an error.
#include "script/setup/setup.h"

// A function of that name that the component declares, or imports from elsewhere, is no macro.
static bool is_macro_call(const vtc_setup *s, const vtc_part *value, vtc_str name) {
  if (!vtc_is_call_of(value, name)) return false;
  const vtc_entry *imported = vtc_dict_find(&s->imports, name);
  if (imported) return VTC_IS(((const vtc_import *)imported->value.pointer)->module, "vue");
  return !vtc_dict_find(s->setup.names, name) && !(s->plain.root && vtc_dict_find(s->plain.names, name));
}

static bool can_move(vtc_setup *s, const vtc_part *options) {
  if (!vtc_part_is(options, VTC_PART_OBJECT) || options->next) return false;
  vtc_dict locals = vtc_locals_of(s);
  return !vtc_first_local_in(s, options, &locals);
}

static void read_call(vtc_setup *s, const vtc_part *value, const vtc_part *target) {
  const vtc_str model = VTC_STR("defineModel");
  if (is_macro_call(s, value, model)) {
    vtc_script_tip(s->script, VTC_SCRIPT_UNKNOWN_MACRO, value->first->text, model);
  } else if (is_macro_call(s, value, VTC_STR("defineSlots"))) {
    if (!s->slots.call && vtc_script_corrects(s->script, VTC_FIX_MACRO, value->first->text))
      s->slots = (vtc_macro){.call = value, .target = target};
  } else if (is_macro_call(s, value, VTC_STR("defineOptions"))) {
    if (target || s->options.call || !can_move(s, vtc_first_argument(value))) {
      vtc_script_tip(s->script, VTC_SCRIPT_IMMOVABLE_OPTIONS, value->first->text, VTC_UNDEFINED);
    } else if (vtc_script_corrects(s->script, VTC_FIX_MACRO, value->first->text)) {
      s->options = (vtc_macro){.call = value, .value = vtc_first_argument(value)};
    }
  }
}

static void check_pattern(const vtc_setup *s, const vtc_part *pattern) {
  VTC_EACH_PART(binding, pattern) {
    if (binding->kind == VTC_PART_BINDING &&
        vtc_last(vtc_with_next(s->context, pattern->text, binding->text, '=')) == '=')
      vtc_script_tip(s->script, VTC_SCRIPT_DEFAULT_IN_PATTERN, binding->text, binding->name);
  }
}

void vtc_read_newer_macros(vtc_setup *s) {
  if (!(s->script->flags & (VTC_FLAG_MENDS_FAULTS | VTC_FLAG_NOTE_CORRECTIONS))) return;
  VTC_EACH_PART(statement, s->setup.root) {
    if (statement->kind == VTC_PART_VARIABLES) {
      VTC_EACH_PART(declarator, statement) read_call(s, declarator->first->next, declarator->first);
    } else if (vtc_is_lone_expression(statement)) {
      read_call(s, statement->first, NULL);
    }
  }
  if (s->props.target && vtc_part_has(s->props.target, VTC_PART_IS_PATTERN))
    check_pattern(s, s->props.target);
}
