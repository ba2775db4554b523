// Whole render functions: the main one, the static ones, and those of an inline template.
#include "template/generate/generate.h"

#include "base/scan.h"
#include "template/generate/generator.h"
#include "template/state/releases.h"

static void close_function_body(vtc_generator *g, vtc_node *root) {
  (void)root;
  if (g->binder) vtc_add_edit(g->out, VTC_EDIT_DROP, g->out->length, 1);
  vtc_put_unit(g->out, '}');
}

static void emit_function_body(vtc_generator *g, vtc_node *root, vtc_emitter emit) {
  vtc_str opening = VTC_STR("with(this){");
  if (g->binder) vtc_add_edit(g->out, VTC_EDIT_PREAMBLE, g->out->length, opening.length);
  vtc_put_fixed(g->out, opening);
  VTC_PUT(g->out, "return ");
  vtc_then(g, close_function_body, root);
  if (root) {
    emit(g, root);
  } else {
    VTC_PUT(g->out, "_c(\"div\")");
  }
}

static void emit_root(vtc_generator *g, vtc_node *root) {
  if (vtc_is_tag(root, VTC_NAMED_SCRIPT) && vtc_vue(g->template, VTC_DROPS_ROOT_SCRIPT)) {
    VTC_PUT(g->out, "null");
  } else {
    vtc_emit_element(g, root);
  }
}

typedef struct {
  vtc_begun body;
  vtc_scope *outer_scope;
  vtc_buffer *outer_values;
  bool was_in_pre;
} static_tree;

static void hoist(vtc_generator *g, void *state) {
  const static_tree *tree = state;
  vtc_template *t = g->template;
  vtc_functions *functions = &g->functions;
  vtc_restore_scope(g, tree->outer_scope);
  functions->in_pre = tree->was_in_pre;
  g->memo.values = tree->outer_values;

  if (functions->is_inline)
    vtc_put_fixed(t->statics,
                  functions->static_ends.count ? VTC_STR(",function(){") : VTC_STR("function(){"));
  vtc_move_out(g->out, tree->body.from, t->statics);
  if (functions->is_inline) vtc_put_unit(t->statics, '}');
  VTC_PUSH(t->context, functions->static_ends, vtc_cursor) = vtc_here(t->statics);

  vtc_node *element = tree->body.element;
  vtc_point_at(g, element);
  VTC_HELPER(g, "_m(");
  vtc_put_number(g->out, functions->static_ends.count - 1);
  vtc_put_fixed(g->out, vtc_has(element, VTC_F_STATIC_IN_FOR) ? VTC_STR(",true)") : VTC_STR(")"));
}

void vtc_emit_static(vtc_generator *g, vtc_node *element) {
  vtc_set_flag(g->template, element, VTC_F_STATIC_PROCESSED, true);
  VTC_AFTERWARDS(g, hoist, static_tree) = (static_tree){.body = vtc_begin(g, element),
                                                        .outer_scope = vtc_current_scope(g),
                                                        .outer_values = g->memo.values,
                                                        .was_in_pre = g->functions.in_pre};
  g->memo.values = NULL;
  g->functions.in_pre |= vtc_has(element, VTC_F_PRE);
  vtc_restore_scope(g, g->functions.outermost_scope);
  emit_function_body(g, element, vtc_emit_element);
}

typedef struct {
  vtc_functions outer;
  vtc_cursor statics;
} inline_template;

static void close_inline_template(vtc_generator *g, void *state) {
  const inline_template *template = state;
  VTC_PUT(g->out, "},staticRenderFns:[");
  vtc_move_out(g->template->statics, template->statics, g->out);
  VTC_PUT(g->out, "]}");
  g->functions = template->outer;
  if (g->binder) g->binder->inline_depth--;
}

void vtc_emit_inline_template(vtc_generator *g, vtc_node *root) {
  VTC_AFTERWARDS(g, close_inline_template, inline_template) =
      (inline_template){.outer = g->functions, .statics = vtc_here(g->template->statics)};
  g->functions = (vtc_functions){.outermost_scope = vtc_current_scope(g), .is_inline = true};
  if (g->binder) g->binder->inline_depth++;
  VTC_PUT(g->out, "inlineTemplate:{render:function(){");
  emit_function_body(g, root, emit_root);
}

vtc_vector vtc_generate(vtc_template *t, vtc_node *root, vtc_binder *binder) {
  vtc_generator g = {.template = t,
                     .out = t->code,
                     .binder = binder,
                     .root = root,
                     .agenda = {.context = t->context},
                     .is_pretty = vtc_flag_on(t, VTC_FLAG_PRETTY)};
  g.may_meet_separators =
      t->reads_back || t->settings.asset_path.units ||
      (!vtc_is_latin1(t->source.text) && vtc_find_separator(t->source.text, 0) < t->source.text.length);
  t->settings.memoizes &= binder != NULL;
  emit_function_body(&g, root, vtc_flag_on(t, VTC_FLAG_SSR) ? vtc_emit_ssr_node : emit_root);
  vtc_work_through(&g.agenda, &g);
  return g.functions.static_ends;
}
