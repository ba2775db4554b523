#include "script/plain.h"

#include "base/buffer.h"
#include "script/code/bindings.h"
#include "script/code/css_variables.h"
#include "script/code/default_export.h"
#include "script/code/facts.h"

// For code that its own dialect refuses. Flow, for one, mostly reads as TypeScript.
static vtc_outline outline_somehow(const vtc_script *s) {
  static const uint32_t DIALECTS[] = {VTC_DIALECT_TYPES | VTC_DIALECT_JSX, VTC_DIALECT_TYPES};
  for (uint32_t i = 0; i < VTC_COUNT(DIALECTS); i++) {
    if (DIALECTS[i] == s->settings.dialect) continue;
    vtc_outline module = vtc_outline_module(s->context, s->settings.plain, DIALECTS[i]);
    if (!module.error.units) return module;
  }
  return vtc_outline_exports(s->context, s->settings.plain);
}

// Vue passes over all the variables if one is not valid, and the build goes on.
static bool sets_css_variables(const vtc_script *s) {
  if (s->settings.variables.count == 0) return false;
  vtc_script trial = *s;
  trial.fault = VTC_UNDEFINED;
  vtc_check_css_variables(&trial, &(vtc_dict){0});
  if (trial.fault.units) {
    vtc_script_tip(s, VTC_SCRIPT_IDLE_CSS_VARIABLES, vtc_slice(s->settings.plain, 0, 0), trial.fault);
    return false;
  }
  return !s->settings.is_lang_js ||
         vtc_script_corrects(s, VTC_FIX_CSS_VARIABLES, vtc_slice(s->settings.plain, 0, 0));
}

static bool is_constructor(const vtc_part *value) {
  if (!vtc_part_is(value, VTC_PART_CALL)) return vtc_part_is(value, VTC_PART_CLASS);
  const vtc_str ending = VTC_STR(".extend");
  vtc_str callee = value->first->text;
  return vtc_has_at(callee, callee.length - ending.length, ending);
}

// Vue adds setup() to the export itself, where a constructor does not look for it.
static bool may_be_constructor(const vtc_script *s, const vtc_outline *module) {
  const vtc_part *exported = vtc_default_export(module), *value = vtc_default_value(module);
  if (!exported || vtc_part_is(value, VTC_PART_OBJECT) || vtc_is_call_of(value, VTC_STR("defineComponent")))
    return false;
  if (!is_constructor(value)) return s->flags & VTC_FLAG_MENDS_FAULTS;
  return vtc_script_corrects(s, VTC_FIX_CONSTRUCTOR_VARIABLES, vtc_slice(value->text, 0, 0));
}

static void put_with_css_variables(const vtc_script *s, const vtc_outline *module) {
  vtc_put_with_default_as(s->out, module, VTC_OWN_DEFAULT);
  VTC_PUT(s->out, "\nimport { useCssVars as _useCssVars } from 'vue'\nconst __injectCSSVars__ = () => {\n");
  vtc_put_css_variables(s, NULL);
  VTC_PUT(s->out, "}\n");
  vtc_str options = VTC_OWN_DEFAULT;
  if (may_be_constructor(s, module)) {
    options = VTC_STR("__options__");
    VTC_FORMAT(s->out, "const %0 = typeof %1 === 'function' ? %2.options : %1\n", options, VTC_OWN_DEFAULT,
               s->flags & VTC_FLAG_TYPESCRIPT ? VTC_STR("(__default__ as any)") : VTC_OWN_DEFAULT);
  }
  VTC_FORMAT(s->out,
             "const __setup__ = %0.setup\n"
             "%0.setup = __setup__\n"
             "  ? (props, ctx) => { __injectCSSVars__(); return __setup__(props, ctx) }\n"
             "  : __injectCSSVars__\n",
             options);
  vtc_open_default_export(s);
  vtc_put_fixed(s->out, VTC_OWN_DEFAULT);
}

bool vtc_compile_plain_script(vtc_script *s) {
  vtc_str name = s->settings.default_name;
  vtc_outline module = vtc_outline_module(s->context, s->settings.plain, s->settings.dialect);
  if (module.error.units) {
    VTC_REFUSE(s, VTC_SCRIPT_SYNTAX, module.error_place, module.error);
  } else if (!s->settings.is_lang_js && !s->settings.skips_plain_bindings) {
    vtc_log_bindings(s->context, &s->bindings,
                     vtc_bind_options(s->context, &s->bindings, vtc_default_value(&module)));
  }
  if (name.length) s->facts = vtc_facts_of_plain(&module);
  bool has_variables = sets_css_variables(s);
  if (!has_variables && !name.length) {
    if (s->out->tracks_origins) vtc_put(s->out, s->settings.plain);
    return s->out->tracks_origins;
  }
  if (module.error.units) module = outline_somehow(s);
  if (name.length) vtc_log_names(s->context, module.names);
  if (has_variables) {
    put_with_css_variables(s, &module);
  } else {
    vtc_put_with_default_as(s->out, &module, name);
  }
  return true;
}

void vtc_rewrite_plain_default(vtc_script *s) {
  vtc_outline module = vtc_outline_module(s->context, s->settings.plain, s->settings.dialect);
  if (module.error.units) module = outline_somehow(s);
  vtc_put_with_default_as(s->out, &module, s->settings.default_name);
}
