// The declarations of a style attribute.
#ifndef VTC_CSS_DECLARATIONS_H
#define VTC_CSS_DECLARATIONS_H

#include "base/dict.h"

// Maps each property to its value.
vtc_dict vtc_split_css(vtc_context *c, vtc_str css);

#endif
