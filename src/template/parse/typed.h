// Takes the types out of a start tag and out of text, and reports typed code that is invalid.
#ifndef VTC_TEMPLATE_PARSE_TYPED_H
#define VTC_TEMPLATE_PARSE_TYPED_H

#include "template/tree/attributes.h"

vtc_start_tag vtc_untyped_tag(vtc_template *t, const vtc_start_tag *tag);
vtc_str vtc_untyped_text(vtc_template *t, vtc_str text, vtc_range range);

#endif
