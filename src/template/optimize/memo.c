#include "template/optimize/memo.h"

#include "base/scan.h"
#include "host/journal.h"
#include "template/optimize/obstacles.h"
#include "template/state/corrections.h"
#include "template/tree/hooks.h"
#include "template/tree/walk.h"

// A block costs about as much as two vnodes, and some code.
enum { SMALLEST_REPEATED_BLOCK = 3, SMALLEST_BLOCK = 12, MOST_RIVALS_SEEN = 256 };

typedef struct {
  bool repeats;      // in a loop or a scoped slot
  bool is_slot_root; // a component gets it as a vnode of its own
  bool in_svg;
} setting;

// Of some nodes, with all inside them.
typedef struct {
  uint32_t size;          // in vnodes
  vtc_memo against_block; // why no block can hold them, if none can
  vtc_memo against_skip;  // why a component has to render them each time, if it has
  bool has_loop, has_block, has_field, has_listener, has_foreign_code;
} summary;

static void merge(summary *all, summary one) {
  all->size += one.size;
  if (!all->against_block) all->against_block = one.against_block;
  if (!all->against_skip) all->against_skip = one.against_skip;
  all->has_loop |= one.has_loop;
  all->has_block |= one.has_block;
  all->has_field |= one.has_field;
  all->has_listener |= one.has_listener;
  all->has_foreign_code |= one.has_foreign_code;
}

static bool is_component(vtc_template *t, const vtc_node *element) {
  return vtc_has(element, VTC_F_COMPONENT) ||
         !vtc_is_reserved_tag(t, vtc_tag_of(element), vtc_tag_info_of(element));
}

static bool may_render_like(vtc_template *t, const vtc_node *other, const vtc_node *element) {
  return is_component(t, other) || vtc_is_tag(other, VTC_NAMED_TEMPLATE) ||
         (other != element && vtc_equal(vtc_tag_of(other), vtc_tag_of(element)));
}

// Vue keeps an element only if the old and the new vnode both have data, or both lack it. A block needs data,
// so one without may be a block only if it can never be patched against a vnode from another place.
static bool meets_only_itself(vtc_template *t, vtc_node *element) {
  uint32_t budget = MOST_RIVALS_SEEN;
  for (vtc_climb climb = {.node = element};;) {
    const vtc_node *own = climb.node;
    if (vtc_has_any(own, VTC_FIELD(ELSE) | VTC_FIELD(ELSEIF))) return false;
    if (vtc_items(own, VTC_F_IF_CONDITIONS).count > 1) return false;
    if (!vtc_climb_up(t, &climb)) return true;
    vtc_vector siblings = vtc_children_of(climb.node);
    if (siblings.count >= budget || may_render_like(t, climb.node, climb.node)) return false;
    budget -= siblings.count;
    for (uint32_t i = 0; i < siblings.count; i++) {
      const vtc_node *sibling = vtc_node_at(siblings, i);
      if (vtc_type_of(sibling) != VTC_ELEMENT) continue;
      if (may_render_like(t, sibling, own) || vtc_items(sibling, VTC_F_IF_CONDITIONS).count > 1) return false;
    }
  }
}

static vtc_memo verdict_on_element(vtc_template *t, vtc_node *element, setting around, const vtc_traits *own,
                                   const summary *inside) {
  if (inside->against_block) return inside->against_block;
  if (inside->size < (around.repeats ? SMALLEST_REPEATED_BLOCK : SMALLEST_BLOCK)) return VTC_MEMO_SMALL;
  // One change would have all of the rows built again.
  if (inside->has_loop && (inside->has_block || !around.repeats)) return VTC_MEMO_HOLDS_LOOP;
  if (own->against_root) return own->against_root;
  if (around.in_svg) return VTC_MEMO_SVG;
  if (around.is_slot_root) return VTC_MEMO_SLOT_CONTENT;
  if (!vtc_mends(t)) return VTC_MEMO_VUES_READING;
  if (vtc_has(element, VTC_F_PLAIN) && !meets_only_itself(t, element)) return VTC_MEMO_NO_DATA;
  return VTC_MEMO_BLOCK;
}

// NOLINTBEGIN(misc-no-recursion): vtc_descend counts the frames
static summary mark_chain(vtc_template *t, vtc_node *head, setting around);

static summary mark_children(vtc_template *t, const vtc_node *element, setting inner) {
  summary all = {0};
  vtc_vector children = vtc_children_of(element);
  for (uint32_t i = 0; i < children.count; i++) {
    vtc_node *child = vtc_node_at(children, i);
    merge(&all, vtc_type_of(child) == VTC_ELEMENT ? mark_chain(t, child, inner) : (summary){.size = 1});
  }
  return all;
}

static summary mark_component(vtc_template *t, vtc_node *element, setting around) {
  summary inside = {.against_skip = VTC_MEMO_FROZEN};
  around.is_slot_root = true;
  if (!vtc_has(element, VTC_F_INLINE_TEMPLATE)) inside = mark_children(t, element, around);
  const vtc_dict *slots = vtc_object(element, VTC_F_SCOPED_SLOTS);
  around.repeats = true;
  for (uint32_t i = 0; slots && i < slots->entries.count; i++) {
    merge(&inside, mark_chain(t, VTC_ITEMS(slots->entries, vtc_entry)[i].value.pointer, around));
    inside.against_skip = VTC_MEMO_SCOPED_SLOT;
  }
  element->is_watched = true;
  element->memo = (uint8_t)(inside.against_skip ? inside.against_skip : VTC_MEMO_COMPONENT);
  inside.against_block = VTC_MEMO_HOLDS_COMPONENT;
  return inside;
}

static summary mark_element(vtc_template *t, vtc_node *element, setting around) {
  vtc_traits own = vtc_traits_of(element);
  summary all;
  if (vtc_is_tag(element, VTC_NAMED_SLOT)) {
    all = mark_children(t, element, around);
    all.against_block = VTC_MEMO_OUTLET;
  } else if (is_component(t, element) || vtc_has(element, VTC_F_INLINE_TEMPLATE)) {
    all = mark_component(t, element, around);
  } else if (vtc_is_tag(element, VTC_NAMED_TEMPLATE)) {
    all = mark_children(t, element, around);
  } else {
    around.in_svg |= (vtc_tag_info_of(element) & VTC_TAG_SVG) != 0;
    all = mark_children(t, element, (setting){.repeats = around.repeats, .in_svg = around.in_svg});
    element->memo = (uint8_t)verdict_on_element(t, element, around, &own, &all);
    element->holds_field = all.has_field;
    all.has_block |= element->memo == VTC_MEMO_BLOCK;
  }
  merge(&all, (summary){.size = 1,
                        .against_block = own.against_block,
                        .against_skip = own.against_skip,
                        .has_field = own.is_field,
                        .has_listener = own.has_listener,
                        .has_foreign_code = own.has_foreign_code});
  // Scoped slots of anything but a component are left as they are.
  if (vtc_has(element, VTC_F_SCOPED_SLOTS) && !all.against_block) all.against_block = VTC_MEMO_SCOPED_SLOT;
  return all;
}

// Code that is hoisted, or is kept after its first run, cannot see the helper.
static bool is_frozen(const vtc_node *element) {
  return vtc_has_any(element, VTC_FIELD(ONCE) | VTC_FIELD(PRE));
}

static summary mark_branch(vtc_template *t, vtc_node *branch, setting around) {
  if (is_frozen(branch)) {
    branch->memo = VTC_MEMO_FROZEN;
    return (summary){.size = 1, .against_block = VTC_MEMO_FROZEN, .against_skip = VTC_MEMO_FROZEN};
  }
  if (vtc_has(branch, VTC_F_STATIC_ROOT)) return (summary){.size = around.repeats ? 2 : 0};
  vtc_descend(t, branch);
  around.repeats |= vtc_has(branch, VTC_F_FOR);
  summary all = mark_element(t, branch, around);
  all.has_loop |= vtc_has(branch, VTC_F_FOR);
  branch->holds_listener = all.has_listener;
  vtc_ascend(t, branch);
  return all;
}

// The v-for or v-once of the first branch takes in the others.
static summary mark_chain(vtc_template *t, vtc_node *head, setting around) {
  summary all = mark_branch(t, head, around);
  if (is_frozen(head)) return all;
  around.repeats |= vtc_has(head, VTC_F_FOR);
  vtc_vector conditions = vtc_items(head, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 1; i < conditions.count; i++) {
    vtc_node *branch = vtc_block_at(conditions, i);
    merge(&all, vtc_has(branch, VTC_F_IF) ? mark_chain(t, branch, around) : mark_branch(t, branch, around));
  }
  head->holds_listener = all.has_listener;
  if (vtc_has(head, VTC_F_FOR)) all.size += SMALLEST_REPEATED_BLOCK;
  return all;
}

static void log_verdict(vtc_template *t, const vtc_node *element, vtc_memo verdict) {
  vtc_range range = vtc_node_range(element);
  vtc_log(t->context, VTC_OP_MEMO);
  vtc_log_range(t->context, range);
  vtc_log(t->context, (int32_t)verdict);
}

static void log_verdicts(vtc_template *t, vtc_node *node) {
  if (vtc_type_of(node) != VTC_ELEMENT) return;
  vtc_descend(t, node);
  if (node->memo) log_verdict(t, node, (vtc_memo)node->memo);
  const vtc_dict *slots = vtc_object(node, VTC_F_SCOPED_SLOTS);
  vtc_vector children = vtc_children_of(node), conditions = vtc_items(node, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 0; node->memo != VTC_MEMO_BLOCK && i < children.count; i++)
    log_verdicts(t, vtc_node_at(children, i));
  for (uint32_t i = 0; slots && i < slots->entries.count; i++)
    log_verdicts(t, VTC_ITEMS(slots->entries, vtc_entry)[i].value.pointer);
  for (uint32_t i = 1; i < conditions.count; i++) log_verdicts(t, vtc_block_at(conditions, i));
  vtc_ascend(t, node);
}
// NOLINTEND(misc-no-recursion)

static vtc_memo against_all(const vtc_template *t) {
  if (vtc_flag_on(t, VTC_FLAG_FUNCTIONAL)) return VTC_MEMO_FUNCTIONAL;
  if (vtc_hooked(t, VTC_HOOK_GEN_DATA) || vtc_hooked(t, VTC_HOOK_TRANSFORM_CODE) ||
      t->settings.directives.entries.count)
    return VTC_MEMO_HOOKS;
  vtc_str source = t->source.text;
  return vtc_find_text(source, 0, VTC_STR(VTC_MEMO)) < source.length ? VTC_MEMO_TAKEN_NAME : VTC_MEMO_UNSEEN;
}

void vtc_mark_memos(vtc_template *t, vtc_node *root) {
  vtc_memo obstacle = against_all(t);
  if (!obstacle && mark_chain(t, root, (setting){0}).has_foreign_code) obstacle = VTC_MEMO_HOOKS;
  if (obstacle) t->settings.memoizes = false;
  if (!t->settings.lists_memos) return;
  if (obstacle) {
    log_verdict(t, root, obstacle);
  } else {
    log_verdicts(t, root);
  }
}
