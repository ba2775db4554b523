// Finds the word that the reference's messages blame for a bad expression. Each returns undefined if there is
// none.
#ifndef VTC_TEMPLATE_CHECK_BLAME_H
#define VTC_TEMPLATE_CHECK_BLAME_H

#include "template/state/template.h"

vtc_str vtc_find_keyword(vtc_template *t, vtc_str code);

// Such as `delete(item)`.
vtc_str vtc_find_operator_call(vtc_template *t, vtc_str code);

// What the author of a valid handler wants with such a call.
typedef enum { VTC_OPERATOR_MEANT, VTC_EITHER_MEANT, VTC_METHOD_MEANT } vtc_operator_use;
vtc_operator_use vtc_judge_operator_call(vtc_template *t, vtc_str handler);

#endif
