// For source maps: remembers where in the given text each part of a derived string came from.
#ifndef VTC_BASE_ORIGINS_H
#define VTC_BASE_ORIGINS_H

#include "base/context.h"

// Marks where the parts of `s`, which is about to be appended, came from.
void vtc_note_origin(vtc_buffer *b, vtc_str s);

// Hands the origins written since `from` over to `kept`, the arena's copy of that text.
void vtc_keep_origins(const vtc_buffer *b, vtc_cursor from, vtc_str kept);

// The part of the given text that a string was made from, if the scratch buffer tracks origins.
vtc_range vtc_origin_of(vtc_context *c, vtc_str s);

// Says that what is written next stands for the given text at `offset`.
void vtc_point_to(vtc_buffer *b, int32_t offset);

// An origin without length whose value has this bit marks a place in the code, by the number in its other
// bits.
enum { VTC_SITE_BIT = 1 << 30 };

#endif
