// Cuts a list into selectors, and a selector into parts. What stands in brackets is passed over.
#ifndef VTC_CSS_SELECTORS_H
#define VTC_CSS_SELECTORS_H

#include "css/tokens.h"

typedef enum {
  VTC_CSS_SIMPLE, // a piece of a type, class, id, attribute, universal or nesting selector
  VTC_CSS_PSEUDO,
  VTC_CSS_DESCENDANT,
  VTC_CSS_COMBINATOR, // any other, with the white space around it
  VTC_CSS_MISPLACED,  // what no selector can hold
} vtc_css_part_kind;

typedef struct {
  vtc_css_part_kind kind;
  uint32_t start, end;
  vtc_str name;      // of a pseudo with its colons, or a combinator's sign
  vtc_str arguments; // of a pseudo; undefined without parentheses
} vtc_css_part;

// Where the selector that starts at `at` ends: at a comma, or the end of the list.
uint32_t vtc_css_selector_end(vtc_str list, uint32_t at);

// `at` must be inside the selector, which has no white space at its ends.
vtc_css_part vtc_css_part_at(vtc_str selector, uint32_t at);

#endif
