#include "script/code/css_variables.h"

#include "base/arena.h"
#include "base/scan.h"
#include "base/text.h"
#include "generated/names.h"
#include "rewrite/copier.h"
#include "script/code/bindings.h"
#include "script/code/free_names.h"

// The expression comes without a place, and may have lost a comment.
static vtc_str place_of(vtc_str file, vtc_str expression) {
  const vtc_str keyword = VTC_STR("v-bind(");
  uint32_t first = vtc_find_text(file, 0, keyword), start = vtc_find_text(file, first, expression);
  return start < file.length ? vtc_slice(file, start, start + expression.length)
                             : vtc_slice(file, first, first);
}

void vtc_check_css_variables(vtc_script *s, vtc_dict *names) {
  vtc_vector uses = {0};
  for (uint32_t i = 0; i < s->settings.variables.count && !s->fault.units; i++) {
    vtc_str expression = VTC_ITEMS(s->settings.variables, vtc_css_variable)[i].expression;
    vtc_str error = vtc_find_free_names(s, expression, &uses).error;
    if (error.units)
      VTC_REFUSE(s, VTC_SCRIPT_BAD_CSS_VARIABLE, place_of(s->context->given, expression), expression, error);
    for (uint32_t use = 0; use < uses.count; use++)
      vtc_dict_enter(s->context, names, VTC_ITEMS(uses, vtc_use)[use].name);
  }
}

static bool is_from_setup(const vtc_dict *kinds, vtc_str name) {
  const vtc_entry *binding = vtc_dict_find(kinds, name);
  return binding && binding->value.number <= VTC_BINDING_OTHER_SETUP;
}

static void put_expression(const vtc_script *s, vtc_str expression, const vtc_dict *kinds) {
  vtc_vector uses = {0};
  bool ends_in_comment = vtc_find_free_names(s, expression, &uses).ends_in_comment;
  vtc_copier copier = {.out = s->out, .rest = expression};
  for (uint32_t i = 0; i < uses.count; i++) {
    const vtc_use *use = VTC_ITEMS(uses, vtc_use) + i;
    if (use->word & VTC_WORD_GLOBAL) continue;
    vtc_copy_through(&copier, vtc_slice(expression, 0, use->start));
    if (use->is_shorthand) VTC_FORMAT(s->out, "%0: ", use->name);
    vtc_put_fixed(s->out, is_from_setup(kinds, use->name) ? VTC_STR("_setup.") : VTC_STR("_vm."));
  }
  vtc_copy_rest(&copier);
  if (ends_in_comment) vtc_put_unit(s->out, '\n');
}

void vtc_put_css_variables(const vtc_script *s, const vtc_vector *setup) {
  vtc_dict kinds = setup ? vtc_kinds_by_name(s->context, setup) : (vtc_dict){0};
  VTC_PUT(s->out, "_useCssVars((_vm, _setup) => ({");
  for (uint32_t i = 0; i < s->settings.variables.count; i++) {
    const vtc_css_variable *variable = VTC_ITEMS(s->settings.variables, vtc_css_variable) + i;
    vtc_put_fixed(s->out, i ? VTC_STR(",\n  ") : VTC_STR("\n  "));
    vtc_put_json(s->out, variable->name);
    VTC_PUT(s->out, ": (");
    put_expression(s, variable->expression, &kinds);
    vtc_put_unit(s->out, ')');
  }
  VTC_PUT(s->out, "\n}));\n");
}
