// The string operations that the languages share, with the meaning that they have in JavaScript.
#ifndef VTC_BASE_TEXT_H
#define VTC_BASE_TEXT_H

#include "base/context.h"

// JSON.stringify, with and without the quotes.
void vtc_put_json(vtc_buffer *b, vtc_str s);
void vtc_put_json_content(vtc_buffer *b, vtc_str s);
vtc_str vtc_json(vtc_context *c, vtc_str s);

// JSON.parse of a string literal's content. Returns undefined where that would throw.
vtc_str vtc_parse_json_content(vtc_context *c, vtc_str content);

vtc_str vtc_camelize(vtc_context *c, vtc_str s);
// Of ASCII alone.
vtc_str vtc_capitalize(vtc_context *c, vtc_str s);
// Replaces each run of blanks by one space.
vtc_str vtc_collapse(vtc_context *c, vtc_str s, bool (*is_blank)(uint16_t));

#endif
