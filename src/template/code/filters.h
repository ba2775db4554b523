// `value | name(arguments)`.
#ifndef VTC_TEMPLATE_CODE_FILTERS_H
#define VTC_TEMPLATE_CODE_FILTERS_H

#include "template/state/template.h"

// Returns the expression trimmed, with its filters turned into calls.
vtc_str vtc_apply_filters(vtc_template *t, vtc_str expression);

// The same for the value of a v-bind.
vtc_str vtc_compile_binding(vtc_template *t, vtc_str value);

#endif
