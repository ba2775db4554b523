#include "module/writer.h"

#include "base/journal.h"
#include "module/binder.h"
#include "module/mappings.h"

// Indentation stops growing here, so that the output stays in proportion to the template.
enum { DEEPEST_INDENT = 40 };

typedef struct {
  vtc_context *context;
  vtc_buffer *out;
  const vtc_buffer *in;
  vtc_cursor at, end; // in `in`
  uint32_t function_start;
  uint32_t indent;
  bool is_pretty, is_static;
  vtc_mapper *mapper; // NULL without a source map
} writer;

static void break_line(const writer *w) {
  uint32_t width = 2 * (w->indent < DEEPEST_INDENT ? w->indent : DEEPEST_INDENT);
  uint16_t *units = vtc_buffer_room(w->out, width + 1);
  units[0] = '\n';
  for (uint32_t i = 1; i <= width; i++) units[i] = ' ';
  w->out->length += width + 1;
}

static void put_either(const writer *w, vtc_str compact, vtc_str pretty) {
  vtc_put_fixed(w->out, w->is_pretty ? pretty : compact);
}

// Vue 2.6 passes no createElement to the static trees of a functional template.
static bool fetches_create_element(const writer *w) {
  return w->is_static && vtc_flag_on(w->context, VTC_FLAG_OWN_CREATE_ELEMENT);
}

static void put_preamble(const writer *w, bool is_outermost) {
  if (is_outermost && vtc_flag_on(w->context, VTC_FLAG_FUNCTIONAL)) {
    if (!fetches_create_element(w)) return;
    put_either(w, VTC_STR("var _c=_vm._c;"), VTC_STR("var _c = _vm._c;"));
  } else {
    put_either(w, VTC_STR("var _vm=this,_c=_vm._self._c"), VTC_STR("var _vm = this, _c = _vm._self._c"));
    if (vtc_flag_on(w->context, VTC_FLAG_SCRIPT_SETUP)) {
      put_either(w, VTC_STR(",_setup=_vm._self._setupProxy"), VTC_STR(", _setup = _vm._self._setupProxy"));
    }
    vtc_put_unit(w->out, ';');
  }
  if (w->is_pretty) break_line(w);
}

static void put_key(const writer *w, vtc_str name) {
  // Written out plainly, this key would set the prototype.
  VTC_FORMAT(w->out, VTC_IS(name, "__proto__") ? "[\"%0\"]: " : "%0: ", name);
}

static void apply(writer *w, vtc_mark edit) {
  // A prefix belongs to the name that follows it.
  if (w->mapper && edit.value <= VTC_EDIT_SHORTHAND) vtc_map_offset(w->mapper, edit.offset);
  switch ((vtc_edit)edit.value) {
    case VTC_EDIT_INSTANCE: VTC_PUT(w->out, "_vm."); break;
    case VTC_EDIT_PARENT: VTC_PUT(w->out, "_vm.parent."); break;
    case VTC_EDIT_SETUP: VTC_PUT(w->out, "_setup."); break;
    case VTC_EDIT_RENAME: VTC_PUT(w->out, "_$"); break;
    case VTC_EDIT_SHORTHAND: put_key(w, (vtc_str){w->in->units + edit.offset, edit.length}); break;
    case VTC_EDIT_PREAMBLE:
      put_preamble(w, edit.offset == w->function_start);
      w->at.offset += edit.length;
      break;
    case VTC_EDIT_DROP: w->at.offset += edit.length; break;
    case VTC_EDIT_SPACE: vtc_put_unit(w->out, ' '); break;
    case VTC_EDIT_BREAK_IN:
      w->indent++;
      break_line(w);
      break;
    case VTC_EDIT_BREAK_OUT:
      w->indent--;
      break_line(w);
      break;
    default: break_line(w);
  }
}

static void copy_to(writer *w, uint32_t offset) {
  if (offset <= w->at.offset) return;
  if (w->mapper) vtc_map_span(w->mapper, w->at.offset, offset);
  vtc_put_fixed(w->out, (vtc_str){w->in->units + w->at.offset, offset - w->at.offset});
  w->at.offset = offset;
}

static void put_function(writer *w) {
  vtc_put_fixed(w->out, w->is_static ? VTC_STR("function (") : VTC_STR("function render("));
  if (vtc_flag_on(w->context, VTC_FLAG_FUNCTIONAL)) {
    vtc_put_fixed(w->out, fetches_create_element(w) ? VTC_STR("_h") : VTC_STR("_c"));
    put_either(w, VTC_STR(",_vm"), VTC_STR(", _vm"));
  }
  put_either(w, VTC_STR("){"), VTC_STR(") {\n  "));
  w->indent = 1;
  w->function_start = w->at.offset;
  if (w->mapper) vtc_map_function(w->mapper, w->in, w->at.origins, w->end.origins);
  for (; w->at.edits < w->end.edits; w->at.edits++) {
    vtc_mark edit = VTC_ITEMS(w->in->edits, vtc_mark)[w->at.edits];
    copy_to(w, edit.offset);
    apply(w, edit);
  }
  copy_to(w, w->end.offset);
  w->at = w->end;
  VTC_PUT(w->out, "\n}");
}

void vtc_write_module(vtc_context *c, vtc_vector static_ends) {
  uint32_t start = c->text.length;
  vtc_mapper mapper;
  writer w = {.context = c,
              .out = &c->text,
              .in = &c->code,
              .end = vtc_here(&c->code),
              .is_pretty = vtc_flag_on(c, VTC_FLAG_PRETTY)};
  if (vtc_flag_on(c, VTC_FLAG_SOURCE_MAP)) {
    vtc_start_mapping(&mapper, c);
    w.mapper = &mapper;
  }
  VTC_PUT(w.out, "var render = ");
  put_function(&w);
  VTC_PUT(w.out, "\nvar staticRenderFns = [");
  w.in = &c->statics;
  w.at = (vtc_cursor){0};
  w.is_static = true;
  for (uint32_t i = 0; i < static_ends.count; i++) {
    if (i > 0) put_either(&w, VTC_STR(","), VTC_STR(", "));
    w.end = VTC_ITEMS(static_ends, vtc_cursor)[i];
    put_function(&w);
  }
  VTC_PUT(w.out, "]\n");
  if (vtc_flag_on(c, VTC_FLAG_MARK_STRIPPED)) VTC_PUT(w.out, "render._withStripped = true\n");
  if (w.mapper || c->words.count) {
    vtc_log(c, VTC_OP_CODE);
    vtc_log_text_since(c, start);
  }
  if (w.mapper) vtc_finish_mapping(&mapper);
}
