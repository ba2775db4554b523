#include "template/parse/parser.h"

#include "base/lookup.h"
#include "base/scan.h"
#include "template/code/types.h"
#include "template/parse/asset_urls.h"
#include "template/parse/directives/directives.h"
#include "template/parse/text.h"
#include "template/parse/tokenizer.h"
#include "template/parse/typed.h"
#include "template/state/messages.h"
#include "template/tree/hooks.h"
#include "template/tree/read_back.h"

typedef struct {
  vtc_template *template;
  vtc_vector open;
  vtc_node *parent;
  vtc_node *root;
  vtc_text_mode mode;
  uint32_t open_pre_tags;
  bool reported_root; // only the first problem with the root is reported
} parser;

static void report_root(parser *p, vtc_message_id id, vtc_range range, vtc_str argument) {
  if (p->reported_root || !vtc_developing(p->template)) return;
  p->reported_root = true;
  VTC_REPORT(p->template, id, range, argument);
}

static void check_root(parser *p, const vtc_node *element) {
  if (vtc_is_tag(element, VTC_NAMED_SLOT) || vtc_is_tag(element, VTC_NAMED_TEMPLATE)) {
    report_root(p, VTC_MSG_ROOT_TAG, vtc_shown_start(element), vtc_tag_of(element));
  }
  if (vtc_maps_any(element, VTC_ATTR_BIT(V_FOR))) {
    report_root(p, VTC_MSG_ROOT_FOR, vtc_raw_range(p->template, element, VTC_ATTR_V_FOR), VTC_UNDEFINED);
  }
}

static bool is_else_branch(const vtc_node *element) {
  return vtc_has_any(element, VTC_FIELD(ELSEIF) | VTC_FIELD(ELSE));
}

static void attach_beside_root(parser *p, vtc_node *element) {
  if (vtc_has(p->root, VTC_F_IF) && is_else_branch(element)) {
    check_root(p, element);
    vtc_add_condition(p->template, p->root, vtc_string(element, VTC_F_ELSEIF), element);
  } else {
    report_root(p, VTC_MSG_SEVERAL_ROOTS, vtc_shown_start(element), VTC_UNDEFINED);
  }
}

static void attach_to_parent(vtc_template *t, vtc_node *parent, vtc_node *element) {
  if (is_else_branch(element)) {
    vtc_attach_else(t, parent, element);
    return;
  }
  // A scoped slot stays among the children until its parent closes, so that a v-else can find it.
  if (vtc_has(element, VTC_F_SLOT_SCOPE))
    vtc_set_scoped_slot(t, parent, vtc_slot_key(t, parent, element), element);
  vtc_append_child(t, parent, element);
}

static void close_pre(parser *p, const vtc_node *pre) {
  // A hook may have changed the tag since it was opened.
  if (p->open_pre_tags > 0) p->open_pre_tags--;
  p->mode.in_pre =
      p->open_pre_tags > 0 && vtc_corrects_at(p->template, VTC_FIX_NESTED_PRE, vtc_node_range(pre));
}

static void close_element(parser *p, vtc_node *element) {
  vtc_template *t = p->template;
  vtc_prefetch(t, element);
  if (!p->mode.in_pre) vtc_trim_trailing_space(t, element);
  if (!p->mode.in_v_pre && !vtc_has(element, VTC_F_PROCESSED)) element = vtc_process_element(t, element);
  if (p->open.count == 0 && element != p->root) attach_beside_root(p, element);
  if (p->parent && !vtc_has(element, VTC_F_FORBIDDEN)) attach_to_parent(t, p->parent, element);
  // Only a hook makes a child a scoped slot without entering it among those.
  if (t->reads_back || vtc_has(element, VTC_F_SCOPED_SLOTS)) {
    vtc_drop_scoped_children(t, element);
    if (!p->mode.in_pre) vtc_trim_trailing_space(t, element);
  }
  if (vtc_changes_habits(t)) vtc_separate_once_text(t, element);
  if (vtc_has(element, VTC_F_PRE)) p->mode.in_v_pre = false;
  if (vtc_is_pre_tag(t, element)) close_pre(p, element);
  if (vtc_flag_on(t, VTC_FLAG_ASSET_URLS)) vtc_rewrite_asset_urls(t, element);
  if (vtc_hooked(t, VTC_HOOK_POST_TRANSFORM)) vtc_run_post_transforms(t, element, p->parent);
  vtc_release_attrs(t, element);
}

static void check_attribute_names(vtc_template *t, const vtc_start_tag *tag) {
  for (uint32_t i = 0; i < tag->attr_count; i++) {
    if (!tag->attrs[i].has_dynamic_argument) continue;
    vtc_str name = tag->attrs[i].name;
    uint32_t bracket = vtc_find(name, 0, '['), at = bracket;
    while (at < name.length && !vtc_in_class_or_space(name.units[at], VTC_CHAR_ENDS_ATTRIBUTE_NAME)) at++;
    if (at == name.length) continue;
    int32_t start = tag->attrs[i].range.start;
    vtc_report(t, VTC_MSG_BAD_DYNAMIC_ARGUMENT,
               (vtc_range){start + (int32_t)bracket, start + (int32_t)name.length}, NULL);
  }
}

static bool has_side_effects(vtc_template *t, const vtc_node *element) {
  if (!vtc_is_tag(element, VTC_NAMED_STYLE)) {
    if (!vtc_is_tag(element, VTC_NAMED_SCRIPT)) return false;
    vtc_str type = vtc_attr_value(element, VTC_ATTR_TYPE);
    if (type.length && !VTC_IS(type, "text/javascript")) return false;
  }
  vtc_log(t->context, VTC_OP_IS_SERVER);
  return !vtc_ask_yes_or_no(t->context);
}

// The reference expands an <input v-model> with a bound type before it looks for v-pre.
static bool keeps_input_raw(const parser *p, const vtc_node *element) {
  return vtc_changes_habits(p->template) && vtc_is_tag(element, VTC_NAMED_INPUT) &&
         (p->mode.in_v_pre || vtc_maps_any(element, VTC_ATTR_BIT(V_PRE))) &&
         vtc_maps_any(element, VTC_ATTR_BIT(V_MODEL)) &&
         vtc_maps_any(element, VTC_BOUND(TYPE) | VTC_ATTR_BIT(V_BIND)) &&
         vtc_corrects_at(p->template, VTC_FIX_PRE, vtc_node_range(element));
}

static vtc_node *create_element(const parser *p, const vtc_start_tag *tag) {
  vtc_template *t = p->template;
  vtc_str namespace = p->parent && vtc_has(p->parent, VTC_F_NS)
                          ? vtc_string(p->parent, VTC_F_NS)
                          : vtc_tag_namespace(t, tag->tag, tag->tag_info);
  vtc_node *element = vtc_create_element(t, tag, p->parent);
  if (namespace.length) vtc_set_string(t, element, VTC_F_NS, namespace);
  if (vtc_developing(t)) check_attribute_names(t, tag);
  if (has_side_effects(t, element)) {
    vtc_set_flag(t, element, VTC_F_FORBIDDEN, true);
    if (vtc_developing(t)) VTC_REPORT(t, VTC_MSG_SIDE_EFFECT_TAG, vtc_shown_start(element), tag->tag);
  }
  if (!keeps_input_raw(p, element)) element = vtc_expand_input_types(t, element);
  return vtc_run_transforms(t, VTC_HOOK_PRE_TRANSFORM, element);
}

static void on_start(void *data, const vtc_start_tag *tag, bool is_unary) {
  parser *p = data;
  vtc_template *t = p->template;
  vtc_start_tag untyped;
  if (vtc_is_typed(t) && !p->mode.in_v_pre) {
    untyped = vtc_untyped_tag(t, tag);
    tag = &untyped;
  }
  vtc_node *element = create_element(p, tag);
  if (!p->mode.in_v_pre) p->mode.in_v_pre = vtc_process_pre(t, element);
  if (vtc_is_pre_tag(t, element)) {
    p->mode.in_pre = true;
    p->open_pre_tags++;
  }
  if (p->mode.in_v_pre) {
    vtc_keep_attrs_raw(t, element);
  } else if (!vtc_has(element, VTC_F_PROCESSED)) {
    vtc_process_for(t, element);
    vtc_process_if(t, element);
    if (vtc_take_attr(t, element, VTC_ATTR_V_ONCE).units) vtc_set_flag(t, element, VTC_F_ONCE, true);
  }
  if (!p->root) {
    p->root = element;
    check_root(p, element);
  }
  if (is_unary) {
    close_element(p, element);
  } else {
    p->parent = element;
    VTC_PUSH(t->context, p->open, vtc_node *) = element;
  }
}

static void on_end(void *data, vtc_range end_tag) {
  parser *p = data;
  vtc_node *element = vtc_node_at(p->open, --p->open.count);
  p->parent = p->open.count ? vtc_node_at(p->open, p->open.count - 1) : NULL;
  vtc_set_end(p->template, element, end_tag.end);
  close_element(p, element);
}

static void on_text(void *data, vtc_str text, vtc_range range, bool shows_range) {
  parser *p = data;
  if (p->parent) {
    vtc_add_text(p->template, p->parent,
                 &(vtc_text_spec){.text = text, .range = range, .shows_range = shows_range}, p->mode);
    return;
  }
  vtc_range start = {shows_range ? range.start : VTC_NOWHERE, VTC_NOWHERE};
  if (text.length == p->template->source.text.length) {
    report_root(p, VTC_MSG_ONLY_TEXT, start, text);
  } else if (vtc_trim(text).length) {
    report_root(p, VTC_MSG_TEXT_OUTSIDE_ROOT, start, vtc_trim(text));
  }
}

static void on_comment(void *data, vtc_str text, vtc_range range) {
  const parser *p = data;
  if (p->template->settings.lists_reads) {
    vtc_log(p->template->context, VTC_OP_COMMENT);
    vtc_log_string(p->template->context, text);
    vtc_log(p->template->context, range.end);
  }
  if (!p->parent || !vtc_flag_on(p->template, VTC_FLAG_COMMENTS)) return;
  vtc_append_text(p->template, p->parent,
                  &(vtc_text_spec){.text = text, .range = range, .shows_range = true, .is_comment = true});
}

static void read_source(parser *p) {
  vtc_template *t = p->template;
  vtc_html_handler handler = {
      .start = on_start,
      .end = on_end,
      .text = on_text,
      .comment = vtc_flag_on(t, VTC_FLAG_COMMENTS) || t->settings.lists_reads ? on_comment : NULL,
      .data = p,
      .in_v_pre = &p->mode.in_v_pre,
      .is_template = true};
  vtc_tokenize(t, &handler);
}

vtc_node *vtc_parse(vtc_template *t) {
  parser p = {.template = t};
  vtc_vector_reserve(t->context, &p.open, 16, sizeof(vtc_node *));
  read_source(&p);
  t->parsed = true;
  return p.root;
}

vtc_node *vtc_parse_fragment(vtc_template *t) {
  parser p = {.template = t};
  vtc_str tag = VTC_STR("template");
  on_start(&p, &(vtc_start_tag){.tag = tag, .tag_info = VTC_LOOKUP(tag, tag), .range = VTC_NO_RANGE}, false);
  read_source(&p);
  on_end(&p, VTC_NO_RANGE);
  t->parsed = true;
  return p.root;
}
