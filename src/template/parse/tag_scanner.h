// The inside of a tag: its name and its attributes.
#ifndef VTC_TEMPLATE_PARSE_TAG_SCANNER_H
#define VTC_TEMPLATE_PARSE_TAG_SCANNER_H

#include "template/state/template.h"

typedef struct {
  vtc_template *template;
  const bool *in_v_pre;
  vtc_vector attrs;      // of the latest start tag; reused
  uint32_t argument_end; // the result of the latest search for the end of a dynamic argument
  uint32_t ampersand;    // and of the latest search for "&"
} vtc_tag_scanner;

typedef enum { VTC_TAG_BROKEN, VTC_TAG_OPEN, VTC_TAG_SELF_CLOSED } vtc_tag_ending;

// Reads from the end of the name to the end of the start tag. A broken tag is consumed as far as it made
// sense.
vtc_tag_ending vtc_scan_attributes(vtc_tag_scanner *scanner, vtc_str tag, uint32_t *position);

#endif
