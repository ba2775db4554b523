#include "template/bind/writer.h"

#include "base/buffer.h"
#include "base/text.h"
#include "template/bind/binder.h"

typedef struct {
  vtc_template *template;
  vtc_rewriter rewriter;
  vtc_buffer *out;
  uint32_t function_start;
  bool is_pretty, is_static;
} writer;

static void put_either(const writer *w, vtc_str compact, vtc_str pretty) {
  vtc_put_fixed(w->out, w->is_pretty ? pretty : compact);
}

// Vue 2.6 passes no createElement to the static trees of a functional template.
static bool fetches_create_element(const writer *w) {
  return w->is_static && vtc_flag_on(w->template, VTC_FLAG_OWN_CREATE_ELEMENT);
}

static void put_preamble(const writer *w, bool is_outermost) {
  if (is_outermost && vtc_flag_on(w->template, VTC_FLAG_FUNCTIONAL)) {
    if (!fetches_create_element(w)) return;
    put_either(w, VTC_STR("var _c=_vm._c;"), VTC_STR("var _c = _vm._c;"));
  } else {
    put_either(w, VTC_STR("var _vm=this,_c=_vm._self._c"), VTC_STR("var _vm = this, _c = _vm._self._c"));
    if (vtc_flag_on(w->template, VTC_FLAG_SCRIPT_SETUP)) {
      put_either(w, VTC_STR(",_setup=_vm._self._setupProxy"), VTC_STR(", _setup = _vm._self._setupProxy"));
    }
    if (is_outermost && !w->is_static && w->template->calls_memo)
      put_either(w, VTC_STR("," VTC_MEMO "=render.memo(_vm._self)"),
                 VTC_STR(", " VTC_MEMO " = render.memo(_vm._self)"));
    vtc_put_unit(w->out, ';');
  }
  if (w->is_pretty) vtc_break_line(&w->rewriter);
}

static void put_key(const writer *w, vtc_str name) {
  // Written out plainly, this key would set the prototype.
  VTC_FORMAT(w->out, VTC_IS(name, "__proto__") ? "[\"%0\"]: " : "%0: ", name);
}

static void put_prefix(const writer *w, vtc_str prefix) {
  vtc_begin_prefix(&w->rewriter);
  vtc_put_fixed(w->out, prefix);
}

static void put_asset(writer *w, const vtc_mark *edit) {
  put_prefix(w, w->template->settings.asset_prefix);
  vtc_put_number(w->out, edit->value - VTC_EDIT_FIRST_ASSET);
  vtc_skip_input(&w->rewriter, edit->length);
}

static void apply(writer *w, const vtc_mark *edit) {
  switch (edit->value) {
    case VTC_EDIT_INSTANCE: put_prefix(w, VTC_STR("_vm.")); break;
    case VTC_EDIT_PARENT: put_prefix(w, VTC_STR("_vm.parent.")); break;
    case VTC_EDIT_SETUP: put_prefix(w, VTC_STR("_setup.")); break;
    case VTC_EDIT_RENAME: put_prefix(w, VTC_STR("_$")); break;
    case VTC_EDIT_SHORTHAND:
      vtc_begin_prefix(&w->rewriter);
      put_key(w, (vtc_str){w->rewriter.in->units + edit->offset, edit->length});
      break;
    case VTC_EDIT_PREAMBLE:
      put_preamble(w, edit->offset == w->function_start);
      vtc_skip_input(&w->rewriter, edit->length);
      break;
    default: put_asset(w, edit);
  }
}

static void put_function(writer *w, const vtc_buffer *in, vtc_cursor from, vtc_cursor to) {
  vtc_put_fixed(w->out, w->is_static ? VTC_STR("function (") : VTC_STR("function render("));
  if (vtc_flag_on(w->template, VTC_FLAG_FUNCTIONAL)) {
    vtc_put_fixed(w->out, fetches_create_element(w) ? VTC_STR("_h") : VTC_STR("_c"));
    put_either(w, VTC_STR(",_vm"), VTC_STR(", _vm"));
  }
  put_either(w, VTC_STR("){"), VTC_STR(") {\n  "));
  w->rewriter.indent = 1;
  w->function_start = from.offset;
  vtc_rewrite_part(&w->rewriter, in, from, to);
  for (const vtc_mark *edit; (edit = vtc_next_own_edit(&w->rewriter));) apply(w, edit);
  VTC_PUT(w->out, "\n}");
}

void vtc_write_module(vtc_template *t, vtc_vector static_ends, vtc_buffer *out, vtc_mapper *mapper) {
  writer w = {.template = t,
              .rewriter = {.out = out, .mapper = mapper},
              .out = out,
              .is_pretty = vtc_flag_on(t, VTC_FLAG_PRETTY)};
  if (mapper) {
    vtc_map_from_given(mapper, VTC_MAP_RENDER_CODE);
    mapper->logs_sites = t->settings.has_sites;
  }
  vtc_cursor from = {0};
  vtc_str prefix = t->settings.name_prefix;
  VTC_FORMAT(out, "var %0render = ", prefix);
  put_function(&w, t->code, from, vtc_here(t->code));
  VTC_FORMAT(out, "\nvar %0staticRenderFns = [", prefix);
  w.is_static = true;
  for (uint32_t i = 0; i < static_ends.count; from = VTC_ITEMS(static_ends, vtc_cursor)[i++]) {
    if (i > 0) put_either(&w, VTC_STR(","), VTC_STR(", "));
    put_function(&w, t->statics, from, VTC_ITEMS(static_ends, vtc_cursor)[i]);
  }
  VTC_PUT(out, "]\n");
  if (vtc_flag_on(t, VTC_FLAG_MARK_STRIPPED)) VTC_FORMAT(out, "%0render._withStripped = true\n", prefix);
}

void vtc_write_asset_imports(const vtc_template *t, vtc_buffer *out) {
  for (uint32_t i = 0; i < t->assets.entries.count; i++) {
    VTC_FORMAT(out, "import %0", t->settings.asset_prefix);
    vtc_put_number(out, i);
    VTC_PUT(out, " from ");
    vtc_put_json(out, VTC_ITEMS(t->assets.entries, vtc_entry)[i].key);
    vtc_put_unit(out, '\n');
  }
}
