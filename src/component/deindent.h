// The indentation of a block.
#ifndef VTC_COMPONENT_DEINDENT_H
#define VTC_COMPONENT_DEINDENT_H

#include "base/buffer.h"

// Writes the text without the indentation that all its lines share, and with LF for line ends. Returns false,
// and writes nothing, if the text is to stay as it is. `*lost` gets the width of that indentation.
bool vtc_put_deindented(vtc_buffer *out, vtc_str text, uint32_t *lost);

#endif
