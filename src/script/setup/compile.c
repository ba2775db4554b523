#include "script/setup/compile.h"

#include "base/arena.h"
#include "base/chars.h"
#include "script/code/css_variables.h"
#include "script/code/default_export.h"
#include "script/code/facts.h"
#include "script/setup/module.h"

static vtc_outline outline_of(vtc_script *script, vtc_str code) {
  vtc_outline module = vtc_outline_module(script->context, code, script->settings.dialect);
  if (module.error.units) VTC_REFUSE(script, VTC_SCRIPT_SYNTAX, module.error_place, module.error);
  return module;
}

static void read_plain_statements(vtc_setup *s) {
  VTC_EACH_PART(statement, s->plain.root) {
    if (statement->kind == VTC_PART_IMPORT) {
      vtc_read_import(s, statement, false);
    } else if (!vtc_part_has(statement, VTC_PART_IS_DEFAULT)) {
      vtc_bind_declaration(s->context, &s->plain_bindings, vtc_without_export(statement), s->vue);
    }
  }
}

static bool exports_value(const vtc_part *statement) {
  if (vtc_part_has(statement, VTC_PART_IS_TYPE_ONLY)) return false;
  if (statement->kind == VTC_PART_EXPORT)
    return vtc_part_has(statement, VTC_PART_IS_DEFAULT) ||
           !vtc_part_has(vtc_without_export(statement), VTC_PART_IS_TYPE_ONLY);
  if (statement->kind != VTC_PART_EXPORT_LIST) return statement->kind == VTC_PART_EXPORT_ALL;
  VTC_EACH_PART(specifier, statement) {
    if (!vtc_part_has(specifier, VTC_PART_IS_TYPE_ONLY)) return true;
  }
  return false;
}

// `ref: a = 1` once declared a ref, and would now assign to a global.
static bool has_ref_label(const vtc_setup *s, const vtc_part *statement) {
  if (statement->kind != VTC_PART_STATEMENT || !VTC_STARTS(statement->text, "ref") || !statement->first)
    return false;
  vtc_str word = vtc_slice(statement->text, 0, VTC_STR("ref").length);
  vtc_str label = vtc_with_next(s->context, statement->text, word, ':');
  return label.length > word.length &&
         vtc_trim(vtc_between(vtc_end_of(label), statement->first->text.units)).length == 0;
}

static void read_setup_statements(vtc_setup *s) {
  VTC_EACH_PART(statement, s->setup.root) {
    if (statement->kind == VTC_PART_IMPORT) vtc_read_import(s, statement, true);
    if (exports_value(statement)) vtc_refuse(s->script, VTC_SCRIPT_EXPORT, statement->text, NULL);
    if (has_ref_label(s, statement)) vtc_refuse(s->script, VTC_SCRIPT_REF_LABEL, statement->text, NULL);
    vtc_read_macros(s, statement);
    vtc_bind_declaration(s->context, &s->setup_bindings, statement, s->vue);
  }
  if (s->setup.first_await.units) vtc_refuse(s->script, VTC_SCRIPT_AWAIT, s->setup.first_await, NULL);
}

static void bind_all(vtc_context *c, vtc_vector *bindings, const vtc_vector *more) {
  for (uint32_t i = 0; i < more->count; i++)
    VTC_PUSH(c, *bindings, vtc_bound_name) = VTC_ITEMS(*more, vtc_bound_name)[i];
}

// A later binding of a name takes the place of an earlier one.
static void bind_names(vtc_setup *s, const vtc_typed_props *props) {
  vtc_context *c = s->context;
  vtc_vector *bindings = &s->script->bindings;
  vtc_dict css_names = {0};
  if (s->plain.root) vtc_bind_options(c, bindings, vtc_default_value(&s->plain));
  vtc_bind_keys(c, bindings, s->props.value, VTC_BINDING_PROPS);
  for (uint32_t i = 0; i < props->by_name.entries.count; i++)
    vtc_bind_name(c, bindings, VTC_ITEMS(props->by_name.entries, vtc_entry)[i].key, VTC_BINDING_PROPS);
  vtc_check_css_variables(s->script, &css_names);
  vtc_bind_imports(s, &css_names);
  bind_all(c, bindings, &s->plain_bindings);
  bind_all(c, bindings, &s->setup_bindings);
}

static void log_module_names(const vtc_setup *s) {
  vtc_dict hoisted = {0};
  VTC_EACH_PART(statement, s->setup.root) {
    bool is_value = vtc_is_hoisted(statement) && !vtc_part_has(statement, VTC_PART_IS_TYPE_ONLY);
    if (is_value && statement->kind != VTC_PART_IMPORT && statement->name.length)
      vtc_dict_enter(s->context, &hoisted, statement->name);
  }
  if (s->plain.root) vtc_log_names(s->context, s->plain.names);
  vtc_log_names(s->context, &s->imports);
  vtc_log_names(s->context, &hoisted);
}

bool vtc_compile_script_setup(vtc_script *script) {
  vtc_setup s = {.script = script,
                 .context = script->context,
                 .vue = {.ref = VTC_STR("ref"), .reactive = VTC_STR("reactive")}};
  if (script->settings.plain.units) s.plain = outline_of(script, script->settings.plain);
  s.setup = outline_of(script, script->settings.setup);
  if (script->fault.units) return false;
  if (s.plain.root) read_plain_statements(&s);
  read_setup_statements(&s);
  vtc_check_macro_scopes(&s);
  vtc_read_newer_macros(&s);
  if (script->fault.units) return false;

  vtc_typed_props props = vtc_read_typed_props(&s);
  vtc_typed_emits emits = vtc_read_typed_emits(&s);
  bind_names(&s, &props);
  if (script->fault.units) return false;
  vtc_log_bindings(s.context, &script->bindings, false);
  vtc_log_imports(&s);
  if (script->settings.default_name.length) log_module_names(&s);
  script->facts = vtc_facts_of_setup(&s.setup, &s.plain);
  // The options move to the top of the module, with any object that is made in them.
  if (s.options.call) script->facts &= ~(uint32_t)VTC_FACT_IS_STATELESS;
  vtc_put_setup_module(&s, &props, &emits);
  return true;
}
