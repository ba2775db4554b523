#include "base/escape.h"

#ifdef __wasm__
// There is no setjmp here: the embedder's `guard` calls `enter` inside a try block, to which `leave` throws.
__attribute__((import_module("host"), import_name("guard"))) void vtc_guard(vtc_context *c);
__attribute__((import_module("host"), import_name("leave"))) _Noreturn void vtc_leave_guard(void);

struct vtc_escape {
  void (*work)(vtc_context *);
};

__attribute__((export_name("enter"))) void vtc_enter_guard(vtc_context *c) {
  c->escape->work(c);
}

// Its own frame is what puts the stack pointer back after a throw.
__attribute__((noinline)) void vtc_protect(vtc_context *c, void (*work)(vtc_context *)) {
  vtc_escape escape = {work};
  c->escape = &escape;
  vtc_guard(c);
  c->escape = NULL;
}

_Noreturn void vtc_fail(vtc_context *c, vtc_status status) {
  c->status = status;
  vtc_leave_guard();
}
#else
#include <setjmp.h>

#if defined(__MINGW64__) && defined(__x86_64__)
// Given a frame, Windows would unwind to it by the tables of each function between. None has anything to
// undo.
#undef setjmp
#define setjmp(target) _setjmp(target, NULL)
#endif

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
#endif
