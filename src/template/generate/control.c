// v-if, v-for and v-once. Each marks the element and generates it again, for the directives that are left.
#include "template/generate/memo.h"
#include "template/generate/sites.h"
#include "template/state/messages.h"
#include "template/tree/attributes.h"

static void emit_branch(vtc_generator *g, vtc_node *block) {
  vtc_visit(g, block);
  (vtc_has(block, VTC_F_ONCE) ? vtc_emit_once : vtc_emit_element)(g, block);
}

typedef struct {
  vtc_vector conditions;
  vtc_emitter emit;
  vtc_str otherwise;
  uint32_t written;
} chain;

static void continue_chain(vtc_generator *g, void *state) {
  chain *branches = state;
  if (branches->written > 0) {
    vtc_layout(g, VTC_EDIT_SPACE);
    VTC_SPACED(g, ":");
    if (vtc_in_block(g)) vtc_end_moved_branch(g);
  }
  if (branches->written == branches->conditions.count) {
    if (vtc_in_block(g)) vtc_open_moved_else(g);
    if (!branches->otherwise.units) VTC_HELPER(g, "_e()");
    vtc_put_fixed(g->out, branches->otherwise);
    return;
  }
  vtc_condition condition = VTC_ITEMS(branches->conditions, vtc_condition)[branches->written++];
  if (condition.test.length) {
    bool is_last = branches->written == branches->conditions.count;
    vtc_cursor from = vtc_here(g->out);
    vtc_put_test(g, condition.test, condition.block,
                 is_last ? NULL : vtc_block_at(branches->conditions, branches->written));
    if (vtc_in_block(g)) vtc_move_test(g, from, branches->written == 1);
    vtc_layout(g, VTC_EDIT_SPACE);
    VTC_SPACED(g, "?");
    vtc_repeat(&g->agenda);
  } else if (vtc_in_block(g)) {
    vtc_open_moved_else(g);
  }
  branches->emit(g, condition.block);
}

void vtc_emit_if(vtc_generator *g, vtc_node *element, vtc_emitter emit, vtc_str otherwise) {
  // A hook that sets `if` has to add the conditions too.
  if (!vtc_has(element, VTC_F_IF_CONDITIONS)) vtc_fail(g->template->context, VTC_STATUS_MALFORMED_TREE);
  vtc_set_flag(g->template, element, VTC_F_IF_PROCESSED, true);
  VTC_AFTERWARDS(g, continue_chain, chain) = (chain){.conditions = vtc_items(element, VTC_F_IF_CONDITIONS),
                                                     .emit = emit ? emit : emit_branch,
                                                     .otherwise = otherwise};
}

static void put_aliases(vtc_generator *g, const vtc_node *element) {
  vtc_cursor from = vtc_here(g->out);
  vtc_put(g->out, vtc_string(element, VTC_F_ALIAS));
  for (vtc_field field = VTC_F_ITERATOR1; field <= VTC_F_ITERATOR2; field++) {
    if (!vtc_has(element, field)) continue;
    vtc_put_unit(g->out, ',');
    vtc_put(g->out, vtc_string(element, field));
  }
  vtc_bind(g, from, VTC_GOAL_PARAMETERS, vtc_place_of(element, VTC_ATTR_BIT(V_FOR)));
}

static void close_loop(vtc_generator *g, void *outer_scope) {
  g->functions.loop_depth--;
  vtc_layout(g, VTC_EDIT_BREAK_OUT);
  VTC_PUT(g->out, "})");
  if (vtc_in_block(g)) vtc_end_moved_loop(g);
  vtc_restore_scope(g, *(vtc_scope **)outer_scope);
}

void vtc_emit_for(vtc_generator *g, vtc_node *element, vtc_emitter emit, vtc_str helper) {
  vtc_template *t = g->template;
  vtc_str source = vtc_string(element, VTC_F_FOR);
  if (vtc_developing(t) && vtc_may_be_component(g, element) && !vtc_has(element, VTC_F_KEY) &&
      !vtc_is_tag(element, VTC_NAMED_SLOT) && !vtc_is_tag(element, VTC_NAMED_TEMPLATE)) {
    VTC_REPORT(t, VTC_MSG_UNKEYED_COMPONENT_LIST, vtc_raw_range(t, element, VTC_ATTR_V_FOR),
               vtc_tag_of(element), vtc_string(element, VTC_F_ALIAS), source);
  }
  vtc_set_flag(t, element, VTC_F_FOR_PROCESSED, true);
  vtc_scope *outer = VTC_AFTERWARDS(g, close_loop, vtc_scope *) = vtc_current_scope(g);
  vtc_cursor from = vtc_here(g->out);
  vtc_point_at(g, element);
  vtc_put_helper(g, helper);
  vtc_put_parenthesized(g, source, vtc_place_of(element, VTC_ATTR_BIT(V_FOR)));
  VTC_SPACED(g, ",");
  VTC_PUT(g->out, "function(");
  put_aliases(g, element);
  VTC_SPACED(g, ")");
  vtc_put_unit(g->out, '{');
  if (vtc_in_block(g)) vtc_move_loop(g, from, element, outer);
  if (vtc_has_sites(g)) vtc_mark_loop(g, element);
  vtc_layout(g, VTC_EDIT_BREAK_IN);
  VTC_PUT(g->out, "return ");
  g->functions.loop_depth++;
  emit(g, element);
}

static const vtc_node *enclosing_loop(vtc_template *t, vtc_node *element) {
  for (vtc_climb climb = {.node = element}; vtc_climb_up(t, &climb);) {
    if (vtc_has(climb.node, VTC_F_FOR)) return climb.node;
  }
  return NULL;
}

typedef struct {
  const vtc_node *loop;
  vtc_str key;
} keyed_loop;

static void close_once(vtc_generator *g, void *state) {
  const keyed_loop *around = state;
  VTC_SPACED(g, ",");
  vtc_put_number(g->out, g->functions.once_count++);
  VTC_SPACED(g, ",");
  vtc_put_code(g, around->key, VTC_GOAL_ARGUMENTS, vtc_place_of(around->loop, VTC_SPELLINGS(KEY)));
  vtc_put_unit(g->out, ')');
}

static void emit_once_in_loop(vtc_generator *g, vtc_node *element) {
  vtc_template *t = g->template;
  const vtc_node *loop = enclosing_loop(t, element);
  vtc_str key = loop ? vtc_string(loop, VTC_F_KEY) : VTC_UNDEFINED;
  if (key.length) {
    VTC_HELPER(g, "_o(");
    VTC_AFTERWARDS(g, close_once, keyed_loop) = (keyed_loop){.loop = loop, .key = key};
  } else if (vtc_developing(t)) {
    vtc_report(t, VTC_MSG_ONCE_IN_UNKEYED_FOR, vtc_raw_range(t, element, VTC_ATTR_V_ONCE), NULL);
  }
  vtc_emit_element(g, element);
}

void vtc_emit_once(vtc_generator *g, vtc_node *element) {
  vtc_set_flag(g->template, element, VTC_F_ONCE_PROCESSED, true);
  if (VTC_PENDING(element, IF)) {
    vtc_emit_if(g, element, NULL, VTC_UNDEFINED);
  } else if (vtc_has(element, VTC_F_STATIC_IN_FOR)) {
    emit_once_in_loop(g, element);
  } else {
    vtc_emit_static(g, element);
  }
}
