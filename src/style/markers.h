// The parts of a selector that lead out of a component's scope, and how they are taken out of the CSS.
#ifndef VTC_STYLE_MARKERS_H
#define VTC_STYLE_MARKERS_H

#include "css/selectors.h"
#include "style/style.h"

typedef enum { VTC_CONFINED, VTC_DEEP_COMBINATOR, VTC_DEEP_PSEUDO, VTC_GLOBAL } vtc_reach;

// Arguments of pseudo-classes are searched down to this level, which keeps the time linear.
enum { VTC_DEEPEST_MARKER = 8 };

vtc_reach vtc_reach_of(const vtc_css_part *part);

// Whether a list of selectors has a deep marker, in the arguments of its pseudo-classes too.
bool vtc_has_deep_marker(vtc_str list);

// Writes a list with the deep markers replaced by what they stand for. With `unwraps_global`, :global() too.
void vtc_put_unmarked(vtc_buffer *out, vtc_str list, bool unwraps_global);

#endif
