// The name of the custom property for a v-bind(), on which a component's script and styles must agree.
#ifndef VTC_STYLE_VARIABLE_NAME_H
#define VTC_STYLE_VARIABLE_NAME_H

#include "base/dict.h"

typedef struct {
  vtc_str short_id;
  bool is_development;
  // Both are empty under Vue's reading.
  vtc_dict expressions;
  vtc_dict owners; // for each readable name, the last expression that has it
} vtc_variable_names;

// `expressions` is a vector of vtc_str: all those of the component.
vtc_variable_names vtc_variable_names_of(vtc_context *c, uint32_t flags, vtc_str short_id,
                                         vtc_vector expressions);

typedef struct {
  vtc_str text;    // without the leading "--": readable in development, else a hash
  bool is_mended;  // Vue would give it the name of a later expression
  bool is_unknown; // to the component, as far as development can tell
} vtc_variable_name;

vtc_variable_name vtc_name_variable(vtc_context *c, const vtc_variable_names *names, vtc_str expression);

#endif
