// `{{ expression }}` in text.
#ifndef VTC_TEMPLATE_CODE_INTERPOLATION_H
#define VTC_TEMPLATE_CODE_INTERPOLATION_H

#include "template/state/template.h"

typedef struct {
  uint32_t start, end; // with the delimiters
  vtc_str body;
  uint32_t failed_up_to;
} vtc_interpolation;

// Finds the one after `found`, which starts as all zeros.
bool vtc_next_interpolation(vtc_template *t, vtc_str text, vtc_interpolation *found);

bool vtc_has_interpolation(vtc_template *t, vtc_str text);

#endif
