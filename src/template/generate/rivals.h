// Components that can take over each other's instance, as two branches of a chain have them in one place.
#ifndef VTC_TEMPLATE_GENERATE_RIVALS_H
#define VTC_TEMPLATE_GENERATE_RIVALS_H

#include "template/generate/generator.h"

// Whether Vue could hand the element's instance to another branch, or back, and not see that its slots
// differ.
bool vtc_has_rival(vtc_generator *g, const vtc_node *element);

#endif
