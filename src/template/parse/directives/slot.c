// Content that is passed to a slot: `slot`, `slot-scope` and `scope`, then `v-slot`.
#include "base/buffer.h"
#include "template/code/names.h"
#include "template/parse/directives/directives.h"
#include "template/state/messages.h"
#include "template/tree/bindings.h"
#include "template/tree/hooks.h"
#include "template/tree/slots.h"

static bool binds(const vtc_node *element, vtc_attr_name name) {
  return vtc_attr_value(element, vtc_short_binding(name)).length ||
         vtc_attr_value(element, vtc_long_binding(name)).length;
}

static bool may_be_component(vtc_template *t, vtc_node *element) {
  if (vtc_has(element, VTC_F_COMPONENT) || binds(element, VTC_ATTR_IS)) return true;
  vtc_str tag = vtc_attr_value(element, VTC_ATTR_IS);
  if (tag.length == 0) tag = vtc_tag_of(element);
  return !vtc_is_reserved_tag(t, tag, vtc_tag_info(t, tag));
}

static void process_slot_scope(vtc_template *t, vtc_node *element) {
  if (vtc_is_tag(element, VTC_NAMED_TEMPLATE)) {
    vtc_str scope = vtc_take_code(t, element, VTC_ATTR_SCOPE);
    if (scope.length && vtc_developing(t)) {
      vtc_report(t, VTC_MSG_SCOPE_ATTRIBUTE, vtc_raw_range(t, element, VTC_ATTR_SCOPE), NULL);
    }
    vtc_set_string(t, element, VTC_F_SLOT_SCOPE,
                   scope.length ? scope : vtc_take_code(t, element, VTC_ATTR_SLOT_SCOPE));
    return;
  }
  vtc_str scope = vtc_take_code(t, element, VTC_ATTR_SLOT_SCOPE);
  if (scope.length == 0) return;
  if (vtc_developing(t) && vtc_attr_value(element, VTC_ATTR_V_FOR).length) {
    VTC_REPORT(t, VTC_MSG_SLOT_SCOPE_WITH_FOR, vtc_raw_range(t, element, VTC_ATTR_SLOT_SCOPE),
               vtc_tag_of(element));
  }
  vtc_set_string(t, element, VTC_F_SLOT_SCOPE, scope);
}

static void process_slot_target(vtc_template *t, vtc_node *element) {
  vtc_str target = vtc_take_binding(t, element, VTC_ATTR_SLOT);
  if (target.length == 0) return;
  vtc_set_string(t, element, VTC_F_SLOT_TARGET, VTC_IS(target, "\"\"") ? VTC_STR("\"default\"") : target);
  vtc_set_flag(t, element, VTC_F_SLOT_TARGET_DYNAMIC, binds(element, VTC_ATTR_SLOT));
  if (vtc_is_tag(element, VTC_NAMED_TEMPLATE) || vtc_has(element, VTC_F_SLOT_SCOPE)) return;
  // It stays an attribute as well, for native shadow DOM.
  vtc_range shown = vtc_raw_binding_range(t, element, VTC_ATTR_SLOT);
  vtc_range range = shown.start >= 0 ? shown : vtc_written_range(element, VTC_SPELLINGS(SLOT));
  vtc_add_prop(t, element, VTC_F_ATTRS,
               &(vtc_prop){.name = VTC_STR("slot"),
                           .value = target,
                           .range = range,
                           .dynamic = VTC_SWITCH_UNDEFINED,
                           .shows_range = shown.start >= 0});
}

// Returns the code of the slot's name.
static vtc_str name_slot(vtc_template *t, vtc_node *content, const vtc_attr *attr) {
  bool is_shorthand = attr->name.units[0] == '#';
  vtc_str name = vtc_from(attr->name, is_shorthand ? 1 : attr->name.length > 6 ? 7 : 6);
  if (name.length == 0 && !is_shorthand) name = VTC_STR("default");
  if (name.length == 0 && vtc_developing(t)) vtc_report(t, VTC_MSG_NAMELESS_SLOT, attr->range, NULL);
  bool is_dynamic = vtc_unwrap_dynamic(&name);
  if (!is_dynamic) name = VTC_BUILD(t->context, "\"%0\"", vtc_correct_name(t, name));
  vtc_set_string(t, content, VTC_F_SLOT_TARGET, name);
  vtc_set_flag(t, content, VTC_F_SLOT_TARGET_DYNAMIC, is_dynamic);
  vtc_set_string(
      t, content, VTC_F_SLOT_SCOPE,
      vtc_or(vtc_correct_comment(t, attr->value, VTC_OPEN_COMMENT), VTC_STR(VTC_EMPTY_SLOT_SCOPE)));
  return name;
}

static void check_one_syntax(vtc_template *t, const vtc_node *element) {
  if (vtc_has_any(element, VTC_FIELD(SLOT_TARGET) | VTC_FIELD(SLOT_SCOPE))) {
    vtc_report(t, VTC_MSG_MIXED_SLOT_SYNTAX, vtc_shown_range(element), NULL);
  }
}

static void process_template_slot(vtc_template *t, vtc_node *template, const vtc_attr *attr) {
  if (vtc_developing(t)) {
    check_one_syntax(t, template);
    if (vtc_parent_of(template) && !may_be_component(t, vtc_parent_of(template))) {
      vtc_report(t, VTC_MSG_MISPLACED_SLOT_TEMPLATE, vtc_shown_range(template), NULL);
    }
  }
  name_slot(t, template, attr);
}

// Compacts the array in place; the caller makes the result some node's children.
static vtc_vector without_scoped_slots(vtc_vector children) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < children.count; i++) {
    vtc_node *child = vtc_node_at(children, i);
    if (!vtc_has(child, VTC_F_SLOT_SCOPE)) VTC_ITEMS(children, vtc_node *)[kept++] = child;
  }
  children.count = kept;
  return children;
}

void vtc_drop_scoped_children(vtc_template *t, vtc_node *element) {
  vtc_vector kept = without_scoped_slots(vtc_children_of(element));
  if (kept.count < vtc_children_of(element).count) vtc_set_children(t, element, kept);
}

// v-slot on the component itself: its children move into a <template> that stands for the slot.
static void process_own_slot(vtc_template *t, vtc_node *element, const vtc_attr *attr) {
  if (vtc_developing(t)) {
    if (!may_be_component(t, element)) vtc_report(t, VTC_MSG_SLOT_ON_ELEMENT, attr->range, NULL);
    check_one_syntax(t, element);
    if (vtc_has(element, VTC_F_SCOPED_SLOTS))
      vtc_report(t, VTC_MSG_AMBIGUOUS_DEFAULT_SLOT, attr->range, NULL);
  }
  vtc_node *content = vtc_create_template(t, element, attr->range);
  vtc_set_scoped_slot(t, element, name_slot(t, content, attr), content);
  vtc_vector children = without_scoped_slots(vtc_children_of(element));
  for (uint32_t i = 0; i < children.count; i++) vtc_set_parent(t, vtc_node_at(children, i), content);
  vtc_set_children(t, content, children);
  vtc_set_children(t, element, (vtc_vector){0});
  vtc_set_flag(t, element, VTC_F_PLAIN, false);
}

void vtc_process_slot_content(vtc_template *t, vtc_node *element) {
  process_slot_scope(t, element);
  process_slot_target(t, element);
  const vtc_attr *attr = vtc_take_slot_attr(t, element);
  if (!attr) return;
  if (vtc_is_tag(element, VTC_NAMED_TEMPLATE)) {
    process_template_slot(t, element, attr);
  } else {
    process_own_slot(t, element, attr);
  }
}

// At run time a later slot still replaces an earlier one, but only if it is there and has the same name then.
vtc_str vtc_slot_key(vtc_template *t, const vtc_node *parent, const vtc_node *slot) {
  const vtc_node *first = vtc_mends(t) ? vtc_first_namesake(parent, slot) : NULL;
  if (!first) return vtc_slot_name_of(slot);
  bool always_replaces = !vtc_has_any(slot, VTC_FIELD(IF) | VTC_FIELD(FOR)) && !vtc_has(first, VTC_F_FOR);
  if (always_replaces && !t->has_namesakes) return vtc_slot_name_of(slot);
  t->has_namesakes = true;
  vtc_corrects_at(t, VTC_FIX_SLOT_NAMESAKE, vtc_node_range(slot));
  vtc_cursor from = vtc_here(&t->context->scratch);
  VTC_FORMAT(&t->context->scratch, "%0 #", vtc_slot_name_of(slot));
  vtc_put_number(&t->context->scratch, slot->id);
  return vtc_keep(&t->context->scratch, from);
}
