// Confines selectors to a component, by adding its attribute.
#ifndef VTC_STYLE_SCOPE_H
#define VTC_STYLE_SCOPE_H

#include "style/style.h"

// What the rules around a rule match.
typedef enum {
  VTC_IN_ANY, // there are none, or one is global
  VTC_IN_OWN, // elements of the component, or what is inside them
  VTC_IN_DEEP // what is beyond the scope
} vtc_nesting;

// Replaces a rule's selectors, or sets the style's fault. Returns the nesting of the rules inside it.
vtc_nesting vtc_scope_selectors(vtc_style *s, vtc_str selectors, vtc_nesting outer);

#endif
