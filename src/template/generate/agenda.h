// The generator's stack is a list in the arena, so the machine's does not grow with the depth of the tree.
//
// A function that writes nodes may return before they are written. So it is the last thing that its caller
// does, and the caller first puts on the agenda whatever has to follow. What is added last runs first.
#ifndef VTC_TEMPLATE_GENERATE_AGENDA_H
#define VTC_TEMPLATE_GENERATE_AGENDA_H

#include "base/arena.h"

typedef struct vtc_generator vtc_generator;
typedef void (*vtc_step)(vtc_generator *g, void *state);

enum { VTC_STATE_SIZE = 64 };

// Its state lies right behind it.
typedef struct vtc_task {
  struct vtc_task *next;
  vtc_step step;
} vtc_task;

typedef struct {
  vtc_context *context;
  vtc_task *first;
  vtc_task *running;
  vtc_task *spare;
} vtc_agenda;

// Returns room for the step's state, which stays in place until the step has run.
VTC_INLINE void *vtc_schedule(vtc_agenda *agenda, vtc_step step) {
  vtc_task *task = agenda->spare;
  if (task) {
    agenda->spare = task->next;
  } else {
    task = vtc_alloc(agenda->context, sizeof *task + VTC_STATE_SIZE);
  }
  *task = (vtc_task){.next = agenda->first, .step = step};
  agenda->first = task;
  return task + 1;
}

// The state of a new step, to assign to. A type that is too large does not compile.
#define VTC_AFTERWARDS(g, step, type)                                                                        \
  (*((void)sizeof(char[sizeof(type) <= VTC_STATE_SIZE ? 1 : -1]), (type *)vtc_schedule(&(g)->agenda, step)))

// Puts the running step on the agenda again, with its state.
static inline void vtc_repeat(vtc_agenda *agenda) {
  agenda->running->next = agenda->first;
  agenda->first = agenda->running;
  agenda->running = NULL;
}

static inline void vtc_work_through(vtc_agenda *agenda, vtc_generator *g) {
  while (agenda->first) {
    vtc_task *task = agenda->running = agenda->first;
    agenda->first = task->next;
    task->step(g, task + 1);
    if (!agenda->running) continue;
    task->next = agenda->spare;
    agenda->spare = task;
  }
}

#endif
