// The steps that several files put on the agenda.
#include "template/generate/generator.h"

typedef struct {
  vtc_emitter emit;
  vtc_node *node;
} call;

static void make_call(vtc_generator *g, void *state) {
  const call *next = state;
  next->emit(g, next->node);
}

void vtc_then(vtc_generator *g, vtc_emitter emit, vtc_node *node) {
  VTC_AFTERWARDS(g, make_call, call) = (call){.emit = emit, .node = node};
}

static void put_text(vtc_generator *g, void *state) {
  vtc_put_fixed(g->out, *(const vtc_str *)state);
}

void vtc_then_put(vtc_generator *g, vtc_str text) {
  VTC_AFTERWARDS(g, put_text, vtc_str) = text;
}

static void leave(vtc_generator *g, vtc_node *node) {
  vtc_leave(g->template, node);
}

void vtc_then_leave(vtc_generator *g, vtc_node *node) {
  vtc_then(g, leave, node);
}
