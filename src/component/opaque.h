// The blocks of a .vue file that are not HTML, and so have no tags to count.
#ifndef VTC_COMPONENT_OPAQUE_H
#define VTC_COMPONENT_OPAQUE_H

#include "template/tree/attributes.h"

// Returns where the content of a block in another language ends, or `at` for any other block.
// Returns the length of the source if the block has no end.
uint32_t vtc_skip_opaque_block(vtc_template *t, const vtc_start_tag *tag, uint32_t at);

#endif
