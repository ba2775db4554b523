// Finds a module's default export, and turns it into a variable.
#ifndef VTC_SCRIPT_CODE_DEFAULT_EXPORT_H
#define VTC_SCRIPT_CODE_DEFAULT_EXPORT_H

#include "js/outline.h"

// The statement that has it, or NULL.
const vtc_part *vtc_default_export(const vtc_outline *module);

// What follows `export default`, or NULL.
const vtc_part *vtc_default_value(const vtc_outline *module);

// Writes the module with its default export declared as `name`, and keeps its lines.
// Returns whether it had one.
bool vtc_put_with_named_default(vtc_buffer *out, const vtc_outline *module, vtc_str name);

// The same, but a module without a default export gets an empty object.
void vtc_put_with_default_as(vtc_buffer *out, const vtc_outline *module, vtc_str name);

#endif
