// What follows from the text of a component as a whole.
#ifndef VTC_COMPONENT_IDENTITY_H
#define VTC_COMPONENT_IDENTITY_H

#include "base/context.h"

typedef struct {
  vtc_str path; // undefined if no id is wanted
  bool covers_source;
} vtc_scope_settings;

// Logs the scope id that vue-loader gives it, and how many "$" must follow "_sfc_" for that to occur nowhere.
void vtc_log_identity(vtc_context *c, vtc_scope_settings scope);

#endif
