// What the attributes of one element mean for `memoize`.
#ifndef VTC_TEMPLATE_OPTIMIZE_OBSTACLES_H
#define VTC_TEMPLATE_OPTIMIZE_OBSTACLES_H

#include "template/tree/node.h"

// Each vtc_memo is a reason, or 0 if there is none.
typedef struct {
  vtc_memo against_root;  // of a block; its own data is patched as always
  vtc_memo against_block; // that holds it
  vtc_memo against_skip;  // of a component that gets it in a slot
  bool is_field;          // each patch resets what the user has typed
  bool has_listener;
  bool has_foreign_code; // a hook's function will be given its data as text
} vtc_traits;

vtc_traits vtc_traits_of(const vtc_node *element);

#endif
