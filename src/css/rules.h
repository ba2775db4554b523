// Walks a stylesheet item by item, without a tree and without recursion. It takes what PostCSS takes: a
// declaration or a rule may stand anywhere, and whatever comes before a "{" is a selector.
#ifndef VTC_CSS_RULES_H
#define VTC_CSS_RULES_H

#include "base/context.h"
#include "css/tokens.h"

typedef enum { VTC_CSS_RULE, VTC_CSS_AT_RULE, VTC_CSS_DECLARATION, VTC_CSS_BLOCK_END } vtc_css_item_kind;

// All strings are slices of the stylesheet.
typedef struct {
  vtc_css_item_kind kind;
  bool opens_block;
  vtc_str gap;  // the white space and stray semicolons just before the item
  vtc_str name; // of an at-rule or a property; empty after some hacks
  vtc_str text; // the selectors or the prelude, without blanks around them, or all that follows the colon
} vtc_css_item;

typedef struct {
  vtc_context *context;
  vtc_str css;
  uint32_t at;
  vtc_vector blocks;  // the open ones
  vtc_vector closers; // of the open brackets of one item
  bool follows_rule;
  vtc_css_fault fault;
} vtc_css_walk;

vtc_css_walk vtc_walk_css(vtc_context *c, vtc_str css);

// Returns false at the end of the stylesheet, or at its first fault.
bool vtc_next_css_item(vtc_css_walk *w, vtc_css_item *item);

#endif
