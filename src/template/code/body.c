// Where an interpolation ends. The lexer's answer is taken only if it encloses a valid expression,
// so that a stray opening delimiter never swallows the markup after it.
#include "template/code/body.h"

#include "base/scan.h"
#include "html/entities.h"
#include "js/pieces.h"
#include "template/code/filters.h"
#include "template/code/types.h"
#include "template/state/corrections.h"

bool vtc_is_valid_body(vtc_template *t, vtc_str body) {
  vtc_vector uses = {0};
  vtc_str code = (vtc_changes_habits(t) ? vtc_decode_code : vtc_decode_text)(t->context, body);
  code = vtc_apply_filters(t, vtc_is_typed(t) ? vtc_erase_from_expression(t, code).code : code);
  return !vtc_parse_js(t->context, &(vtc_js_source){.code = code, .goal = VTC_GOAL_EXPRESSION, .uses = &uses})
              .error.units;
}

// A short cut: whether code surely leaves no literal, comment or brace open, so that "}}" after it closes it.
static bool is_self_contained(vtc_str code) {
  for (uint32_t at = 0;; at++) {
    at = vtc_find_set(code, at,
                      VTC_SET({'"', '#'}, VTC_ONLY('\''), VTC_ONLY('/'), VTC_ONLY('`'), VTC_ONLY('{')));
    if (at == code.length) return true;
    uint16_t quote = code.units[at];
    if (quote != '"' && quote != '\'') return false;
    at = vtc_find_either(code, at + 1, quote, '\\');
    if (vtc_at(code, at) != quote) return false;
  }
}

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
static uint32_t lex_body(vtc_template *t, vtc_str text, uint32_t body, uint32_t *reached) {
  vtc_str close = vtc_close_delimiter(t);
  vtc_pieces pieces = vtc_pieces_of(t->context, text, body);
  do {
    *reached = pieces.token.end = skip_trivia(text, pieces.token.end, pieces.depth ? VTC_STR("\n") : close);
    if (pieces.depth == 0 && *reached > body && vtc_has_at(text, *reached, close)) return *reached;
    if (vtc_has_at(text, *reached, VTC_STR("{{"))) return 0;
  } while (vtc_next_piece(&pieces));
  *reached = pieces.token.error ? pieces.token.error_end : text.length;
  return 0;
}

// The lexer cannot read `&#60;`, so such a body is taken to end at the next closing delimiter.
static uint32_t end_of_encoded_body(vtc_template *t, vtc_str text, uint32_t body, uint32_t least) {
  text.length = vtc_find_text(text, body, vtc_open_delimiter(t));
  uint32_t end = vtc_find_text(text, least > body ? least : body, vtc_close_delimiter(t));
  return end < text.length && vtc_find_text(vtc_slice(text, 0, end), body, VTC_STR("&#")) < end ? end : 0;
}

// Returns the lexer's end of the body if that is valid and not before `least`, and else 0.
static uint32_t valid_end(vtc_template *t, vtc_str text, uint32_t body, uint32_t least,
                          uint32_t *failed_up_to) {
  if (body <= *failed_up_to) return 0;
  uint32_t end = lex_body(t, text, body, failed_up_to);
  if (end == 0) end = end_of_encoded_body(t, text, body, least);
  if (end == 0 || end < least || !vtc_is_valid_body(t, vtc_slice(text, body, end))) return 0;
  vtc_corrects(t, VTC_FIX_INTERPOLATION, vtc_trim(vtc_slice(text, body, end)));
  return end;
}

uint32_t vtc_correct_body_end(vtc_template *t, vtc_str text, uint32_t body, uint32_t end,
                              uint32_t *failed_up_to) {
  if (!vtc_lexes_bodies(t)) return end;
  if (end && vtc_has_usual_delimiters(t) &&
      (vtc_find(text, end + 2, '}') == text.length || is_self_contained(vtc_slice(text, body, end))))
    return end;
  uint32_t right = valid_end(t, text, body, end + 1, failed_up_to);
  return right ? right : end;
}

// Returns where the "}}" of a body stands if that is plain to see, and else 0.
static uint32_t plain_end(const vtc_template *t, vtc_str text, uint32_t body) {
  if (!vtc_has_usual_delimiters(t)) return 0;
  uint32_t end = vtc_find_set_far(text, body, VTC_SET(VTC_ONLY('{'), VTC_ONLY('}'), VTC_ONLY('<')));
  return vtc_at(text, end) == '}' && vtc_at(text, end + 1) == '}' &&
                 is_self_contained(vtc_slice(text, body, end))
             ? end
             : 0;
}

uint32_t vtc_skip_interpolation(vtc_template *t, uint32_t *from, uint32_t angle, uint32_t *failed_up_to) {
  vtc_str open = vtc_open_delimiter(t), before = vtc_slice(t->source.text, 0, angle);
  for (; (*from = vtc_find_text(before, *from, open)) < angle; ++*from) {
    uint32_t body = *from + open.length, end = plain_end(t, t->source.text, body);
    if (end) {
      *from = end;
    } else if ((end = valid_end(t, t->source.text, body, angle, failed_up_to))) {
      return *from = end + vtc_close_delimiter(t).length;
    }
  }
  return angle;
}
