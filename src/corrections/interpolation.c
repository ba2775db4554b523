// Where an interpolation ends. The lexer's answer is taken only if it encloses a valid expression,
// so that a stray opening delimiter never swallows the markup after it.
#include "corrections/corrections.h"

#include "base/text.h"
#include "expr/pieces.h"
#include "parse/entities.h"
#include "parse/interpolation.h"

// A line comment ends at the closing delimiter too.
static uint32_t skip_trivia(vtc_str text, uint32_t at, vtc_str close) {
  for (;;) {
    while (!vtc_has_at(text, at, close) && vtc_is_space(vtc_at(text, at))) at++;
    if (vtc_has_at(text, at, close)) return at;
    if (vtc_has_at(text, at, VTC_STR("/*"))) {
      at = vtc_find_text(text, at + 2, VTC_STR("*/"));
      at += at < text.length ? 2 : 0;
    } else if (vtc_has_at(text, at, VTC_STR("//"))) {
      while (at < text.length && !vtc_is_line_end(text.units[at]) && !vtc_has_at(text, at, close)) at++;
    } else {
      return at;
    }
  }
}

// Returns 0 if the body does not close; `*reached` is then how far the search went.
static uint32_t lex_body(vtc_context *c, vtc_str text, uint32_t body, uint32_t *reached) {
  vtc_str close = vtc_close_delimiter(c);
  vtc_pieces pieces = vtc_pieces_of(c, text, body);
  do {
    *reached = pieces.token.end = skip_trivia(text, pieces.token.end, pieces.depth ? VTC_STR("\n") : close);
    if (pieces.depth == 0 && *reached > body && vtc_has_at(text, *reached, close)) return *reached;
    if (vtc_has_at(text, *reached, VTC_STR("{{"))) return 0;
  } while (vtc_next_piece(&pieces));
  *reached = pieces.token.error ? pieces.token.error_end : text.length;
  return 0;
}

// The lexer cannot read `&#60;`, so such a body is taken to end at the next closing delimiter.
static uint32_t end_of_encoded_body(vtc_context *c, vtc_str text, uint32_t body, uint32_t least) {
  text.length = vtc_find_text(text, body, vtc_open_delimiter(c));
  uint32_t end = vtc_find_text(text, least > body ? least : body, vtc_close_delimiter(c));
  return end < text.length && vtc_find_text(vtc_slice(text, 0, end), body, VTC_STR("&#")) < end ? end : 0;
}

// Returns the lexer's end of the body if that is valid and not before `least`, and else 0.
static uint32_t valid_end(vtc_context *c, vtc_str text, uint32_t body, uint32_t least,
                          uint32_t *failed_up_to) {
  if (body <= *failed_up_to) return 0;
  uint32_t end = lex_body(c, text, body, failed_up_to);
  if (end == 0) end = end_of_encoded_body(c, text, body, least);
  if (end == 0 || end < least || !vtc_is_valid_body(c, vtc_slice(text, body, end))) return 0;
  vtc_corrects(c, VTC_MSG_FIX_INTERPOLATION, vtc_trim(vtc_slice(text, body, end)));
  return end;
}

uint32_t vtc_correct_body_end(vtc_context *c, vtc_str text, uint32_t body, uint32_t end,
                              uint32_t *failed_up_to) {
  uint32_t right = vtc_correcting(c) ? valid_end(c, text, body, end + 1, failed_up_to) : 0;
  return right ? right : end;
}

uint32_t vtc_skip_interpolation(vtc_context *c, uint32_t *from, uint32_t angle, uint32_t *failed_up_to) {
  vtc_str open = vtc_open_delimiter(c), before = vtc_slice(c->source, 0, angle);
  for (; (*from = vtc_find_text(before, *from, open)) < angle; ++*from) {
    uint32_t end = valid_end(c, c->source, *from + open.length, angle, failed_up_to);
    if (end) return *from = end + vtc_close_delimiter(c).length;
  }
  return angle;
}

vtc_str vtc_correct_text(vtc_context *c, vtc_str text, vtc_str decoded) {
  // Condensing joins lines, after which a line comment would swallow the rest of its expression.
  bool joins_lines = vtc_flag_on(c, VTC_FLAG_CONDENSE) && vtc_contains(text, '/');
  if (decoded.units == text.units && !joins_lines) return decoded;
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  vtc_interpolation found = {0};
  uint32_t at = 0;
  for (; vtc_next_interpolation(c, text, &found);
       at = (uint32_t)(found.body.units - text.units) + found.body.length) {
    vtc_put(b, vtc_decode_text(c, vtc_slice(text, at, (uint32_t)(found.body.units - text.units))));
    vtc_str code = vtc_decode_text(c, found.body);
    if (vtc_correcting(c))
      code = vtc_prefer(c, VTC_MSG_FIX_REFERENCE_IN_CODE, found.body, code, vtc_decode_code(c, found.body));
    vtc_put(b, joins_lines ? vtc_without_line_comments(c, code) : code);
  }
  vtc_put(b, vtc_decode_text(c, vtc_from(text, at)));
  return vtc_keep(b, from);
}

static void put_condensed(vtc_context *c, vtc_str text) {
  vtc_put(&c->scratch, vtc_collapse(c, text, vtc_is_html_space));
}

// Writes the text up to the last literal of `code` that has blanks to keep, and returns how far it came.
static uint32_t put_up_to_literals(vtc_context *c, vtc_str text, uint32_t at, vtc_str code) {
  vtc_pieces pieces = vtc_pieces_of(c, code, 0);
  while (vtc_next_piece(&pieces)) {
    vtc_str literal = vtc_token_text(&pieces.token);
    if (vtc_collapse(c, literal, vtc_is_html_space).units == literal.units) continue;
    vtc_corrects(c, VTC_MSG_FIX_SPACE_IN_CODE, literal);
    uint32_t start = (uint32_t)(literal.units - text.units);
    put_condensed(c, vtc_slice(text, at, start));
    vtc_put(&c->scratch, literal);
    at = start + literal.length;
  }
  return at;
}

vtc_str vtc_correct_condensed(vtc_context *c, vtc_str text, vtc_str condensed) {
  if (!vtc_correcting(c) || condensed.units == text.units) return condensed;
  vtc_cursor from = vtc_here(&c->scratch);
  uint32_t at = 0;
  for (vtc_interpolation found = {0}; vtc_next_interpolation(c, text, &found);)
    at = put_up_to_literals(c, text, at, found.body);
  if (at == 0) return condensed;
  put_condensed(c, vtc_from(text, at));
  return vtc_keep(&c->scratch, from);
}
