#include "rewrite/output.h"

#include "base/buffer.h"
#include "host/journal.h"
#include "rewrite/rewriter.h"

// A job with nothing else to tell needs no entry for its code.
static void log_code(vtc_context *c, vtc_buffer *code) {
  uint32_t start = vtc_adopt_text(c, code);
  if (!vtc_has_entries(c)) return;
  vtc_log(c, VTC_OP_CODE);
  vtc_log_text_since(c, start);
}

static void log_code_and_mappings(vtc_context *c, const vtc_buffer *code, vtc_map_style style) {
  vtc_buffer *text = vtc_journal_text(c);
  uint32_t start = text->length;
  vtc_mapper mapper;
  vtc_start_mapping(&mapper, text);
  mapper.style = style;
  vtc_rewriter copier = {.out = text, .mapper = &mapper};
  vtc_rewrite_part(&copier, code, (vtc_cursor){0}, vtc_here(code));
  vtc_next_own_edit(&copier);
  vtc_log(c, VTC_OP_CODE);
  vtc_log_text_since(c, start);
  vtc_finish_mapping(&mapper);
}

void vtc_log_output(vtc_buffer *code, vtc_map_style style) {
  if (code->tracks_origins) {
    log_code_and_mappings(code->context, code, style);
  } else {
    log_code(code->context, code);
  }
}
