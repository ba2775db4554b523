// The pipeline: parse, optimize, generate, check.
#include "template/compile.h"

#include "base/buffer.h"
#include "base/chars.h"
#include "template/bind/writer.h"
#include "template/check/check.h"
#include "template/check/children.h"
#include "template/code/types.h"
#include "template/generate/generate.h"
#include "template/optimize/memo.h"
#include "template/optimize/optimize.h"
#include "template/parse/parser.h"
#include "template/state/corrections.h"
#include "template/tree/read_back.h"

static void optimize(vtc_template *t, vtc_node *root) {
  if (vtc_flag_on(t, VTC_FLAG_SSR)) {
    vtc_mark_strings(t, root);
    t->settings.memoizes = false;
    return;
  }
  if (!vtc_flag_on(t, VTC_FLAG_SKIP_OPTIMIZE)) vtc_mark_static(t, root);
  t->settings.memoizes &= vtc_flag_on(t, VTC_FLAG_MODULE);
  if (t->settings.memoizes) vtc_mark_memos(t, root);
}

// Most templates have nothing to tell but their code, which then needs no entry.
static void log_functions(vtc_template *t, vtc_vector static_ends) {
  uint32_t base = vtc_adopt_text(t->context, t->statics), start = 0;
  for (uint32_t i = 0; i < static_ends.count; i++) {
    uint32_t end = VTC_ITEMS(static_ends, vtc_cursor)[i].offset;
    vtc_log(t->context, VTC_OP_STATIC_CODE);
    vtc_log_text(t->context, base + start, end - start);
    start = end;
  }
  base = vtc_adopt_text(t->context, t->code);
  if (!vtc_has_entries(t->context)) return;
  vtc_log(t->context, VTC_OP_CODE);
  vtc_log_text_since(t->context, base);
}

static void log_module(vtc_template *t, vtc_vector static_ends) {
  vtc_buffer *out = vtc_journal_text(t->context);
  uint32_t start = out->length;
  if (t->assets.entries.count) {
    vtc_write_asset_imports(t, out);
    vtc_log(t->context, VTC_OP_ASSET_IMPORTS);
    vtc_log_text_since(t->context, start);
    start = out->length;
  }
  bool has_map = vtc_flag_on(t, VTC_FLAG_SOURCE_MAP);
  vtc_mapper mapper;
  if (has_map) vtc_start_mapping(&mapper, out);
  vtc_write_module(t, static_ends, out, has_map ? &mapper : NULL);
  if (!has_map && !vtc_has_entries(t->context)) return;
  vtc_log(t->context, VTC_OP_CODE);
  vtc_log_text_since(t->context, start);
  if (has_map) vtc_finish_mapping(&mapper);
}

// For a module or without Vue's habits, line ends are LF.
static void prepare_source(vtc_template *t) {
  t->source = vtc_source_of(t->context, vtc_trim(t->source.text));
  if (vtc_changes_habits(t) || vtc_flag_on(t, VTC_FLAG_MODULE))
    vtc_normalize_line_ends(t->context, &t->source,
                            vtc_changes_habits(t) ? VTC_CONVERT_LONE_RETURNS : VTC_KEEP_LONE_RETURNS);
}

vtc_vector vtc_make_render_code(vtc_template *t) {
  bool is_module = vtc_flag_on(t, VTC_FLAG_MODULE);
  vtc_binder binder = {.template = t};
  t->code->tracks_origins = vtc_flag_on(t, VTC_FLAG_SOURCE_MAP) || t->settings.lists_reads;
  t->context->scratch.tracks_origins = t->code->tracks_origins || vtc_flag_on(t, VTC_FLAG_NOTE_CORRECTIONS);
  if (t->mirrors_tree)
    vtc_vector_reserve(t->context, &vtc_session_of(t->context)->words, 4096, sizeof(int32_t));
  if (is_module) vtc_vector_reserve(t->context, &t->code->edits, 256, sizeof(vtc_mark));
  t->read_back = vtc_read_back;
  prepare_source(t);
  vtc_node *root = vtc_parse(t);
  if (root) optimize(t, root);
  vtc_vector static_ends = vtc_generate(t, root, is_module ? &binder : NULL);
  if (root && t->mirrors_tree) vtc_log_edit(t, VTC_OP_ROOT, root);
  if (root && t->settings.lists_reads) vtc_log_children(t, root);
  // Server code leaves out listeners, so the binder has not seen them.
  bool is_bound =
      is_module && !vtc_flag_on(t, VTC_FLAG_SSR) && binder.problems.count == 0 && !binder.was_lenient;
  if (root && vtc_developing(t))
    vtc_check_expressions(t, root, is_bound ? VTC_CHECK_LEFT_OUT : VTC_CHECK_ALL);
  vtc_report_problems(&binder);
  return static_ends;
}

void vtc_compile_template(vtc_template *t) {
  vtc_vector static_ends = vtc_make_render_code(t);
  (vtc_flag_on(t, VTC_FLAG_MODULE) ? log_module : log_functions)(t, static_ends);
}

vtc_dict vtc_names_in_template(vtc_template *t) {
  vtc_dict names = {0};
  t->notes_nothing = true;
  prepare_source(t);
  vtc_generate(t, vtc_parse_fragment(t), &(vtc_binder){.template = t, .names = &names});
  return names;
}

void vtc_wrap_foreign_code(vtc_template *t, vtc_vector functions) {
  vtc_binder binder = {.template = t};
  vtc_vector static_ends = {0};
  for (uint32_t i = 0; i < functions.count; i++) {
    vtc_cursor from = vtc_here(t->code);
    vtc_js_source source = {
        .code = VTC_ITEMS(functions, vtc_str)[i], .goal = VTC_GOAL_STATEMENTS, .is_generated = true};
    vtc_put_fixed(t->code, vtc_is_typed(t) ? vtc_erase_types(t->context, source).code : source.code);
    vtc_bind_generated(&binder, from, VTC_GOAL_STATEMENTS, (vtc_place){.range = VTC_NO_RANGE});
    if (i == 0) continue;
    vtc_move_out(t->code, from, t->statics);
    VTC_PUSH(t->context, static_ends, vtc_cursor) = vtc_here(t->statics);
  }
  vtc_report_problems(&binder);
  log_module(t, static_ends);
}
