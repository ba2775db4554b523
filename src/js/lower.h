// The edits that take render code towards ES5. They turn "?." and "??", which Bublé does not know, into
// conditionals, and leave a line feed as the only line end. If Bublé is needed for the rest, they also fence
// what it would garble.
#ifndef VTC_JS_LOWER_H
#define VTC_JS_LOWER_H

#include "base/context.h"

// Logs the edits of the given text, and whether Bublé is needed; or else why the text cannot be lowered.
void vtc_log_lowering(vtc_context *c);

#endif
