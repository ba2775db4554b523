// Render code for the server: strings wherever the optimizer allows, and vnodes elsewhere.
#include "base/scan.h"
#include "html/escaping.h"
#include "template/generate/generator.h"
#include "template/generate/ssr/html.h"
#include "template/state/corrections.h"

static void add_element(vtc_html *html, vtc_node *element);

// A browser decodes no references in a comment, a <script> or a <style>. Text that would end one stays
// escaped.
static bool stays_unescaped(vtc_template *t, const vtc_node *parent, const vtc_node *node) {
  vtc_str text = vtc_text_of(node);
  if (!vtc_mends(t) || !vtc_needs_html_escape(text)) return false;
  bool is_comment = vtc_has(node, VTC_F_IS_COMMENT);
  bool is_raw =
      is_comment || ((vtc_is_tag(parent, VTC_NAMED_SCRIPT) || vtc_is_tag(parent, VTC_NAMED_STYLE)) &&
                     !vtc_has(parent, VTC_F_NS));
  if (!is_raw || VTC_STARTS(text, ">") || VTC_STARTS(text, "->")) return false;
  return vtc_find_text(text, 0, is_comment ? VTC_STR("--!>") : VTC_STR("<!--")) == text.length &&
         vtc_corrects_at(t, VTC_FIX_SSR_CONTENT, vtc_node_range(node));
}

static void add_node(vtc_html *html, const vtc_node *parent, vtc_node *node) {
  if (vtc_type_of(node) == VTC_ELEMENT) {
    add_element(html, node);
  } else if (vtc_type_of(node) == VTC_INTERPOLATION) {
    VTC_HTML_CODE(html, vtc_place_at(node, vtc_node_range(node)), "_ssrEscape(%0)",
                  vtc_string(node, VTC_F_EXPRESSION));
  } else {
    bool is_comment = vtc_has(node, VTC_F_IS_COMMENT);
    if (is_comment) VTC_PUT(html->text, "<!--");
    if (stays_unescaped(html->generator->template, parent, node)) {
      vtc_put_fixed(html->text, vtc_text_of(node));
    } else {
      vtc_put_escaped_html(html->text, vtc_text_of(node));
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
  vtc_template *t = html->generator->template;
  vtc_vector props = vtc_items(element, VTC_F_PROPS);
  for (uint32_t i = 0; i < props.count; i++) {
    const vtc_prop *prop = VTC_ITEMS(props, vtc_prop) + i;
    if (!vtc_corrects_as_content(t, element, prop)) continue;
    VTC_HTML_CODE(html, vtc_place_at(element, prop->range),
                  VTC_IS(prop->name, "innerHTML") ? "(_s(%0))" : "_ssrEscape(_s(%0))", prop->value);
    return true;
  }
  return false;
}

// An element whose HTML is being added.
typedef struct {
  vtc_html *html;
  vtc_node *element;
  vtc_vector children;
  uint32_t added;
} open_element;

static void continue_content(vtc_generator *g, void *state) {
  open_element *open = state;
  if (open->added + 1 < open->children.count) vtc_repeat(&g->agenda);
  add_node(open->html, open->element, vtc_node_at(open->children, open->added++));
}

static void add_content(vtc_html *html, vtc_node *element) {
  if (add_bound_content(html, element, VTC_ATTR_V_HTML, "(_s(%0))")) return;
  if (add_bound_content(html, element, VTC_ATTR_V_TEXT, "_ssrEscape(_s(%0))")) return;
  if (vtc_is_tag(element, VTC_NAMED_TEXTAREA) &&
      add_bound_content(html, element, VTC_ATTR_V_MODEL, "_ssrEscape(_s(%0))"))
    return;
  if (vtc_mends(html->generator->template) && add_content_property(html, element)) return;
  if (vtc_children_of(element).count == 0) return;
  VTC_AFTERWARDS(html->generator, continue_content, open_element) =
      (open_element){.html = html, .element = element, .children = vtc_children_of(element)};
}

// For an empty <template> the reference writes nothing where a value has to stand.
static bool mends_empty(const vtc_generator *g, const vtc_node *element) {
  return vtc_corrects_at(g->template, VTC_FIX_SSR_EMPTY, vtc_node_range(element)) || g->binder;
}

typedef struct {
  vtc_html html;
  const vtc_node *mendable; // what to blame if the string is empty, or NULL to leave it so
} string;

static void close_string(vtc_generator *g, void *state) {
  string *open = state;
  vtc_end_html(&open->html);
  if (g->out->length == open->html.start && open->mendable && mends_empty(g, open->mendable))
    VTC_PUT(g->out, "\"\"");
  vtc_put_unit(g->out, ')');
}

// For an expression whose parenthesis is open.
static vtc_html *open_string(vtc_generator *g, const vtc_node *mendable) {
  string *open = &VTC_AFTERWARDS(g, close_string, string);
  *open = (string){.html = vtc_begin_html(g), .mendable = mendable};
  return &open->html;
}

static void emit_string(vtc_generator *g, vtc_node *element) {
  vtc_point_at(g, element);
  vtc_put_unit(g->out, '(');
  add_element(open_string(g, element), element);
}

static void add_control(vtc_html *html, vtc_node *element) {
  vtc_generator *g = html->generator;
  vtc_begin_html_code(html);
  vtc_put_unit(g->out, '(');
  vtc_then_put(g, VTC_STR(")"));
  if (VTC_PENDING(element, FOR)) {
    vtc_emit_for(g, element, emit_string, VTC_STR("_ssrList("));
  } else {
    vtc_emit_if(g, element, emit_string, VTC_STR("\"<!---->\""));
  }
}

static void add_end_tag(vtc_generator *g, void *state) {
  const open_element *open = state;
  if (vtc_is_unary_tag(g->template, vtc_tag_of(open->element), vtc_tag_info_of(open->element))) return;
  VTC_PUT(open->html->text, "</");
  vtc_put_slice(open->html->text, vtc_tag_of(open->element));
  vtc_put_unit(open->html->text, '>');
}

static void add_element(vtc_html *html, vtc_node *element) {
  vtc_generator *g = html->generator;
  vtc_visit(g, element);
  if (VTC_PENDING(element, FOR) || VTC_PENDING(element, IF)) {
    add_control(html, element);
    return;
  }
  if (!vtc_is_tag(element, VTC_NAMED_TEMPLATE) || vtc_keeps_template(g, element)) {
    vtc_add_start_tag(html, element);
    VTC_AFTERWARDS(g, add_end_tag, open_element) = (open_element){.html = html, .element = element};
  }
  add_content(html, element);
}

static void open_string_node(vtc_generator *g, const vtc_node *element) {
  vtc_point_at(g, element);
  VTC_HELPER(g, "_ssrNode(");
}

static void emit_content_as_string(vtc_generator *g, vtc_node *element) {
  if (vtc_children_of(element).count == 0) return;
  const vtc_node *first = vtc_node_at(vtc_children_of(element), 0);
  open_string_node(g, first);
  add_content(open_string(g, vtc_mends(g->template) ? first : NULL), element);
}

static void put_tags_before_children(vtc_generator *g, void *state) {
  const vtc_begun *children = state;
  vtc_cursor tags = vtc_here(g->out);
  vtc_html html = vtc_begin_html(g);
  vtc_add_start_tag(&html, children->element);
  vtc_end_html(&html);
  VTC_FORMAT(g->out, ",\"</%0>\"", vtc_tag_of(children->element));
  vtc_move_back(g->out, children->from, tags);
  vtc_put_unit(g->out, ')');
}

// The children are generated ahead of the start tag, which shows in the order of diagnostics and hooks.
static void emit_tags_as_strings(vtc_generator *g, vtc_node *element) {
  open_string_node(g, element);
  VTC_AFTERWARDS(g, put_tags_before_children, vtc_begun) = vtc_begin(g, element);
  vtc_emit_children_argument(g, element, vtc_emit_ssr_node);
}

static void emit_string_argument(vtc_generator *g, vtc_node *element) {
  VTC_PUT(g->out, ",[");
  vtc_then_put(g, VTC_STR("]"));
  emit_content_as_string(g, element);
}

static void emit_nodes_argument(vtc_generator *g, vtc_node *element) {
  vtc_emit_children_argument(g, element, vtc_emit_ssr_node);
}

// A hook that runs for the data may still change the tag.
static void put_tag_before_data(vtc_generator *g, void *state) {
  const vtc_begun *data = state;
  vtc_cursor tag = vtc_here(g->out);
  VTC_FORMAT(g->out, "'%0'", vtc_tag_of(data->element));
  vtc_move_back(g->out, data->from, tag);
}

static void emit_vnode(vtc_generator *g, vtc_node *element, vtc_emitter emit_content) {
  vtc_point_at(g, element);
  VTC_PUT(g->out, "_c(");
  vtc_then_put(g, VTC_STR(")"));
  vtc_then(g, emit_content, element);
  VTC_AFTERWARDS(g, put_tag_before_data, vtc_begun) = vtc_begin(g, element);
  if (vtc_has(element, VTC_F_PLAIN)) return;
  VTC_SPACED(g, ",");
  vtc_emit_data(g, element);
}

static void emit_by_optimizability(vtc_generator *g, vtc_node *element, vtc_optimizability optimizability) {
  switch (optimizability) {
    case VTC_STRING_ALL:
      open_string_node(g, element);
      vtc_then_put(g, VTC_STR(")"));
      emit_string(g, element);
      break;
    case VTC_STRING_SELF: emit_tags_as_strings(g, element); break;
    case VTC_STRING_CHILDREN: emit_vnode(g, element, emit_string_argument); break;
    case VTC_STRING_PARTS: emit_vnode(g, element, emit_nodes_argument); break;
    default: vtc_emit_element(g, element);
  }
}

void vtc_emit_ssr_node(vtc_generator *g, vtc_node *node) {
  vtc_visit(g, node);
  vtc_optimizability optimizability =
      vtc_has(node, VTC_F_SSR_OPTIMIZABILITY) ? vtc_optimizability_of(node) : VTC_STRING_NONE;
  if (vtc_type_of(node) != VTC_ELEMENT) {
    vtc_emit_text(g, node);
  } else if (VTC_PENDING(node, FOR)) {
    vtc_emit_for(g, node, vtc_emit_ssr_node, VTC_STR("_l("));
  } else if (VTC_PENDING(node, IF)) {
    vtc_emit_if(g, node, vtc_emit_ssr_node, VTC_UNDEFINED);
  } else if (!vtc_is_tag(node, VTC_NAMED_TEMPLATE) || vtc_has(node, VTC_F_SLOT_TARGET) ||
             vtc_keeps_template(g, node)) {
    emit_by_optimizability(g, node, optimizability);
  } else if (optimizability == VTC_STRING_ALL && (vtc_children_of(node).count || !mends_empty(g, node))) {
    emit_content_as_string(g, node);
  } else {
    vtc_emit_children_or(g, node, vtc_emit_ssr_node, VTC_STR("void 0"));
  }
}
