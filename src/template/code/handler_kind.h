// What the value of a v-on is, which decides how it gets called.
#ifndef VTC_TEMPLATE_CODE_HANDLER_KIND_H
#define VTC_TEMPLATE_CODE_HANDLER_KIND_H

#include "template/state/template.h"

typedef enum {
  VTC_HANDLER_PATH,
  VTC_HANDLER_FUNCTION,
  VTC_HANDLER_CALL,
  VTC_HANDLER_STATEMENTS
} vtc_handler_kind;

vtc_handler_kind vtc_classify_handler(const vtc_template *t, vtc_str code);

// The kind according to the parser. May shorten `*code` to the part that is the handler.
vtc_handler_kind vtc_correct_handler(vtc_template *t, vtc_str *code, vtc_handler_kind kind, vtc_range range);

#endif
