// Character references.
#ifndef VTC_PARSE_ENTITIES_H
#define VTC_PARSE_ENTITIES_H

#include "base/context.h"

// Every reference of the HTML standard.
vtc_str vtc_decode_text(vtc_context *c, vtc_str text);

// The five that Vue knows in an attribute, and the two for line feed and tab if `with_newlines`.
vtc_str vtc_decode_attribute(vtc_context *c, vtc_str value, bool with_newlines);

// As the HTML standard reads an attribute, where `?a&copy=1` holds no reference.
vtc_str vtc_decode_static_attribute(vtc_context *c, vtc_str value);

// Only references with their semicolon, as `a&&copy` is code.
vtc_str vtc_decode_code(vtc_context *c, vtc_str code);

#endif
