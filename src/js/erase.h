// From TypeScript to JavaScript, for code whose types can simply be left out.
#ifndef VTC_JS_ERASE_H
#define VTC_JS_ERASE_H

#include "js/syntax.h"

typedef struct {
  vtc_str code;   // that of the source if there is an error, or nothing to erase
  vtc_str error;  // undefined if the code is accepted
  bool has_types; // before the error, if there is one
} vtc_erasure;

// Fills in `uses` and `is_typed` itself.
vtc_erasure vtc_erase_types(vtc_context *c, vtc_js_source source);

#endif
