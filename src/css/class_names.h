// The classes that the selectors of a stylesheet name.
#ifndef VTC_CSS_CLASS_NAMES_H
#define VTC_CSS_CLASS_NAMES_H

#include "base/dict.h"

// They are the keys, with their escapes decoded. The search ends at a fault.
vtc_dict vtc_class_names(vtc_context *c, vtc_str css);

#endif
