// When a component that gets scoped slots has to render again with its parent.
#ifndef VTC_TEMPLATE_GENERATE_SLOT_UPDATES_H
#define VTC_TEMPLATE_GENERATE_SLOT_UPDATES_H

#include "template/generate/generator.h"

typedef enum { VTC_NEVER, VTC_WHEN_CODE_DIFFERS, VTC_ALWAYS } vtc_update_rule;

vtc_update_rule vtc_update_rule_of(vtc_generator *g, vtc_node *element);

#endif
