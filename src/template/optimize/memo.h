// Finds what `memoize` can spare when nothing in it has changed. docs/architecture.md has the design.
//
//   BLOCK      An element with only plain elements inside. Its children become a list of values, and a
//              function that builds them if those have changed. The outermost one counts.
//   COMPONENT  One whose slot content the helper may find unchanged. Its listeners need signatures.
//
// The other values of vtc_memo say why an element is neither.
#ifndef VTC_TEMPLATE_OPTIMIZE_MEMO_H
#define VTC_TEMPLATE_OPTIMIZE_MEMO_H

#include "template/tree/node.h"

// After vtc_mark_static. If the template asks for it, this also logs what it finds.
void vtc_mark_memos(vtc_template *t, vtc_node *root);

#endif
