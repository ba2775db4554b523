// Recursion has caps, but a thread's stack can be small or nearly full, and only the engine knows where it
// ends. So a job that goes deeper than is usual asks the host for each further stretch, and a host that lacks
// the room ends the job.
#ifndef VTC_HOST_STACK_H
#define VTC_HOST_STACK_H

#include "host/session.h"

// About the bytes that one level takes.
typedef enum { VTC_TREE_FRAME = 384, VTC_PARSER_FRAME = 1024 } vtc_frame;

// For a step of a recursive walk, whose variables would otherwise weigh on each level.
#ifdef __GNUC__
#define VTC_OWN_FRAME __attribute__((noinline))
#else
#define VTC_OWN_FRAME
#endif

enum {
  VTC_SURE_STACK = 12 << 10, // any call from JavaScript has this much, as the engine keeps a margin
  VTC_STACK_STRETCH = 16 << 10,
};

void vtc_ask_for_stack(vtc_context *c);

static inline void vtc_push_frame(vtc_context *c, vtc_frame frame) {
  vtc_session *s = vtc_session_of(c);
  s->stack_used += frame;
  if (s->stack_used > VTC_SURE_STACK + s->stack_granted) vtc_ask_for_stack(c);
}

static inline void vtc_pop_frame(vtc_context *c, vtc_frame frame) {
  vtc_session *s = vtc_session_of(c);
  s->stack_used -= frame;
  // A grant holds near the place where it was asked for: the next descent may have larger frames.
  if (s->stack_used + 2 * VTC_STACK_STRETCH <= s->stack_granted + VTC_SURE_STACK)
    s->stack_granted -= VTC_STACK_STRETCH;
}

#endif
