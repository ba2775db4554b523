#include "template/generate/generator.h"
#include "template/state/corrections.h"

// How much flattening the runtime has to do: none, one level for functional components, or all of it.
typedef enum { FLAT, SIMPLE, FULL } normalization;

typedef bool (*element_test)(vtc_generator *g, const vtc_node *element);

static bool is_fragment(const vtc_node *element) {
  return vtc_is_tag(element, VTC_NAMED_TEMPLATE) || vtc_is_tag(element, VTC_NAMED_SLOT);
}

static bool gives_array(vtc_generator *g, const vtc_node *element) {
  (void)g;
  return is_fragment(element) || vtc_string(element, VTC_F_FOR).units;
}

static inline bool holds_in_a_branch(vtc_generator *g, const vtc_node *element, element_test test) {
  if (test(g, element)) return true;
  vtc_vector conditions = vtc_items(element, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 0; i < conditions.count; i++) {
    if (test(g, vtc_block_at(conditions, i))) return true;
  }
  return false;
}

static normalization normalization_of(vtc_generator *g, vtc_vector children) {
  normalization needed = FLAT;
  for (uint32_t i = 0; i < children.count; i++) {
    vtc_node *child = vtc_node_at(children, i);
    if (vtc_type_of(child) != VTC_ELEMENT) continue;
    if (holds_in_a_branch(g, child, gives_array)) return FULL;
    if (holds_in_a_branch(g, child, vtc_may_be_component)) needed = SIMPLE;
  }
  return needed;
}

static void put_normalization(vtc_generator *g, void *state) {
  VTC_SPACED(g, ",");
  vtc_put_unit(g->out, (uint16_t)('0' + *(const normalization *)state));
}

typedef struct {
  vtc_vector children;
  vtc_emitter emit;
  uint32_t written;
  bool is_short;
} array;

static void continue_array(vtc_generator *g, void *state) {
  array *list = state;
  if (list->written == list->children.count) {
    if (!list->is_short) vtc_layout(g, VTC_EDIT_BREAK_OUT);
    vtc_put_unit(g->out, ']');
    return;
  }
  vtc_put_unit(g->out, list->written > 0 ? ',' : '[');
  if (!list->is_short) vtc_layout(g, list->written > 0 ? VTC_EDIT_BREAK : VTC_EDIT_BREAK_IN);
  vtc_repeat(&g->agenda);
  list->emit(g, vtc_node_at(list->children, list->written++));
}

// The v-for of the first branch repeats the others too, but the reference looks only at the first.
static normalization normalization_of_loop(vtc_generator *g, const vtc_node *loop) {
  normalization needed = vtc_may_be_component(g, loop) ? SIMPLE : FLAT;
  vtc_vector conditions = vtc_items(loop, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 1; vtc_mends(g->template) && i < conditions.count; i++) {
    vtc_node *branch = vtc_block_at(conditions, i);
    normalization own = gives_array(g, branch) ? FULL : vtc_may_be_component(g, branch) ? SIMPLE : FLAT;
    if (own > needed && vtc_corrects_at(g->template, VTC_FIX_LOOP_BRANCH, vtc_node_range(branch)))
      needed = own;
  }
  return needed;
}

void vtc_emit_children(vtc_generator *g, vtc_node *element, vtc_children_form form, vtc_emitter emit) {
  vtc_vector children = vtc_children_of(element);
  if (children.count == 0) return;
  vtc_node *first = vtc_node_at(children, 0);
  // A lone v-for gives an array already.
  if (children.count == 1 && vtc_has(first, VTC_F_FOR) && !is_fragment(first)) {
    if (form == VTC_WITH_NORMALIZATION)
      VTC_AFTERWARDS(g, put_normalization, normalization) = normalization_of_loop(g, first);
    vtc_then(g, emit, first);
    return;
  }
  normalization needed = form == VTC_WITH_NORMALIZATION ? normalization_of(g, children) : FLAT;
  if (needed != FLAT) VTC_AFTERWARDS(g, put_normalization, normalization) = needed;
  VTC_AFTERWARDS(g, continue_array, array) =
      (array){.children = children,
              .emit = emit,
              .is_short = children.count == 1 && vtc_type_of(first) != VTC_ELEMENT};
}

void vtc_emit_children_or(vtc_generator *g, vtc_node *element, vtc_emitter emit, vtc_str none) {
  if (vtc_children_of(element).count == 0) vtc_put_fixed(g->out, none);
  vtc_emit_children(g, element, VTC_PLAIN_LIST, emit);
}

void vtc_emit_children_argument(vtc_generator *g, vtc_node *element, vtc_emitter emit) {
  if (vtc_children_of(element).count) VTC_SPACED(g, ",");
  vtc_emit_children(g, element, VTC_WITH_NORMALIZATION, emit);
}
