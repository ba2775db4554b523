// Props that a type declares.
#ifndef VTC_SCRIPT_SETUP_PROPS_H
#define VTC_SCRIPT_SETUP_PROPS_H

#include "script/setup/macro_types.h"

typedef struct {
  vtc_constructors constructors;
  bool is_required;
  vtc_str place; // undefined in the full reading
} vtc_typed_prop;

typedef struct {
  vtc_dict by_name;     // to a vtc_typed_prop
  vtc_dict defaults;    // to a property or a method; empty unless all of their keys are known
  const vtc_part *body; // in Vue's reading; NULL in the full one
  bool has_dynamic_defaults;
} vtc_typed_props;

vtc_typed_props vtc_read_typed_props(vtc_setup *s);

static inline bool vtc_merges_defaults(const vtc_typed_props *props) {
  return props->has_dynamic_defaults && props->by_name.entries.count;
}

// props_writer.c: the option, if there is a prop; and the type of the props inside setup().
void vtc_put_typed_props(const vtc_setup *s, const vtc_typed_props *props);
void vtc_put_props_type(const vtc_setup *s, const vtc_typed_props *props);

// Whether Vue takes a member of a type for a prop. It also does `[name]`.
static inline bool vtc_is_prop_to_vue(const vtc_part *member) {
  if (vtc_has_bare_key(member)) return true;
  return (member->kind == VTC_PART_PROPERTY || member->kind == VTC_PART_METHOD) &&
         vtc_part_has(member, VTC_PART_IS_COMPUTED) && member->first->kind == VTC_PART_REFERENCE &&
         !member->first->first;
}

#endif
