#include "script/code/facts.h"

#include "script/code/default_export.h"

static bool imports_from_vue(const vtc_outline *module, vtc_str local, vtc_str exported) {
  VTC_EACH_PART(import, module->root) {
    if (import->kind != VTC_PART_IMPORT || !VTC_IS(import->name, "vue")) continue;
    VTC_EACH_PART(specifier, import) {
      if (vtc_equal(specifier->name, local)) return vtc_equal(specifier->other, exported);
    }
  }
  return false;
}

// No other code can hold such an object. Vue's defineComponent returns its argument.
static bool is_options_literal(const vtc_outline *module, const vtc_part *value) {
  if (vtc_part_is(value, VTC_PART_CALL) && vtc_part_is(value->first, VTC_PART_NAME) &&
      imports_from_vue(module, value->first->name, VTC_STR("defineComponent")))
    value = vtc_first_argument(value);
  return vtc_part_is(value, VTC_PART_OBJECT);
}

static bool is_inert(const vtc_outline *module) {
  const vtc_part *exported = vtc_default_export(module);
  VTC_EACH_PART(statement, module->root) {
    if (statement == exported ? !is_options_literal(module, vtc_default_value(module))
                              : vtc_part_has(statement, VTC_PART_HAS_EFFECT))
      return false;
  }
  return !module->first_await.units;
}

// The outline nests no deeper than the parser's limit.
static bool is_plain_data(const vtc_part *value) { // NOLINT(misc-no-recursion)
  if (value->kind == VTC_PART_METHOD || value->kind == VTC_PART_NAME) return true;
  if (value->kind != VTC_PART_PROPERTY && !vtc_is_fresh(value)) return false;
  VTC_EACH_PART(child, value) {
    if (value->kind != VTC_PART_FRESH && !is_plain_data(child)) return false;
  }
  return true;
}

static bool declares_only_strings(const vtc_part *variables) {
  VTC_EACH_PART(declarator, variables) {
    if (!vtc_part_is(declarator->last, VTC_PART_STRING)) return false;
  }
  return vtc_part_has(variables, VTC_PART_IS_CONST);
}

static bool keeps_no_state(const vtc_part *statement) {
  const vtc_part *declaration = vtc_without_export(statement);
  vtc_part_kind kind = declaration->kind;
  if (kind == VTC_PART_INTERFACE || kind == VTC_PART_ALIAS ||
      vtc_part_has(declaration, VTC_PART_IS_TYPE_ONLY))
    return true;
  if (declaration != statement) return false;
  if (kind == VTC_PART_VARIABLES) return declares_only_strings(declaration);
  return kind == VTC_PART_IMPORT || kind == VTC_PART_FUNCTION;
}

// Of an inert module.
static bool is_stateless(const vtc_outline *module) {
  const vtc_part *exported = vtc_default_export(module);
  VTC_EACH_PART(statement, module->root) {
    if (statement != exported && !keeps_no_state(statement)) return false;
  }
  if (!exported || !vtc_part_has(exported, VTC_PART_HAS_EFFECT)) return true;
  const vtc_part *value = vtc_default_value(module);
  return value->kind == VTC_PART_CALL && is_plain_data(vtc_first_argument(value));
}

static uint32_t facts_of_running(const vtc_outline *module) {
  if (!is_inert(module)) return 0;
  return VTC_FACT_IS_INERT | (is_stateless(module) ? VTC_FACT_IS_STATELESS : 0U);
}

static uint32_t facts_of_loading(const vtc_outline *module) {
  return (module->loading.uses_require ? VTC_FACT_CALLS_REQUIRE : 0U) |
         (module->loading.calls_import ? VTC_FACT_CALLS_IMPORT : 0U);
}

static bool imports_or_exports(const vtc_outline *module) {
  VTC_EACH_PART(statement, module->root) {
    vtc_part_kind kind = statement->kind;
    if (kind == VTC_PART_EXPORT || kind == VTC_PART_EXPORT_LIST || kind == VTC_PART_EXPORT_ALL) return true;
    if (kind == VTC_PART_IMPORT) return true;
  }
  return false;
}

uint32_t vtc_facts_of_plain(const vtc_outline *module) {
  if (module->error.units || module->is_partial) return 0;
  if (module->loading.uses_exports && !imports_or_exports(module))
    return facts_of_loading(module) | VTC_FACT_IS_COMMON_JS;
  return facts_of_loading(module) | facts_of_running(module) |
         (vtc_default_export(module) ? VTC_FACT_HAS_DEFAULT : 0U);
}

uint32_t vtc_facts_of_setup(const vtc_outline *setup, const vtc_outline *plain) {
  uint32_t running = plain->root ? facts_of_running(plain) : VTC_FACT_IS_INERT | VTC_FACT_IS_STATELESS;
  // The other statements move into setup().
  VTC_EACH_PART(statement, setup->root) {
    bool stays = statement->kind == VTC_PART_ENUM || statement->kind == VTC_PART_NAMESPACE ||
                 statement->kind == VTC_PART_IMPORT_ALIAS;
    if (stays && vtc_part_has(statement, VTC_PART_HAS_EFFECT)) running = 0;
  }
  return facts_of_loading(setup) | (plain->root ? facts_of_loading(plain) : 0) | running;
}
