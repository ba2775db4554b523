// Events that a type declares: by the first parameter of each call signature, or as keys with tuples.
#ifndef VTC_SCRIPT_SETUP_EMITS_H
#define VTC_SCRIPT_SETUP_EMITS_H

#include "script/setup/macro_types.h"

typedef struct {
  vtc_dict names;
  const vtc_part *type; // what `emit` is declared with
  bool has_keys;
} vtc_typed_emits;

vtc_typed_emits vtc_read_typed_emits(vtc_setup *s);

// The option, if there is an event; and the type of `emit`.
void vtc_put_typed_emits(const vtc_setup *s, const vtc_typed_emits *emits);
void vtc_put_emit_type(const vtc_setup *s, const vtc_typed_emits *emits);

#endif
