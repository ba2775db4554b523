// `{{ expression }}` in text.
#ifndef VTC_PARSE_INTERPOLATION_H
#define VTC_PARSE_INTERPOLATION_H

#include "tree/node.h"

static inline vtc_str vtc_open_delimiter(const vtc_context *c) {
  return c->settings.open_delimiter.units ? c->settings.open_delimiter : VTC_STR("{{");
}

static inline vtc_str vtc_close_delimiter(const vtc_context *c) {
  return c->settings.close_delimiter.units ? c->settings.close_delimiter : VTC_STR("}}");
}

typedef struct {
  uint32_t start, end; // with the delimiters
  vtc_str body;
  uint32_t failed_up_to;
} vtc_interpolation;

// Finds the one after `found`, which starts as all zeros.
bool vtc_next_interpolation(vtc_context *c, vtc_str text, vtc_interpolation *found);

// Returns the code that joins the text's parts, or undefined if it has no interpolation.
// Logs the parts, for the text node that the caller appends next.
vtc_str vtc_compile_text(vtc_context *c, vtc_str text);

bool vtc_has_interpolation(vtc_context *c, vtc_str text);

// Whether the text between two delimiters, as it is written, is valid code.
bool vtc_is_valid_body(vtc_context *c, vtc_str body);

// With VTC_FLAG_NARROW_RANGES, the range of the first invalid interpolation of a text. Otherwise `whole`.
vtc_range vtc_narrow_to_fault(vtc_context *c, const vtc_node *node, vtc_range whole);

#endif
