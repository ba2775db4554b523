// What is known of <script setup> and of the plain script beside it, once both are read.
#ifndef VTC_SCRIPT_SETUP_SETUP_H
#define VTC_SCRIPT_SETUP_SETUP_H

#include "script/code/bindings.h"
#include "script/state/script.h"

typedef struct {
  const vtc_part *specifier; // the first that gives the name
  vtc_str module;
  bool is_type, is_from_setup, is_used;
} vtc_import;

typedef struct {
  const vtc_part *call;   // NULL if there is none; for props, withDefaults() if that is around it
  const vtc_part *value;  // its argument
  const vtc_part *type;   // its type argument
  const vtc_part *target; // what its result is assigned to
} vtc_macro;

typedef struct {
  vtc_script *script;
  vtc_context *context;
  vtc_outline plain, setup; // without a plain script, that one's root is NULL
  vtc_dict imports;         // to a vtc_import
  vtc_vue_names vue;
  vtc_vector plain_bindings, setup_bindings; // of vtc_bound_name
  vtc_macro props, emits, expose;
  vtc_macro options, slots; // Vue 3's, if they are made to work
  const vtc_part *defaults;
  struct vtc_types *types; // opened on first use
} vtc_setup;

// Whether a statement has to stand at the top of the module.
static inline bool vtc_is_hoisted(const vtc_part *statement) {
  switch (statement->kind) {
    case VTC_PART_STATEMENT:
    case VTC_PART_CLASS: return false;
    case VTC_PART_VARIABLES:
    case VTC_PART_FUNCTION: return vtc_part_has(statement, VTC_PART_IS_TYPE_ONLY);
    default: return true;
  }
}

static inline bool vtc_is_lone_expression(const vtc_part *statement) {
  const vtc_part *first = statement->first;
  return statement->kind == VTC_PART_STATEMENT && first && !first->next &&
         first->text.units == statement->text.units;
}

// imports.c
void vtc_read_import(vtc_setup *s, const vtc_part *import, bool is_from_setup);
void vtc_bind_imports(vtc_setup *s, const vtc_dict *css_names);
void vtc_log_imports(const vtc_setup *s);

// Writes an import of <script setup>, without the macros and without what the plain script has imported.
void vtc_put_import(const vtc_setup *s, const vtc_part *import);

// macros.c
void vtc_read_macros(vtc_setup *s, const vtc_part *statement);
void vtc_check_macro_scopes(vtc_setup *s);

// The first of `locals`, the variables of setup(), that an argument of a macro uses. NULL if there is none.
const vtc_use *vtc_first_local_in(vtc_setup *s, const vtc_part *argument, const vtc_dict *locals);
vtc_dict vtc_locals_of(const vtc_setup *s);

// newer_macros.c
void vtc_read_newer_macros(vtc_setup *s);

// body.c
void vtc_put_hoisted_statements(const vtc_setup *s);
void vtc_put_setup_statements(const vtc_setup *s);
vtc_str vtc_expose_name(const vtc_setup *s);

#endif
