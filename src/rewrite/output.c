#include "rewrite/output.h"

#include "base/buffer.h"
#include "host/journal.h"
#include "rewrite/rewriter.h"

void vtc_put_mapped(vtc_buffer *out, const vtc_buffer *code, vtc_mapper *mapper) {
  vtc_rewriter copier = {.out = out, .mapper = mapper};
  vtc_rewrite_part(&copier, code, (vtc_cursor){0}, vtc_here(code));
  vtc_next_own_edit(&copier);
}

void vtc_log_code(vtc_buffer *code, vtc_map_style style) {
  vtc_context *c = code->context;
  vtc_buffer *text = vtc_journal_text(c);
  uint32_t start = text->length;
  bool has_map = code->tracks_origins;
  vtc_mapper mapper;
  if (has_map) {
    vtc_start_mapping(&mapper, text);
    vtc_map_from_given(&mapper, style);
    vtc_put_mapped(text, code, &mapper);
  } else {
    vtc_adopt_text(c, code);
  }
  vtc_log(c, VTC_OP_CODE);
  vtc_log_text_since(c, start);
  if (has_map) vtc_finish_mapping(&mapper);
}

void vtc_log_output(vtc_buffer *code, vtc_map_style style) {
  if (code->tracks_origins || vtc_has_entries(code->context)) {
    vtc_log_code(code, style);
  } else {
    vtc_adopt_text(code->context, code);
  }
}

void vtc_log_identity_map(vtc_context *c) {
  vtc_buffer *copy = vtc_borrow_buffer(c);
  copy->tracks_origins = true;
  vtc_put(copy, c->given);
  vtc_log_code(copy, VTC_MAP_TEXT);
  vtc_return_buffer(c);
}
