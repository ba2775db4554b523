// Turns v-bind() into the custom property that the component's script sets.
#ifndef VTC_STYLE_VARIABLES_H
#define VTC_STYLE_VARIABLES_H

#include "style/style.h"

bool vtc_may_bind(vtc_str css);

// As in the script's search for them, a v-bind() inside a string counts.
vtc_str vtc_bind_variables(const vtc_style *s, vtc_str value);

// Logs the expression of each v-bind() in a style as it is written, which may be in Sass, Less or Stylus.
void vtc_log_variables(vtc_context *c, vtc_str source, bool has_line_comments);

#endif
