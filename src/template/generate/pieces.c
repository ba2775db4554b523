// Small parts of render code that several files write.
#include "base/scan.h"
#include "template/code/comments.h"
#include "template/code/names.h"
#include "template/generate/generator.h"
#include "template/tree/attributes.h"

void vtc_put_code(vtc_generator *g, vtc_str code, vtc_goal goal, vtc_place place) {
  vtc_cursor from = vtc_here(g->out);
  vtc_put(g->out, code);
  vtc_bind(g, from, goal, place);
}

void vtc_put_parenthesized(vtc_generator *g, vtc_str code, vtc_place place) {
  vtc_cursor from = vtc_here(g->out);
  vtc_put_unit(g->out, '(');
  vtc_put(g->out, code);
  vtc_put_unit(g->out, ')');
  if (g->binder) vtc_bind_inside(g->binder, from, 1, 1, VTC_GOAL_EXPRESSION, place);
}

void vtc_put_name(vtc_generator *g, vtc_str name) {
  vtc_put_unit(g->out, '"');
  vtc_put_slice(g->out, vtc_correct_name(g->template, name));
  vtc_put_unit(g->out, '"');
}

// The reference knows that it is under v-pre only if that element is the root of a static tree.
bool vtc_corrects_under_pre(vtc_template *t, vtc_node *element) {
  if (!vtc_changes_habits(t)) return false;
  vtc_climb climb = {.node = element};
  do {
    if (vtc_has(climb.node, VTC_F_PRE)) return vtc_corrects_at(t, VTC_FIX_PRE, vtc_node_range(element));
  } while (vtc_climb_up(t, &climb));
  return false;
}

vtc_str vtc_written_code(vtc_generator *g, vtc_node *element, vtc_attr_name name) {
  vtc_str code = vtc_attr_value(element, name);
  if (code.length == 0 || vtc_corrects_under_pre(g->template, element)) return VTC_UNDEFINED;
  return vtc_correct_comment(g->template, code, VTC_OPEN_COMMENT);
}

bool vtc_keeps_template(vtc_generator *g, vtc_node *template) {
  bool is_written = vtc_node_range(template).start >= 0;
  return g->functions.in_pre || (is_written && vtc_corrects_under_pre(g->template, template));
}

// Before ES2019 a string literal could not hold U+2028 or U+2029.
void vtc_put_escaping_separators(vtc_generator *g, vtc_str code) {
  for (uint32_t at = 0; at < code.length; at++) {
    uint32_t separator = vtc_find_separator(code, at);
    vtc_put(g->out, vtc_slice(code, at, separator));
    at = separator;
    if (at < code.length)
      vtc_put_fixed(g->out, code.units[at] == 0x2028 ? VTC_STR("\\u2028") : VTC_STR("\\u2029"));
  }
}

void vtc_point_at(vtc_generator *g, const vtc_node *node) {
  if (g->out->tracks_origins) vtc_point_to(g->out, vtc_node_range(node).start);
}

void vtc_pass_through_hook(vtc_generator *g, vtc_cursor from, vtc_op op, vtc_node *element,
                           vtc_field wrapper) {
  vtc_str code = vtc_run_code_hook(g->template, op, element, wrapper, vtc_since(g->out, from));
  if (!code.units) return;
  // A hook that wraps the code keeps its origins.
  vtc_str old = vtc_since(g->out, from);
  uint32_t kept = g->out->tracks_origins ? vtc_find_text(code, 0, old) : code.length;
  if (kept < code.length) {
    vtc_cursor prefix = vtc_here(g->out);
    vtc_put_fixed(g->out, vtc_slice(code, 0, kept));
    vtc_move_back(g->out, from, prefix);
    vtc_put_fixed(g->out, vtc_from(code, kept + old.length));
  } else {
    vtc_rewind(g->out, from);
    vtc_point_at(g, element);
    vtc_put_fixed(g->out, code);
  }
  if (g->binder) vtc_bind_generated(g->binder, from, VTC_GOAL_ARGUMENTS, vtc_place_of(element, 0));
}

void vtc_bind_entry(vtc_generator *g, vtc_cursor from, uint32_t key_length, vtc_place place) {
  if (!g->binder) return;
  // Of the key only the space after it matters, and that edit has to precede those of the value.
  if (g->is_pretty) vtc_add_edit(g->out, VTC_EDIT_SPACE, from.offset + key_length, 0);
  from.edits = g->out->edits.count;
  vtc_bind_inside(g->binder, from, key_length, 0, VTC_GOAL_PROPERTIES, place);
}

void vtc_begin_item(vtc_generator *g, uint32_t index, uint32_t count) {
  if (index > 0) vtc_put_unit(g->out, ',');
  if (count > 1) vtc_layout(g, index > 0 ? VTC_EDIT_BREAK : VTC_EDIT_BREAK_IN);
}

void vtc_end_items(vtc_generator *g, uint32_t count, uint16_t closer) {
  if (count > 1) vtc_layout(g, VTC_EDIT_BREAK_OUT);
  vtc_put_unit(g->out, closer);
}
