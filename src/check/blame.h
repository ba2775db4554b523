// Finds the word that the reference's messages blame for a bad expression. Each returns undefined if there is
// none.
#ifndef VTC_CHECK_BLAME_H
#define VTC_CHECK_BLAME_H

#include "base/context.h"

vtc_str vtc_find_keyword(vtc_context *c, vtc_str code);

// Such as `delete(item)`.
vtc_str vtc_find_operator_call(vtc_context *c, vtc_str code);

#endif
