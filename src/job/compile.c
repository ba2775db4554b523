// The pipeline: parse, optimize, generate, check.
#include "base/journal.h"
#include "check/check.h"
#include "generate/generate.h"
#include "job/job.h"
#include "module/writer.h"
#include "optimize/optimize.h"
#include "parse/parser.h"
#include "parse/source.h"

static void optimize(vtc_context *c, vtc_node *root) {
  if (vtc_flag_on(c, VTC_FLAG_SSR)) {
    vtc_mark_strings(c, root);
  } else if (!vtc_flag_on(c, VTC_FLAG_SKIP_OPTIMIZE)) {
    vtc_mark_static(c, root);
  }
}

// Most templates have nothing to tell but their code, which then needs no entry.
static void log_functions(vtc_context *c, vtc_vector static_ends) {
  uint32_t base = vtc_adopt_text(c, &c->statics), start = 0;
  for (uint32_t i = 0; i < static_ends.count; i++) {
    uint32_t end = VTC_ITEMS(static_ends, vtc_cursor)[i].offset;
    vtc_log(c, VTC_OP_STATIC_CODE);
    vtc_log_text(c, base + start, end - start);
    start = end;
  }
  base = vtc_adopt_text(c, &c->code);
  if (c->words.count == 0) return;
  vtc_log(c, VTC_OP_CODE);
  vtc_log_text_since(c, base);
}

void vtc_compile(vtc_context *c) {
  bool is_module = vtc_flag_on(c, VTC_FLAG_MODULE);
  vtc_binder binder = {.context = c};
  c->code.tracks_origins = vtc_flag_on(c, VTC_FLAG_SOURCE_MAP);
  c->scratch.tracks_origins = c->code.tracks_origins || vtc_flag_on(c, VTC_FLAG_NOTE_CORRECTIONS);
  if (c->mirrors_tree) vtc_vector_reserve(c, &c->words, 4096, sizeof(int32_t));
  if (is_module) vtc_vector_reserve(c, &c->code.edits, 256, sizeof(vtc_mark));
  vtc_prepare_template(c);
  vtc_node *root = vtc_parse(c);
  if (root) optimize(c, root);
  vtc_vector static_ends = vtc_generate(c, root, is_module ? &binder : NULL);
  if (root && c->mirrors_tree) vtc_log_edit(c, VTC_OP_ROOT, root);
  // Server code leaves out listeners, so the binder has not seen them.
  bool is_bound =
      is_module && !vtc_flag_on(c, VTC_FLAG_SSR) && binder.problems.count == 0 && !binder.was_lenient;
  if (root && vtc_developing(c))
    vtc_check_expressions(c, root, is_bound ? VTC_CHECK_LEFT_OUT : VTC_CHECK_ALL);
  vtc_report_problems(&binder);
  (is_module ? vtc_write_module : log_functions)(c, static_ends);
}

void vtc_wrap_foreign_code(vtc_context *c) {
  vtc_binder binder = {.context = c};
  vtc_vector functions = c->settings.foreign_code, static_ends = {0};
  for (uint32_t i = 0; i < functions.count; i++) {
    vtc_cursor from = vtc_here(&c->code);
    vtc_put_fixed(&c->code, VTC_ITEMS(functions, vtc_str)[i]);
    vtc_bind_generated(&binder, from, VTC_GOAL_STATEMENTS, (vtc_place){NULL, 0, VTC_NO_RANGE});
    if (i == 0) continue;
    vtc_move_out(&c->code, from, &c->statics);
    VTC_PUSH(c, static_ends, vtc_cursor) = vtc_here(&c->statics);
  }
  vtc_report_problems(&binder);
  vtc_write_module(c, static_ends);
}
