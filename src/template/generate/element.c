// One node: chooses what an element becomes, and writes the calls that make its vnode.
#include "base/scan.h"
#include "base/text.h"
#include "template/generate/memo.h"
#include "template/generate/tag_binding.h"
#include "template/tree/attributes.h"

bool vtc_may_be_component(vtc_generator *g, const vtc_node *element) {
  return vtc_has(element, VTC_F_COMPONENT) ||
         !vtc_is_reserved_tag(g->template, vtc_tag_of(element), vtc_tag_info_of(element));
}

static void put_tag(vtc_generator *g, const vtc_node *element, bool may_be_component) {
  if (may_be_component && vtc_collects_names(g->binder)) vtc_note_tag(g, vtc_tag_of(element));
  bool may_be_bound = may_be_component && g->template->settings.bindings.entries.count;
  vtc_str binding = may_be_bound ? vtc_binding_of_tag(g->template, element) : VTC_UNDEFINED;
  if (binding.length) {
    vtc_put_code(g, binding, VTC_GOAL_EXPRESSION, vtc_place_of(element, 0));
    return;
  }
  vtc_put_unit(g->out, '\'');
  vtc_put_slice(g->out, vtc_tag_of(element));
  vtc_put_unit(g->out, '\'');
}

typedef struct {
  vtc_node *element;
  vtc_cursor data;
  bool may_be_component;
} late_tag;

static void put_tag_before_data(vtc_generator *g, void *state) {
  const late_tag *late = state;
  vtc_cursor tag = vtc_here(g->out);
  put_tag(g, late->element, late->may_be_component);
  vtc_move_back(g->out, late->data, tag);
}

static void emit_tag_and_data(vtc_generator *g, vtc_node *element) {
  bool may_be_component = vtc_may_be_component(g, element);
  // A hook that runs for the data may still change the tag.
  if (g->template->reads_back) {
    VTC_AFTERWARDS(g, put_tag_before_data, late_tag) =
        (late_tag){.element = element, .data = vtc_here(g->out), .may_be_component = may_be_component};
  } else {
    put_tag(g, element, may_be_component);
  }
  if (!vtc_has(element, VTC_F_PLAIN) || (may_be_component && vtc_has(element, VTC_F_PRE))) {
    VTC_SPACED(g, ",");
    vtc_emit_data(g, element);
  }
}

static void emit_own_children(vtc_generator *g, vtc_node *element) {
  if (element->is_watched) vtc_enter_content(g, element);
  if (!vtc_has(element, VTC_F_INLINE_TEMPLATE)) vtc_emit_children_argument(g, element, vtc_emit_node);
}

typedef struct {
  vtc_cursor children, data;
} arguments;

static void swap_arguments(vtc_generator *g, void *state) {
  const arguments *written = state;
  vtc_move_back(g->out, written->children, written->data);
}

static void emit_data_before_children(vtc_generator *g, void *state) {
  const vtc_begun *children = state;
  VTC_AFTERWARDS(g, swap_arguments, arguments) =
      (arguments){.children = children->from, .data = vtc_here(g->out)};
  VTC_SPACED(g, ",");
  vtc_emit_data(g, children->element);
}

// The children are generated ahead of the data, which shows in the numbers of static trees.
static void emit_dynamic_component(vtc_generator *g, vtc_node *element) {
  vtc_put_code(g, vtc_string(element, VTC_F_COMPONENT), VTC_GOAL_ARGUMENTS,
               vtc_place_of(element, VTC_SPELLINGS(IS)));
  VTC_AFTERWARDS(g, emit_data_before_children, vtc_begun) = vtc_begin(g, element);
  emit_own_children(g, element);
}

static void close_vnode(vtc_generator *g, void *state) {
  const vtc_begun *vnode = state;
  vtc_put_unit(g->out, ')');
  if (vtc_hooked(g->template, VTC_HOOK_TRANSFORM_CODE))
    vtc_pass_through_hook(g, vnode->from, VTC_OP_TRANSFORM_CODE, vnode->element, VTC_F_TYPE);
}

static void emit_vnode(vtc_generator *g, vtc_node *element) {
  VTC_AFTERWARDS(g, close_vnode, vtc_begun) = vtc_begin(g, element);
  vtc_point_at(g, element);
  bool is_block = false;
  if (g->template->settings.memoizes) {
    is_block = vtc_open_memo(g, element);
  } else {
    VTC_PUT(g->out, "_c(");
  }
  if (vtc_has(element, VTC_F_COMPONENT)) {
    emit_dynamic_component(g, element);
  } else {
    vtc_then(g, is_block ? vtc_emit_block : emit_own_children, element);
    emit_tag_and_data(g, element);
  }
}

void vtc_emit_element(vtc_generator *g, vtc_node *element) {
  vtc_visit(g, element);
  if (vtc_parent_of(element)) vtc_inherit_pre(g->template, element, vtc_parent_of(element));
  if (vtc_is_pending(element, VTC_F_STATIC_ROOT, VTC_F_STATIC_PROCESSED)) {
    vtc_emit_static(g, element);
  } else if (VTC_PENDING(element, ONCE)) {
    vtc_emit_once(g, element);
  } else if (VTC_PENDING(element, FOR)) {
    vtc_emit_for(g, element, vtc_emit_element, VTC_STR("_l("));
  } else if (VTC_PENDING(element, IF)) {
    vtc_emit_if(g, element, NULL, VTC_UNDEFINED);
  } else if (vtc_is_tag(element, VTC_NAMED_TEMPLATE) && !vtc_has(element, VTC_F_SLOT_TARGET) &&
             !vtc_keeps_template(g, element)) {
    vtc_emit_children_or(g, element, vtc_emit_node, VTC_STR("void 0"));
  } else if (vtc_is_tag(element, VTC_NAMED_SLOT) && !vtc_corrects_under_pre(g->template, element)) {
    vtc_emit_slot_outlet(g, element);
  } else {
    emit_vnode(g, element);
  }
}

void vtc_emit_text(vtc_generator *g, vtc_node *text) {
  vtc_template *t = g->template;
  vtc_point_at(g, text);
  if (vtc_in_block(g) && vtc_type_of(text) == VTC_INTERPOLATION) {
    vtc_put_value(g, vtc_string(text, VTC_F_EXPRESSION), VTC_AS_TEXT,
                  vtc_place_at(text, vtc_node_range(text)));
    return;
  }
  VTC_HELPER(g, "_v(");
  if (vtc_type_of(text) == VTC_INTERPOLATION) {
    vtc_put_code(g, vtc_string(text, VTC_F_EXPRESSION), VTC_GOAL_ARGUMENTS,
                 vtc_place_at(text, vtc_node_range(text)));
  } else if (vtc_find_separator(vtc_text_of(text), 0) < vtc_text_of(text).length) {
    vtc_put_escaping_separators(g, vtc_json(t->context, vtc_text_of(text)));
  } else {
    vtc_put_json(g->out, vtc_text_of(text));
  }
  vtc_put_unit(g->out, ')');
}

void vtc_emit_node(vtc_generator *g, vtc_node *node) {
  if (vtc_type_of(node) == VTC_ELEMENT) {
    vtc_emit_element(g, node);
  } else if (vtc_type_of(node) == VTC_PLAIN_TEXT && vtc_has(node, VTC_F_IS_COMMENT)) {
    VTC_HELPER(g, "_e(");
    vtc_put_json(g->out, vtc_text_of(node));
    vtc_put_unit(g->out, ')');
  } else {
    vtc_emit_text(g, node);
  }
}
