// Compiles a stylesheet: v-bind(), trimming and scoping.
#ifndef VTC_STYLE_COMPILE_H
#define VTC_STYLE_COMPILE_H

#include "style/style.h"

// Compiles the given text. Returns false after a fault, which it logs.
bool vtc_compile_style(vtc_buffer *out, uint32_t flags, vtc_style_settings settings);

#endif
