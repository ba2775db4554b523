// Logs the values of a full outline, as far as they can decide what a component has. A node is its
// vtc_survey, a name that may be undefined, its children, and END.
//
//   NAME, STRING      The name or the value.
//   CONSTANT          `true`, `false`, `null` or a number. Without a name, any other primitive.
//   MEMBER            Its key, if that is known; the object.
//   ARRAY, OBJECT     Values, ENTRY and SPREAD. An ENTRY has its key, if that is known; DECORATOR*, its
//   value. CALL              The callee, then the arguments. FUNCTION          LOCAL and RETURN. A LOCAL has
//   its name; its value, if it is declared with one. CLASS             DECORATOR, BASE and ENTRY. UNKNOWN
//   Anything else, and all that lies too deep.
#ifndef VTC_SCRIPT_SURVEY_VALUES_H
#define VTC_SCRIPT_SURVEY_VALUES_H

#include "js/outline.h"

void vtc_open_node(vtc_context *c, vtc_survey kind, vtc_str name);
void vtc_close_node(vtc_context *c);
void vtc_log_leaf(vtc_context *c, vtc_survey kind, vtc_str name);

// `part` may be NULL.
void vtc_log_value(vtc_context *c, const vtc_part *part);

// Logs a LOCAL for each name that a part of a function or a module declares.
void vtc_log_locals(vtc_context *c, const vtc_part *part);

// Undefined if it is computed from more than a string.
vtc_str vtc_key_of_member(const vtc_part *member);

#endif
