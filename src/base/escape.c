// Leaves a job from any depth. WebAssembly has no setjmp, so its binding supplies these two itself.
#include <setjmp.h>

#include "base/context.h"

struct vtc_escape {
  jmp_buf target;
};

void vtc_protect(vtc_context *c, void (*work)(vtc_context *)) {
  vtc_escape escape;
  c->escape = &escape;
  if (setjmp(escape.target) == 0) work(c);
  c->escape = NULL;
}

_Noreturn void vtc_fail(vtc_context *c, vtc_status status) {
  c->status = status;
  longjmp(c->escape->target, 1);
}
