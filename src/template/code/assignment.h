// The code with which v-model and .sync write to their target.
#ifndef VTC_TEMPLATE_CODE_ASSIGNMENT_H
#define VTC_TEMPLATE_CODE_ASSIGNMENT_H

#include "template/state/template.h"

vtc_str vtc_assignment(vtc_template *t, vtc_str target, vtc_str value);

#endif
