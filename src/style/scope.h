// Confines selectors to a component, by adding its attribute.
#ifndef VTC_STYLE_SCOPE_H
#define VTC_STYLE_SCOPE_H

#include "style/style.h"

// Replaces a rule's selectors, or sets the style's fault. `is_in_deep` says that an outer rule has left the
// scope already. Returns whether all that this rule matches is beyond the scope too.
bool vtc_scope_selectors(vtc_style *s, vtc_str selectors, bool is_in_deep);

#endif
