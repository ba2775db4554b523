#include "template/generate/memo.h"

// Coverage follows the code as it is without blocks.
static bool takes_blocks(const vtc_generator *g) {
  return !vtc_in_block(g) && !g->template->settings.has_sites;
}

static void put_method(vtc_generator *g, vtc_buffer *out, vtc_str call) {
  g->template->calls_memo = true;
  VTC_PUT(out, VTC_MEMO ".");
  vtc_put_fixed(out, call);
}

static void restore_signing(vtc_generator *g, void *state) {
  g->memo.signs = *(const bool *)state;
}

bool vtc_open_memo(vtc_generator *g, vtc_node *element) {
  bool is_block = element->memo == VTC_MEMO_BLOCK && takes_blocks(g);
  if (is_block || element->is_watched) {
    put_method(g, g->out, is_block ? VTC_STR("b(") : VTC_STR("c("));
  } else {
    VTC_PUT(g->out, "_c(");
  }
  return is_block;
}

void vtc_enter_content(vtc_generator *g, const vtc_node *element) {
  if (element->memo != VTC_MEMO_COMPONENT || g->memo.signs || !g->template->settings.memoizes) return;
  VTC_AFTERWARDS(g, restore_signing, bool) = false;
  g->memo.signs = true;
}

// The list of values: calls of w(), between which stand the branches and loops.

static void close_run(vtc_generator *g) {
  if (g->memo.is_in_run) vtc_put_unit(g->memo.values, ')');
  g->memo.is_in_run = false;
}

static void open_run(vtc_generator *g) {
  put_method(g, g->memo.values, VTC_STR("w("));
  g->memo.is_in_run = true;
}

static void begin_value(vtc_generator *g) {
  vtc_put_unit(g->memo.values, ',');
  if (!g->memo.is_in_run) open_run(g);
}

static void move_value(vtc_generator *g, vtc_cursor from) {
  begin_value(g);
  vtc_move_out(g->out, from, g->memo.values);
}

void vtc_put_value(vtc_generator *g, vtc_str code, vtc_value_form form, vtc_place place) {
  vtc_cursor from = vtc_here(g->out);
  bool is_wrapped = form == VTC_AS_CLASS || form == VTC_AS_STYLE;
  if (is_wrapped) put_method(g, g->out, form == VTC_AS_CLASS ? VTC_STR("k(") : VTC_STR("s("));
  vtc_put_code(g, code, VTC_GOAL_VALUE, place);
  if (is_wrapped) vtc_put_unit(g->out, ')');
  move_value(g, from);
  put_method(g, g->out, form == VTC_AS_TEXT ? VTC_STR("t()") : VTC_STR("r()"));
}

// w(…, a) ? (0, …) : w(b) ? (0, …) : (0, …)
void vtc_move_test(vtc_generator *g, vtc_cursor from, bool is_first) {
  if (is_first) {
    begin_value(g);
  } else {
    open_run(g);
  }
  vtc_move_out(g->out, from, g->memo.values);
  close_run(g);
  VTC_PUT(g->memo.values, "?(0");
  put_method(g, g->out, VTC_STR("r()"));
}

void vtc_end_moved_branch(vtc_generator *g) {
  close_run(g);
  VTC_PUT(g->memo.values, "):");
}

static void close_else(vtc_generator *g, vtc_node *unused) {
  (void)unused;
  close_run(g);
  vtc_put_unit(g->memo.values, ')');
}

void vtc_open_moved_else(vtc_generator *g) {
  VTC_PUT(g->memo.values, "(0");
  vtc_then(g, close_else, NULL);
}

static void put_names(vtc_generator *g, const vtc_dict *names, vtc_goal goal, vtc_place place) {
  vtc_cursor from = vtc_here(g->out);
  for (uint32_t i = 0; i < names->entries.count; i++) {
    if (i) vtc_put_unit(g->out, ',');
    vtc_put_fixed(g->out, VTC_ITEMS(names->entries, vtc_entry)[i].key);
  }
  vtc_bind(g, from, goal, place);
}

static void move_names(vtc_generator *g, const vtc_dict *names, vtc_place place) {
  if (names->entries.count == 0) return;
  vtc_cursor from = vtc_here(g->out);
  put_names(g, names, VTC_GOAL_ARGUMENTS, place);
  move_value(g, from);
}

// Each pass writes 1, and the aliases if listeners may need them. A 0 ends the loop.
void vtc_move_loop(vtc_generator *g, vtc_cursor from, const vtc_node *element, const vtc_scope *outer) {
  static const vtc_dict NONE = {0};
  const vtc_scope *own = g->binder->scope;
  const vtc_dict *aliases = element->holds_listener && own && own != outer ? vtc_names_in(own) : &NONE;
  vtc_place place = vtc_place_of(element, 0);
  close_run(g);
  vtc_put_unit(g->memo.values, ',');
  vtc_move_out(g->out, from, g->memo.values);
  open_run(g);
  vtc_put_unit(g->memo.values, '1');
  move_names(g, aliases, place);
  put_method(g, g->out, VTC_STR("l(function("));
  if (aliases->entries.count) put_names(g, aliases, VTC_GOAL_PARAMETERS, place);
  VTC_PUT(g->out, "){");
}

void vtc_end_moved_loop(vtc_generator *g) {
  close_run(g);
  VTC_PUT(g->memo.values, "})");
  begin_value(g);
  vtc_put_unit(g->memo.values, '0');
}

// What the listeners close over comes last, and is only compared.
static void close_block(vtc_generator *g, vtc_node *element) {
  VTC_PUT(g->out, ")},");
  vtc_layout(g, VTC_EDIT_SPACE);
  put_method(g, g->out, VTC_STR("o()"));
  move_names(g, &g->memo.captured, vtc_place_of(element, 0));
  close_run(g);
  vtc_move_out(g->memo.values, (vtc_cursor){0}, g->out);
  vtc_return_buffer(g->template->context);
  g->memo.values = NULL;
}

// b(tag, data, plan, builder, o(), values…)
void vtc_emit_block(vtc_generator *g, vtc_node *element) {
  if (vtc_has(element, VTC_F_PLAIN)) VTC_PUT(g->out, ",null");
  VTC_SPACED(g, ",");
  vtc_put_number(g->out, g->memo.site_count++ * 2 + element->holds_field);
  VTC_SPACED(g, ",");
  VTC_PUT(g->out, "function(){return _c('p'");
  g->memo.values = vtc_borrow_buffer(g->template->context);
  g->memo.values->tracks_origins = g->out->tracks_origins;
  g->memo.scope = g->binder->scope;
  g->memo.captured = (vtc_dict){0};
  vtc_then(g, close_block, element);
  vtc_emit_children_argument(g, element, vtc_emit_node);
}

// Closures

void vtc_open_closure(vtc_generator *g) {
  if (g->memo.signs && !vtc_in_block(g)) put_method(g, g->out, VTC_STR("h("));
}

// Those of the names that were just bound which `scope` declares. One that is shadowed does no harm.
static void collect_captured(vtc_generator *g, const vtc_scope *scope, vtc_dict *names) {
  vtc_context *c = g->template->context;
  for (uint32_t i = 0; scope && i < g->binder->uses.count; i++) {
    vtc_use use = VTC_ITEMS(g->binder->uses, vtc_use)[i];
    use.scope = scope;
    if (use.kind == VTC_USE_NAME && use.is_local && vtc_is_declared(&use) && !vtc_dict_find(names, use.name))
      vtc_dict_enter(c, names, vtc_copy(c, use.name));
  }
}

// h(function, site, captured…)
void vtc_close_closure(vtc_generator *g, vtc_place place) {
  if (vtc_in_block(g)) {
    collect_captured(g, g->memo.scope, &g->memo.captured);
    return;
  }
  if (!g->memo.signs) return;
  vtc_dict captured = {0};
  collect_captured(g, g->binder->scope, &captured);
  vtc_put_unit(g->out, ',');
  vtc_put_number(g->out, g->memo.site_count++);
  if (captured.entries.count) {
    vtc_put_unit(g->out, ',');
    put_names(g, &captured, VTC_GOAL_ARGUMENTS, place);
  }
  vtc_put_unit(g->out, ')');
}
