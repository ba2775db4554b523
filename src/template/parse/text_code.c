// Text that holds code: decoding and condensing must not change what the code means.
#include "template/parse/text_code.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "base/text.h"
#include "html/entities.h"
#include "js/pieces.h"
#include "template/code/comments.h"
#include "template/code/interpolation.h"

vtc_str vtc_correct_text(vtc_template *t, vtc_str text, vtc_str decoded) {
  // Condensing joins lines, after which a line comment would swallow the rest of its expression.
  bool joins_lines = vtc_flag_on(t, VTC_FLAG_CONDENSE) && vtc_contains(text, '/');
  if (decoded.units == text.units && !joins_lines) return decoded;
  vtc_buffer *b = &t->context->scratch;
  vtc_cursor from = vtc_here(b);
  vtc_interpolation found = {0};
  uint32_t at = 0;
  for (; vtc_next_interpolation(t, text, &found);
       at = (uint32_t)(found.body.units - text.units) + found.body.length) {
    vtc_put(b, vtc_decode_text(t->context, vtc_slice(text, at, (uint32_t)(found.body.units - text.units))));
    vtc_str code = vtc_decode_text(t->context, found.body);
    if (vtc_changes_habits(t))
      code =
          vtc_prefer(t, VTC_FIX_REFERENCE_IN_CODE, found.body, code, vtc_decode_code(t->context, found.body));
    vtc_put(b, joins_lines ? vtc_without_line_comments(t, code) : code);
  }
  vtc_put(b, vtc_decode_text(t->context, vtc_from(text, at)));
  return vtc_keep(b, from);
}

static void put_condensed(vtc_template *t, vtc_str text) {
  vtc_put(&t->context->scratch, vtc_collapse(t->context, text, vtc_is_html_space));
}

// Writes the text up to the last literal of `code` that has blanks to keep, and returns how far it came.
static uint32_t put_up_to_literals(vtc_template *t, vtc_str text, uint32_t at, vtc_str code) {
  if (vtc_find_set(code, 0, VTC_SET(VTC_ONLY('"'), VTC_ONLY('\''), VTC_ONLY('`'), VTC_ONLY('/'))) ==
      code.length)
    return at;
  vtc_pieces pieces = vtc_pieces_of(t->context, code, 0);
  while (vtc_next_piece(&pieces)) {
    vtc_str literal = vtc_token_text(&pieces.token);
    if (vtc_collapse(t->context, literal, vtc_is_html_space).units == literal.units) continue;
    vtc_corrects(t, VTC_FIX_SPACE_IN_CODE, literal);
    uint32_t start = (uint32_t)(literal.units - text.units);
    put_condensed(t, vtc_slice(text, at, start));
    vtc_put(&t->context->scratch, literal);
    at = start + literal.length;
  }
  return at;
}

vtc_str vtc_correct_condensed(vtc_template *t, vtc_str text, vtc_str condensed) {
  if (!vtc_mends(t) || condensed.units == text.units) return condensed;
  vtc_cursor from = vtc_here(&t->context->scratch);
  uint32_t at = 0;
  for (vtc_interpolation found = {0}; vtc_next_interpolation(t, text, &found);)
    at = put_up_to_literals(t, text, at, found.body);
  if (at == 0) return condensed;
  put_condensed(t, vtc_from(text, at));
  return vtc_keep(&t->context->scratch, from);
}
