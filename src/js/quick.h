// A short cut in front of the JavaScript parser, for callers that do not need the shape of the code.
#ifndef VTC_JS_QUICK_H
#define VTC_JS_QUICK_H

#include "js/syntax.h"

// If this returns true, the code is valid and `source->uses` is filled as vtc_parse_js would fill it.
bool vtc_accept_quickly(vtc_context *c, const vtc_js_source *source);

#endif
