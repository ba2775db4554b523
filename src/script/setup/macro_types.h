// The two readings of a macro's type argument. Vue's looks no further than the top of the two scripts. By
// default it is kept wherever it succeeds and acts as the full one does.
#ifndef VTC_SCRIPT_SETUP_MACRO_TYPES_H
#define VTC_SCRIPT_SETUP_MACRO_TYPES_H

#include "script/setup/setup.h"
#include "script/types/types.h"

// The members, or with `allows_function` the function type, that Vue finds for it. NULL if Vue refuses it.
const vtc_part *vtc_body_as_vue(const vtc_setup *s, const vtc_part *type, bool allows_function);

// The constructors that Vue gives each type which <script setup> declares.
vtc_dict vtc_declared_as_vue(const vtc_setup *s);
vtc_constructors vtc_constructors_as_vue(const vtc_dict *declared, const vtc_part *type);

vtc_types *vtc_types_of(vtc_setup *s);
void vtc_refuse_type(vtc_setup *s, vtc_str macro, const vtc_part *type, const vtc_type *unresolved);

#endif
