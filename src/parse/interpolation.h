// `{{ expression }}` in text.
#ifndef VTC_PARSE_INTERPOLATION_H
#define VTC_PARSE_INTERPOLATION_H

#include "base/context.h"

// Returns the code that joins the text's parts, or undefined if it has no interpolation.
// Logs the parts, for the text node that the caller appends next.
vtc_str vtc_compile_text(vtc_context *c, vtc_str text);

bool vtc_has_interpolation(const vtc_context *c, vtc_str text);

#endif
