// What the value of a v-on is, which decides how it gets called.
#ifndef VTC_GENERATE_HANDLER_KIND_H
#define VTC_GENERATE_HANDLER_KIND_H

#include "base/context.h"

typedef enum {
  VTC_HANDLER_PATH,
  VTC_HANDLER_FUNCTION,
  VTC_HANDLER_CALL,
  VTC_HANDLER_STATEMENTS
} vtc_handler_kind;

vtc_handler_kind vtc_classify_handler(const vtc_context *c, vtc_str code);

#endif
