// The generator recurses through a dozen functions for each level of elements. That is nothing to a native
// stack, but WebAssembly runs on the JS engine's, which has less than a megabyte.
#ifndef VTC_BASE_DESCENT_H
#define VTC_BASE_DESCENT_H

#include "base/context.h"

#ifdef __wasm__
enum { VTC_DESCENTS_PER_STACK = 64 };

typedef void (*vtc_descent)(void *state, void *node);

// Sets the calls in progress aside while `work` runs. The binding supplies it.
void vtc_on_fresh_stack(vtc_descent work, void *state, void *node);

VTC_INLINE void vtc_descend(vtc_context *c, vtc_descent work, void *state, void *node) {
  if (++c->descents % VTC_DESCENTS_PER_STACK == 0) {
    vtc_on_fresh_stack(work, state, node);
  } else {
    work(state, node);
  }
  c->descents--;
}

// Calls work(state, node). Only the generator may: see scripts/release/wasm.js.
#define VTC_DESCEND(c, work, state, node) vtc_descend(c, (vtc_descent)(work), state, node)
#else
#define VTC_DESCEND(c, work, state, node) (work)(state, node)
#endif

#endif
