// The text of selectors, preludes and values.
#ifndef VTC_CSS_VALUES_H
#define VTC_CSS_VALUES_H

#include "base/context.h"

// Drops each comment but those that alone keep two tokens apart.
vtc_str vtc_without_css_comments(vtc_context *c, vtc_str css);

// Drops every comment of a stylesheet that a preprocessor may yet have to read.
vtc_str vtc_without_source_comments(vtc_context *c, vtc_str source, bool has_line_comments);

// Cuts off a final `!important`, and the white space before it.
vtc_str vtc_without_priority(vtc_str value);

#endif
