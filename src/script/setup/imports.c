// The imports of both scripts.
#include "host/journal.h"
#include "rewrite/copier.h"
#include "script/setup/setup.h"

static vtc_import *import_at(const vtc_setup *s, uint32_t index) {
  return VTC_ITEMS(s->imports.entries, vtc_entry)[index].value.pointer;
}

static bool is_macro(vtc_str name) {
  return VTC_IS(name, "defineProps") || VTC_IS(name, "defineEmits") || VTC_IS(name, "defineExpose");
}

static void add_import(vtc_setup *s, const vtc_part *import, const vtc_part *specifier, bool is_from_setup) {
  vtc_entry *entry = vtc_dict_enter(s->context, &s->imports, specifier->name);
  const vtc_import *known = entry->value.pointer;
  if (known) {
    if (!vtc_equal(known->module, import->name) || !vtc_equal(known->specifier->other, specifier->other))
      VTC_REFUSE(s->script, VTC_SCRIPT_IMPORT_CONFLICT, specifier->text, specifier->name);
    return;
  }
  vtc_import *added = entry->value.pointer = vtc_alloc(s->context, sizeof *added);
  *added = (vtc_import){.specifier = specifier,
                        .module = import->name,
                        .is_type = (import->flags | specifier->flags) & VTC_PART_IS_TYPE_ONLY,
                        .is_from_setup = is_from_setup};
}

void vtc_read_import(vtc_setup *s, const vtc_part *import, bool is_from_setup) {
  bool is_vue = VTC_IS(import->name, "vue");
  VTC_EACH_PART(specifier, import) {
    if (is_vue && VTC_IS(specifier->other, "ref")) s->vue.ref = specifier->name;
    if (is_vue && VTC_IS(specifier->other, "reactive")) s->vue.reactive = specifier->name;
    if (is_vue && is_from_setup && is_macro(specifier->other)) {
      vtc_log(s->context, VTC_OP_MACRO_IMPORT);
      vtc_log_string(s->context, specifier->other);
    } else {
      add_import(s, import, specifier, is_from_setup);
    }
  }
}

// Vue takes a namespace in the plain script, and a name in quotes, for the default.
static vtc_str imported_name(const vtc_import *import) {
  uint32_t unknown = VTC_PART_IS_QUOTED | (import->is_from_setup ? 0U : VTC_PART_IS_NAMESPACE);
  return vtc_part_has(import->specifier, unknown) ? VTC_STR("default") : import->specifier->other;
}

static bool is_never_a_ref(const vtc_import *import) {
  const vtc_str extension = VTC_STR(".vue");
  vtc_str imported = imported_name(import), module = import->module;
  return VTC_IS(imported, "*") || VTC_IS(module, "vue") ||
         (VTC_IS(imported, "default") && vtc_has_at(module, module.length - extension.length, extension));
}

void vtc_bind_imports(vtc_setup *s, const vtc_dict *css_names) {
  const vtc_dict *template_names = s->script->settings.template_names;
  for (uint32_t i = 0; i < s->imports.entries.count; i++) {
    vtc_import *import = import_at(s, i);
    vtc_str name = import->specifier->name;
    import->is_used =
        !template_names || vtc_dict_find(template_names, name) || vtc_dict_find(css_names, name);
    if (!import->is_type)
      vtc_bind_name(s->context, &s->script->bindings, name,
                    is_never_a_ref(import) ? VTC_BINDING_CONST : VTC_BINDING_MAYBE_REF);
  }
}

void vtc_log_imports(const vtc_setup *s) {
  vtc_context *c = s->context;
  for (uint32_t i = 0; i < s->imports.entries.count; i++) {
    const vtc_import *import = import_at(s, i);
    vtc_log(c, VTC_OP_IMPORT);
    vtc_log_string(c, import->specifier->name);
    vtc_log(c, import->is_type);
    vtc_log_string(c, imported_name(import));
    vtc_log_string(c, import->module);
    vtc_log(c, import->is_from_setup);
    vtc_log(c, import->is_used);
  }
}

static bool is_kept(const vtc_setup *s, const vtc_part *specifier) {
  const vtc_entry *entry = vtc_dict_find(&s->imports, specifier->name);
  return entry && ((const vtc_import *)entry->value.pointer)->specifier == specifier;
}

void vtc_put_import(const vtc_setup *s, const vtc_part *import) {
  bool keeps_any = import->first == NULL;
  VTC_EACH_PART(specifier, import) keeps_any |= is_kept(s, specifier);
  if (!keeps_any) return;
  vtc_copier copier = {.out = s->script->out, .rest = import->text};
  VTC_EACH_PART(specifier, import) {
    if (is_kept(s, specifier)) continue;
    // A namespace comes last, after a default and its comma.
    vtc_leave_out(&copier, vtc_part_has(specifier, VTC_PART_IS_NAMESPACE)
                               ? vtc_between(vtc_end_of(import->first->text), vtc_end_of(specifier->text))
                               : vtc_with_next(s->context, import->text, specifier->text, ','));
  }
  vtc_copy_rest(&copier);
}
