// Whole render functions: the main one, the static ones, and those of an inline template.
#include "generate/generate.h"

#include "generate/generator.h"

static void emit_function_body(vtc_generator *g, vtc_node *root, vtc_emitter emit) {
  vtc_str opening = VTC_STR("with(this){");
  if (g->binder) vtc_add_edit(g->out, VTC_EDIT_PREAMBLE, g->out->length, opening.length);
  vtc_put_fixed(g->out, opening);
  VTC_PUT(g->out, "return ");
  if (root) {
    emit(g, root);
  } else {
    VTC_PUT(g->out, "_c(\"div\")");
  }
  if (g->binder) vtc_add_edit(g->out, VTC_EDIT_DROP, g->out->length, 1);
  vtc_put_unit(g->out, '}');
}

static void emit_root(vtc_generator *g, vtc_node *root) {
  vtc_catch_up(g, root);
  if (vtc_is_tag(root, VTC_NAMED_SCRIPT) && vtc_vue(g->context, VTC_DROPS_ROOT_SCRIPT)) {
    VTC_PUT(g->out, "null");
  } else {
    vtc_emit_element(g, root);
  }
}

void vtc_emit_static(vtc_generator *g, vtc_node *element) {
  vtc_context *c = g->context;
  vtc_set_flag(c, element, VTC_F_STATIC_PROCESSED, true);
  bool was_in_pre = g->in_pre;
  vtc_scope *scope = vtc_current_scope(g);
  vtc_cursor from = vtc_here(g->out);
  g->in_pre |= vtc_has(element, VTC_F_PRE);
  vtc_restore_scope(g, g->outermost_scope);
  emit_function_body(g, element, vtc_emit_element);
  vtc_restore_scope(g, scope);
  g->in_pre = was_in_pre;

  if (g->is_inline)
    vtc_put_fixed(&c->statics, g->static_ends.count ? VTC_STR(",function(){") : VTC_STR("function(){"));
  vtc_move_out(g->out, from, &c->statics);
  if (g->is_inline) vtc_put_unit(&c->statics, '}');
  VTC_PUSH(c, g->static_ends, vtc_cursor) = vtc_here(&c->statics);

  vtc_catch_up(g, element);
  vtc_point_at(g, element);
  VTC_HELPER(g, "_m(");
  vtc_put_number(g->out, g->static_ends.count - 1);
  vtc_put_fixed(g->out, vtc_has(element, VTC_F_STATIC_IN_FOR) ? VTC_STR(",true)") : VTC_STR(")"));
}

static vtc_generator new_generator(vtc_context *c, vtc_binder *binder, bool is_inline) {
  return (vtc_generator){.context = c,
                         .out = &c->code,
                         .binder = binder,
                         .outermost_scope = binder ? binder->scope : NULL,
                         .is_inline = is_inline,
                         .is_pretty = vtc_flag_on(c, VTC_FLAG_PRETTY)};
}

void vtc_emit_inline_template(vtc_generator *g, vtc_node *root) {
  vtc_generator inner = new_generator(g->context, g->binder, true);
  inner.may_meet_separators = g->may_meet_separators;
  vtc_cursor statics = vtc_here(&g->context->statics);
  VTC_PUT(g->out, "inlineTemplate:{render:function(){");
  emit_function_body(&inner, root, emit_root);
  VTC_PUT(g->out, "},staticRenderFns:[");
  vtc_move_out(&g->context->statics, statics, g->out);
  VTC_PUT(g->out, "]}");
}

vtc_vector vtc_generate(vtc_context *c, vtc_node *root, vtc_binder *binder) {
  vtc_generator g = new_generator(c, binder, false);
  g.may_meet_separators =
      c->reads_back || c->settings.asset_path.units || vtc_find_separator(c->source, 0) < c->source.length;
  emit_function_body(&g, root, vtc_flag_on(c, VTC_FLAG_SSR) ? vtc_emit_ssr_node : emit_root);
  return g.static_ends;
}
