#include "host/stack.h"

#include "host/journal.h"

void vtc_ask_for_stack(vtc_context *c) {
  vtc_log(c, VTC_OP_PROBE_STACK);
  // A grant spans two stretches, and frames may be twice as large as they are counted.
  vtc_log(c, 4 * VTC_STACK_STRETCH);
  vtc_ask(c);
  vtc_session_of(c)->stack_granted += VTC_STACK_STRETCH;
}
