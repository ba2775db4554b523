// The corrections of text that holds interpolations.
#ifndef VTC_TEMPLATE_PARSE_TEXT_CODE_H
#define VTC_TEMPLATE_PARSE_TEXT_CODE_H

#include "template/state/template.h"

// Decodes text, and treats the code in it as code. `decoded` is the reference's reading.
vtc_str vtc_correct_text(vtc_template *t, vtc_str text, vtc_str decoded);

// Condenses text, but not the literals of the code in it. `condensed` is the reference's reading.
vtc_str vtc_correct_condensed(vtc_template *t, vtc_str text, vtc_str condensed);

#endif
