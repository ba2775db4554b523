// What a check has to know of a module, to tell which names, props and slots its components have.
//
// The entry SURVEY is a list of nodes, as in values.h, and END. Code that is not valid has none.
//
//   LOCAL        A variable of the module.
//   IMPORT       Its name; two STRING: the module, and the name that it takes, which may be "*".
//   EXPORT       Its name; its value, which may be an IMPORT.
//   EXPORT_ALL   The module.
//
// These may stand anywhere in the code:
//
//   ASSIGNMENT   The target; the value, if that is `this` or the target is an export. A declared one is a
//   LOCAL. CALL         One of a function that may add names, such as Vue.mixin() and Object.assign(). MEMBER
//   A use of $slots or $scopedSlots, with the key that is taken from it, if one is. NAME         A variable
//   of such a name, or `slots`.
#ifndef VTC_SCRIPT_SURVEY_SURVEY_H
#define VTC_SCRIPT_SURVEY_SURVEY_H

#include "base/context.h"

// `dialect` is a set of vtc_dialect.
void vtc_log_survey(vtc_context *c, vtc_str code, uint32_t dialect);

#endif
