// The blocks of a .vue file that are not HTML, and so have no tags to count.
#ifndef VTC_COMPONENT_OPAQUE_H
#define VTC_COMPONENT_OPAQUE_H

#include "template/tree/attributes.h"

// Whether an end tag of that name stands at `at`, in a place where that of a block would.
bool vtc_ends_block(vtc_str source, uint32_t at, vtc_str name);

// Returns where the content of a block in another language ends, or the length of the source if it has no
// end.
uint32_t vtc_skip_opaque_block(vtc_template *t, const vtc_start_tag *tag, uint32_t at);

#endif
