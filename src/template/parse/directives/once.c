// Inside a v-for, v-once only marks vnodes. Vue joins adjacent texts into a new vnode, which has lost the
// mark. An empty comment between them prevents that, and is the same on the server.
#include "template/parse/directives/directives.h"
#include "template/tree/read_back.h"
#include "template/tree/walk.h"

static bool is_fragment(const vtc_node *node) {
  return vtc_type_of(node) == VTC_ELEMENT &&
         (vtc_is_tag(node, VTC_NAMED_TEMPLATE) || vtc_is_tag(node, VTC_NAMED_SLOT));
}

// Whether text may come to stand where `sibling` does, which is NULL at an end of the children.
static bool may_bring_text(const vtc_node *parent, const vtc_node *sibling) {
  if (!sibling) return is_fragment(parent);
  if (vtc_type_of(sibling) != VTC_ELEMENT) return !vtc_has(sibling, VTC_F_IS_COMMENT);
  return is_fragment(sibling) || vtc_has(sibling, VTC_F_FOR) ||
         vtc_items(sibling, VTC_F_IF_CONDITIONS).count > 1;
}

static bool is_looped(vtc_template *t, vtc_node *parent) {
  vtc_climb climb = {.node = parent};
  do {
    if (vtc_has(climb.node, VTC_F_FOR)) return true;
  } while (vtc_climb_up(t, &climb));
  return false;
}

static vtc_node *add_comment(vtc_template *t, vtc_node *template) {
  vtc_append_text(t, template,
                  &(vtc_text_spec){.text = VTC_STR(""), .range = VTC_NO_RANGE, .is_comment = true});
  return vtc_last_child(t, template);
}

static void separate(vtc_template *t, vtc_node *parent, vtc_node *template, bool before, bool after) {
  if (!vtc_has(template, VTC_F_ONCE) || !vtc_is_tag(template, VTC_NAMED_TEMPLATE)) return;
  vtc_vector children = vtc_children_of(template);
  if (children.count == 0) return;
  before &= vtc_type_of(vtc_node_at(children, 0)) == VTC_INTERPOLATION;
  after &= vtc_type_of(vtc_node_at(children, children.count - 1)) == VTC_INTERPOLATION;
  if (!(before || after) || !is_looped(t, parent)) return;
  vtc_corrects_at(t, VTC_FIX_ONCE_TEXT, vtc_node_range(template));
  vtc_vector separated = {0};
  if (before) {
    vtc_node *comment = add_comment(t, template);
    VTC_PUSH(t->context, separated, vtc_node *) = comment;
  }
  for (uint32_t i = 0; i < children.count; i++)
    VTC_PUSH(t->context, separated, vtc_node *) = vtc_node_at(children, i);
  vtc_set_children(t, template, separated);
  if (after) add_comment(t, template);
}

void vtc_separate_once_text(vtc_template *t, vtc_node *parent) {
  vtc_vector children = vtc_children_of(parent);
  for (uint32_t i = 0; i < children.count; i++) {
    vtc_node *child = vtc_node_at(children, i);
    if (!vtc_has_any(child, VTC_FIELD(ONCE) | VTC_FIELD(IF))) continue;
    bool before = may_bring_text(parent, i > 0 ? vtc_node_at(children, i - 1) : NULL);
    bool after = may_bring_text(parent, i + 1 < children.count ? vtc_node_at(children, i + 1) : NULL);
    vtc_vector conditions = vtc_items(child, VTC_F_IF_CONDITIONS);
    separate(t, parent, child, before, after);
    for (uint32_t branch = 1; branch < conditions.count; branch++)
      separate(t, parent, vtc_block_at(conditions, branch), before, after);
  }
}
