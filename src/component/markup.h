// A short cut through a block of HTML, of which a split needs only the end.
#ifndef VTC_COMPONENT_MARKUP_H
#define VTC_COMPONENT_MARKUP_H

#include "base/str.h"

// Returns the offset of the end tag of the element `name`, whose content starts at `at`, as the tokenizer
// would find it without corrections. Returns `at` if the content has a fault or anything unusual.
uint32_t vtc_skip_usual_markup(vtc_str source, vtc_str name, uint32_t at);

#endif
