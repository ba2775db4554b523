// `value | name(arguments)`.
#ifndef VTC_PARSE_FILTERS_H
#define VTC_PARSE_FILTERS_H

#include "base/context.h"

// Returns the expression trimmed, with its filters turned into calls.
vtc_str vtc_apply_filters(vtc_context *c, vtc_str expression);

#endif
