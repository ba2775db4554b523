#include "template/code/comments.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "js/pieces.h"

static bool may_have_comment(vtc_str code) {
  for (uint32_t at = vtc_find(code, 0, '/'); at < code.length; at = vtc_find(code, at + 1, '/')) {
    if (vtc_at(code, at + 1) == '/' || vtc_at(code, at + 1) == '*') return true;
  }
  return false;
}

vtc_str vtc_cut_comment(vtc_template *t, vtc_str code, vtc_comment_kind kind) {
  if (!may_have_comment(code)) return code;
  bool cuts_any = kind == VTC_ANY_COMMENT && vtc_mends(t);
  // Callers that look into the code trim it, which opens a comment that a line end had closed.
  vtc_pieces pieces = vtc_pieces_of(t->context, kind == VTC_ANY_COMMENT ? vtc_trim(code) : code, 0);
  while (vtc_next_piece(&pieces)) continue;
  vtc_str text = pieces.token.text, comment = vtc_trim(vtc_from(text, pieces.token.previous_end));
  if (pieces.token.error || comment.length == 0 || !(cuts_any || pieces.token.ends_in_comment)) return code;
  vtc_corrects(t, VTC_FIX_COMMENT, comment);
  return vtc_slice(text, 0, pieces.token.previous_end);
}

vtc_str vtc_bare_code(vtc_template *t, vtc_str code) {
  vtc_pieces pieces = vtc_pieces_of(t->context, code, 0);
  uint32_t start = 0, end = 0;
  while (vtc_next_piece(&pieces)) {
    if (end == 0) start = pieces.token.start;
    if (pieces.token.type != VTC_T_SEMICOLON) end = pieces.token.end;
  }
  return pieces.token.error || end == 0 ? code : vtc_slice(code, start, end);
}

vtc_str vtc_without_line_comments(vtc_template *t, vtc_str code) {
  if (!may_have_comment(code)) return code;
  vtc_buffer *b = &t->context->scratch;
  vtc_cursor from = vtc_here(b);
  vtc_pieces pieces = vtc_pieces_of(t->context, code, 0);
  uint32_t copied = 0;
  for (bool has_piece = true; has_piece;) {
    has_piece = vtc_next_piece(&pieces);
    vtc_str gap = vtc_slice(code, pieces.token.previous_end, pieces.token.start);
    if (pieces.token.error || vtc_find_text(gap, 0, VTC_STR("//")) == gap.length) continue;
    if (!VTC_STARTS(vtc_trim(gap), "//") && vtc_find_line_end(gap, 0) == gap.length) continue;
    vtc_corrects(t, VTC_FIX_COMMENT, vtc_trim(gap));
    VTC_FORMAT(b, "%0 ", vtc_slice(code, copied, pieces.token.previous_end));
    copied = pieces.token.start;
  }
  vtc_put(b, vtc_from(code, copied));
  return vtc_keep(b, from);
}
