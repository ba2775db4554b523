// Text between tags: whitespace, references and interpolation.
#ifndef VTC_TEMPLATE_PARSE_TEXT_H
#define VTC_TEMPLATE_PARSE_TEXT_H

#include "template/tree/node.h"

typedef struct {
  bool in_pre;   // whitespace is kept
  bool in_v_pre; // nothing is compiled
} vtc_text_mode;

void vtc_add_text(vtc_template *t, vtc_node *parent, vtc_text_spec *spec, vtc_text_mode mode);

void vtc_trim_trailing_space(vtc_template *t, vtc_node *element);

#endif
