// Render code for the server: strings wherever the optimizer allows, and vnodes elsewhere.
#include "generate/ssr/html.h"
#include "optimize/optimize.h"

static void add_element(vtc_html *html, vtc_node *element);

// A browser decodes no references in a comment, a <script> or a <style>. Text that would end one stays
// escaped.
static bool stays_unescaped(vtc_context *c, const vtc_node *parent, const vtc_node *node) {
  vtc_str text = node->text;
  if (!vtc_correcting(c) || !vtc_needs_html_escape(text)) return false;
  bool is_comment = vtc_has(node, VTC_F_IS_COMMENT);
  bool is_raw =
      is_comment || ((vtc_is_tag(parent, VTC_NAMED_SCRIPT) || vtc_is_tag(parent, VTC_NAMED_STYLE)) &&
                     !vtc_has(parent, VTC_F_NS));
  if (!is_raw || VTC_STARTS(text, ">") || VTC_STARTS(text, "->")) return false;
  return vtc_find_text(text, 0, is_comment ? VTC_STR("--!>") : VTC_STR("<!--")) == text.length &&
         vtc_corrects_at(c, VTC_MSG_FIX_SSR_CONTENT, node->range);
}

static void add_node(vtc_html *html, const vtc_node *parent, vtc_node *node) {
  vtc_catch_up(html->generator, node);
  if (node->type == VTC_ELEMENT) {
    VTC_DESCEND(html->generator->context, add_element, html, node);
  } else if (node->type == VTC_INTERPOLATION) {
    VTC_HTML_CODE(html, vtc_place_at(node, node->range), "_ssrEscape(%0)",
                  vtc_string(node, VTC_F_EXPRESSION));
  } else {
    bool is_comment = vtc_has(node, VTC_F_IS_COMMENT);
    if (is_comment) VTC_PUT(html->text, "<!--");
    if (stays_unescaped(html->generator->context, parent, node)) {
      vtc_put_fixed(html->text, node->text);
    } else {
      vtc_add_escaped_html(html, node->text);
    }
    if (is_comment) VTC_PUT(html->text, "-->");
  }
}

static bool add_bound_content(vtc_html *html, vtc_node *element, vtc_attr_name name, const char *format) {
  vtc_str content = vtc_written_code(html->generator, element, name);
  if (content.length) VTC_HTML_CODE(html, vtc_place_of(element, VTC_BIT(name)), format, content);
  return content.length > 0;
}

static bool add_content_property(vtc_html *html, const vtc_node *element) {
  vtc_context *c = html->generator->context;
  vtc_vector props = vtc_items(element, VTC_F_PROPS);
  for (uint32_t i = 0; i < props.count; i++) {
    const vtc_prop *prop = VTC_ITEMS(props, vtc_prop) + i;
    if (!vtc_corrects_as_content(c, element, prop)) continue;
    VTC_HTML_CODE(html, vtc_place_at(element, prop->range),
                  VTC_IS(prop->name, "innerHTML") ? "(_s(%0))" : "_ssrEscape(_s(%0))", prop->value);
    return true;
  }
  return false;
}

static void add_content(vtc_html *html, vtc_node *element) {
  if (add_bound_content(html, element, VTC_ATTR_V_HTML, "(_s(%0))")) return;
  if (add_bound_content(html, element, VTC_ATTR_V_TEXT, "_ssrEscape(_s(%0))")) return;
  if (vtc_is_tag(element, VTC_NAMED_TEXTAREA) &&
      add_bound_content(html, element, VTC_ATTR_V_MODEL, "_ssrEscape(_s(%0))"))
    return;
  if (vtc_correcting(html->generator->context) && add_content_property(html, element)) return;
  vtc_vector children = element->children;
  for (uint32_t i = 0; i < children.count; i++) add_node(html, element, vtc_node_at(children, i));
}

// For an empty <template> the reference writes nothing where a value has to stand.
static bool mends_empty(const vtc_generator *g, const vtc_node *element) {
  return vtc_corrects_at(g->context, VTC_MSG_FIX_SSR_EMPTY, element->range) || g->binder;
}

static void emit_string(vtc_generator *g, vtc_node *element) {
  vtc_point_at(g, element);
  vtc_put_unit(g->out, '(');
  vtc_html html = vtc_begin_html(g);
  VTC_DESCEND(g->context, add_element, &html, element);
  vtc_end_html(&html);
  if (g->out->length == html.start && mends_empty(g, element)) VTC_PUT(g->out, "\"\"");
  vtc_put_unit(g->out, ')');
}

static void add_control(vtc_html *html, vtc_node *element) {
  vtc_generator *g = html->generator;
  vtc_begin_html_code(html);
  vtc_put_unit(g->out, '(');
  if (VTC_PENDING(element, FOR)) {
    vtc_emit_for(g, element, emit_string, VTC_STR("_ssrList("));
  } else {
    vtc_emit_if(g, element, emit_string, VTC_STR("\"<!---->\""));
  }
  vtc_put_unit(g->out, ')');
}

static void add_element(vtc_html *html, vtc_node *element) {
  vtc_context *c = html->generator->context;
  vtc_enter(c, element);
  if (VTC_PENDING(element, FOR) || VTC_PENDING(element, IF)) {
    add_control(html, element);
  } else if (vtc_is_tag(element, VTC_NAMED_TEMPLATE) && !vtc_keeps_template(html->generator, element)) {
    add_content(html, element);
  } else {
    vtc_add_start_tag(html, element);
    add_content(html, element);
    vtc_catch_up(html->generator, element);
    if (!vtc_is_unary_tag(c, element->tag, element->tag_info)) {
      VTC_PUT(html->text, "</");
      vtc_put_fixed(html->text, element->tag);
      vtc_put_unit(html->text, '>');
    }
  }
  vtc_leave(c, element);
}

static void open_string_node(vtc_generator *g, const vtc_node *element) {
  vtc_point_at(g, element);
  VTC_HELPER(g, "_ssrNode(");
}

static void emit_content_as_string(vtc_generator *g, vtc_node *element) {
  if (element->children.count == 0) return;
  open_string_node(g, vtc_node_at(element->children, 0));
  vtc_html html = vtc_begin_html(g);
  add_content(&html, element);
  vtc_end_html(&html);
  if (g->out->length == html.start && vtc_correcting(g->context) &&
      mends_empty(g, vtc_node_at(element->children, 0)))
    VTC_PUT(g->out, "\"\"");
  vtc_put_unit(g->out, ')');
}

// The children are generated ahead of the start tag, which shows in the order of diagnostics and hooks.
static void emit_tags_as_strings(vtc_generator *g, vtc_node *element) {
  open_string_node(g, element);
  vtc_cursor children = vtc_here(g->out);
  vtc_emit_children_argument(g, element, vtc_emit_ssr_node);
  vtc_cursor tags = vtc_here(g->out);
  vtc_html html = vtc_begin_html(g);
  vtc_add_start_tag(&html, element);
  vtc_end_html(&html);
  VTC_FORMAT(g->out, ",\"</%0>\"", element->tag);
  vtc_move_back(g->out, children, tags);
  vtc_put_unit(g->out, ')');
}

static void emit_vnode(vtc_generator *g, vtc_node *element, bool has_string_content) {
  vtc_point_at(g, element);
  VTC_PUT(g->out, "_c(");
  vtc_cursor data = vtc_here(g->out);
  if (!vtc_has(element, VTC_F_PLAIN)) {
    VTC_SPACED(g, ",");
    vtc_emit_data(g, element);
    vtc_catch_up(g, element);
  }
  vtc_cursor tag = vtc_here(g->out);
  VTC_FORMAT(g->out, "'%0'", element->tag);
  vtc_move_back(g->out, data, tag);
  if (has_string_content) {
    VTC_PUT(g->out, ",[");
    emit_content_as_string(g, element);
    vtc_put_unit(g->out, ']');
  } else {
    vtc_emit_children_argument(g, element, vtc_emit_ssr_node);
  }
  vtc_put_unit(g->out, ')');
}

static void emit_by_optimizability(vtc_generator *g, vtc_node *element, vtc_optimizability optimizability) {
  switch (optimizability) {
    case VTC_STRING_ALL:
      open_string_node(g, element);
      emit_string(g, element);
      vtc_put_unit(g->out, ')');
      break;
    case VTC_STRING_SELF: emit_tags_as_strings(g, element); break;
    case VTC_STRING_CHILDREN: emit_vnode(g, element, true); break;
    case VTC_STRING_PARTS: emit_vnode(g, element, false); break;
    default: vtc_emit_element(g, element);
  }
}

static void emit_ssr_node(vtc_generator *g, vtc_node *node) {
  vtc_enter(g->context, node);
  vtc_optimizability optimizability =
      vtc_has(node, VTC_F_SSR_OPTIMIZABILITY) ? node->optimizability : VTC_STRING_NONE;
  if (node->type != VTC_ELEMENT) {
    vtc_emit_text(g, node);
  } else if (VTC_PENDING(node, FOR)) {
    vtc_emit_for(g, node, vtc_emit_ssr_node, VTC_STR("_l("));
  } else if (VTC_PENDING(node, IF)) {
    vtc_emit_if(g, node, vtc_emit_ssr_node, VTC_UNDEFINED);
  } else if (!vtc_is_tag(node, VTC_NAMED_TEMPLATE) || vtc_has(node, VTC_F_SLOT_TARGET) ||
             vtc_keeps_template(g, node)) {
    emit_by_optimizability(g, node, optimizability);
  } else if (optimizability == VTC_STRING_ALL && (node->children.count || !mends_empty(g, node))) {
    emit_content_as_string(g, node);
  } else {
    vtc_emit_children_or(g, node, vtc_emit_ssr_node, VTC_STR("void 0"));
  }
  vtc_leave(g->context, node);
}

void vtc_emit_ssr_node(vtc_generator *g, vtc_node *node) {
  VTC_DESCEND(g->context, emit_ssr_node, g, node);
}
