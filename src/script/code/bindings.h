// What kind of thing each name is, for the template's compiler.
#ifndef VTC_SCRIPT_CODE_BINDINGS_H
#define VTC_SCRIPT_CODE_BINDINGS_H

#include "base/arena.h"
#include "js/outline.h"

// The names under which a script has imported these from Vue.
typedef struct {
  vtc_str ref, reactive;
} vtc_vue_names;

// An item of a list of bindings. A name may come again, and then keeps its first place and takes its last
// kind.
typedef struct {
  vtc_str name;
  vtc_binding kind;
  vtc_str place; // of a variable. Its name may be a copy, with the escapes decoded
} vtc_bound_name;

static inline void vtc_bind_name(vtc_context *c, vtc_vector *bindings, vtc_str name, vtc_binding kind) {
  VTC_PUSH(c, *bindings, vtc_bound_name) = (vtc_bound_name){.name = name, .kind = kind};
}

// Binds the keys of an object literal, or the strings of an array.
void vtc_bind_keys(vtc_context *c, vtc_vector *bindings, const vtc_part *value, vtc_binding kind);

// Binds what the default export declares. Returns whether that is an object literal.
bool vtc_bind_options(vtc_context *c, vtc_vector *bindings, const vtc_part *exported);

// Binds the variables, the function, the class or the enum that a statement declares, if any.
void vtc_bind_declaration(vtc_context *c, vtc_vector *bindings, const vtc_part *statement, vtc_vue_names vue);

vtc_dict vtc_kinds_by_name(vtc_context *c, const vtc_vector *bindings);

void vtc_log_bindings(vtc_context *c, const vtc_vector *bindings, bool are_options);

#endif
