#include "generate/generator.h"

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
    vtc_catch_up(g, vtc_block_at(conditions, i));
    if (test(g, vtc_block_at(conditions, i))) return true;
  }
  return false;
}

static normalization normalization_of(vtc_generator *g, vtc_vector children) {
  normalization needed = FLAT;
  for (uint32_t i = 0; i < children.count; i++) {
    vtc_node *child = vtc_node_at(children, i);
    vtc_catch_up(g, child);
    if (child->type != VTC_ELEMENT) continue;
    if (holds_in_a_branch(g, child, gives_array)) return FULL;
    if (holds_in_a_branch(g, child, vtc_may_be_component)) needed = SIMPLE;
  }
  return needed;
}

static void put_normalization(vtc_generator *g, normalization needed) {
  VTC_SPACED(g, ",");
  vtc_put_unit(g->out, (uint16_t)('0' + needed));
}

static void emit_array(vtc_generator *g, vtc_vector children, vtc_emitter emit) {
  bool is_short = children.count == 1 && vtc_node_at(children, 0)->type != VTC_ELEMENT;
  vtc_put_unit(g->out, '[');
  for (uint32_t i = 0; i < children.count; i++) {
    if (i > 0) vtc_put_unit(g->out, ',');
    if (!is_short) vtc_layout(g, i > 0 ? VTC_EDIT_BREAK : VTC_EDIT_BREAK_IN);
    emit(g, vtc_node_at(children, i));
  }
  if (!is_short) vtc_layout(g, VTC_EDIT_BREAK_OUT);
  vtc_put_unit(g->out, ']');
}

void vtc_emit_children(vtc_generator *g, vtc_node *element, vtc_children_form form, vtc_emitter emit) {
  vtc_vector children = element->children;
  if (children.count == 0) return;
  vtc_node *first = vtc_node_at(children, 0);
  vtc_catch_up(g, first);
  // A lone v-for gives an array already.
  if (children.count == 1 && vtc_has(first, VTC_F_FOR) && !is_fragment(first)) {
    normalization needed = form == VTC_WITH_NORMALIZATION && vtc_may_be_component(g, first) ? SIMPLE : FLAT;
    emit(g, first);
    if (form == VTC_WITH_NORMALIZATION) put_normalization(g, needed);
    return;
  }
  normalization needed = form == VTC_WITH_NORMALIZATION ? normalization_of(g, children) : FLAT;
  emit_array(g, children, emit);
  if (needed != FLAT) put_normalization(g, needed);
}

void vtc_emit_children_or(vtc_generator *g, vtc_node *element, vtc_emitter emit, vtc_str none) {
  if (element->children.count == 0) vtc_put_fixed(g->out, none);
  vtc_emit_children(g, element, VTC_PLAIN_LIST, emit);
}

void vtc_emit_children_argument(vtc_generator *g, vtc_node *element, vtc_emitter emit) {
  if (element->children.count) VTC_SPACED(g, ",");
  vtc_emit_children(g, element, VTC_WITH_NORMALIZATION, emit);
}
