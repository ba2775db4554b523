// Compiles a stylesheet: v-bind(), trimming and scoping.
#ifndef VTC_STYLE_COMPILE_H
#define VTC_STYLE_COMPILE_H

#include "style/style.h"

// Logs the code and perhaps its mappings, or else the first fault. `css` must lie in the given text.
void vtc_compile_style(vtc_context *c, uint32_t flags, vtc_style_settings settings, vtc_str css);

#endif
