// TypeScript in a template. Types are erased as the code is first met, so that every later decision, such as
// // whether a handler is a function or where a filter begins, is made on plain JavaScript.
#ifndef VTC_TEMPLATE_CODE_TYPES_H
#define VTC_TEMPLATE_CODE_TYPES_H

#include "js/erase.h"
#include "template/state/template.h"

static inline bool vtc_is_typed(const vtc_template *t) {
  return vtc_flag_on(t, VTC_FLAG_TYPESCRIPT);
}

// An expression, which may have filters.
vtc_erasure vtc_erase_from_expression(vtc_template *t, vtc_str code);

// The value of any attribute. One that holds no code stays as it is.
vtc_erasure vtc_erase_from_attribute(vtc_template *t, vtc_str name, vtc_str value);

#endif
