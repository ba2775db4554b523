// Character references.
#ifndef VTC_HTML_ENTITIES_H
#define VTC_HTML_ENTITIES_H

#include "base/context.h"

// Every reference of the HTML standard.
vtc_str vtc_decode_text(vtc_context *c, vtc_str text);

typedef enum {
  VTC_MARKUP_REFERENCES = 1,    // &lt; &gt; &amp; &quot;
  VTC_APOSTROPHE_REFERENCE = 2, // &#39;
  VTC_BLANK_REFERENCES = 4,     // &#10; &#9;
} vtc_basic_references;

// Only those in a set of vtc_basic_references.
vtc_str vtc_decode_basic(vtc_context *c, vtc_str text, uint32_t references);

// As the HTML standard reads an attribute, where `?a&copy=1` holds no reference.
vtc_str vtc_decode_static_attribute(vtc_context *c, vtc_str value);

// Only references with their semicolon, as `a&&copy` is code.
vtc_str vtc_decode_code(vtc_context *c, vtc_str code);

#endif
