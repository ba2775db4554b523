#include "rewrite/rewriter.h"

#include "base/buffer.h"

// Indentation stops growing here, so that the output stays in proportion to the input.
enum { DEEPEST_INDENT = 40 };

void vtc_break_line(const vtc_rewriter *r) {
  uint32_t width = 2 * (r->indent < DEEPEST_INDENT ? r->indent : DEEPEST_INDENT);
  uint16_t *units = vtc_buffer_room(r->out, width + 1);
  units[0] = '\n';
  for (uint32_t i = 1; i <= width; i++) units[i] = ' ';
  r->out->length += width + 1;
}

static void copy_to(vtc_rewriter *r, uint32_t offset) {
  if (offset <= r->at.offset) return;
  if (r->mapper) vtc_map_span(r->mapper, r->at.offset, offset);
  vtc_put_part(r->out, (vtc_str){r->in->units, r->in->length},
               (vtc_str){r->in->units + r->at.offset, offset - r->at.offset});
  r->at.offset = offset;
}

static void apply(vtc_rewriter *r, const vtc_mark *edit) {
  switch ((vtc_edit)edit->value) {
    case VTC_EDIT_DROP: vtc_skip_input(r, edit->length); return;
    case VTC_EDIT_SPACE: vtc_put_unit(r->out, ' '); return;
    case VTC_EDIT_BREAK_IN: r->indent++; break;
    case VTC_EDIT_BREAK_OUT: r->indent--; break;
    default: break;
  }
  vtc_break_line(r);
}

void vtc_rewrite_part(vtc_rewriter *r, const vtc_buffer *in, vtc_cursor from, vtc_cursor to) {
  r->in = in;
  r->at = from;
  r->end = to;
  if (r->mapper) vtc_map_part(r->mapper, in, from.origins, to.origins);
}

const vtc_mark *vtc_next_own_edit(vtc_rewriter *r) {
  while (r->at.edits < r->end.edits) {
    const vtc_mark *edit = VTC_ITEMS(r->in->edits, vtc_mark) + r->at.edits++;
    copy_to(r, edit->offset);
    if (edit->value >= VTC_FIRST_OWN_EDIT) return edit;
    apply(r, edit);
  }
  copy_to(r, r->end.offset);
  return NULL;
}
