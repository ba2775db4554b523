// What depends on the JavaScript engine's version. These ask it only when they must.
#ifndef VTC_HOST_ENGINE_H
#define VTC_HOST_ENGINE_H

#include "base/context.h"

vtc_str vtc_lower_case(vtc_context *c, vtc_str s);
vtc_str vtc_hyphenate(vtc_context *c, vtc_str s);
bool vtc_is_identifier(vtc_context *c, vtc_str name);
bool vtc_is_regexp(vtc_context *c, vtc_str pattern, vtc_str flags);

#endif
