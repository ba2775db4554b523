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
  return facts_of_loading(module) | (is_inert(module) ? VTC_FACT_IS_INERT : 0U) |
         (vtc_default_export(module) ? VTC_FACT_HAS_DEFAULT : 0U);
}

uint32_t vtc_facts_of_setup(const vtc_outline *setup, const vtc_outline *plain) {
  bool has_effect = plain->root && !is_inert(plain);
  // The other statements move into setup().
  VTC_EACH_PART(statement, setup->root) {
    bool stays = statement->kind == VTC_PART_ENUM || statement->kind == VTC_PART_NAMESPACE ||
                 statement->kind == VTC_PART_IMPORT_ALIAS;
    has_effect |= stays && vtc_part_has(statement, VTC_PART_HAS_EFFECT);
  }
  return facts_of_loading(setup) | (plain->root ? facts_of_loading(plain) : 0) |
         (has_effect ? 0U : VTC_FACT_IS_INERT);
}
