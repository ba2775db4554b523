#include "template/check/blame.h"

#include "base/buffer.h"
#include "base/lookup.h"
#include "base/scan.h"
#include "js/parser.h"
#include "js/pieces.h"
#include "template/code/comments.h"

typedef struct {
  uint32_t stop;              // at the quote, at the end, or at a backslash that ends a line
  uint32_t after_last_opener; // of "${", or 0
} run;

static run scan_run(vtc_str code, uint32_t at, uint16_t quote) {
  run found = {at, 0};
  for (; found.stop < code.length && code.units[found.stop] != quote; found.stop++) {
    if (vtc_has_at(code, found.stop, VTC_STR("${"))) found.after_last_opener = found.stop + 2;
    if (code.units[found.stop] != '\\') continue;
    if (found.stop + 1 == code.length || vtc_is_line_end(code.units[found.stop + 1])) break;
    found.stop++;
  }
  return found;
}

// Vue sees a string in quotes, from "`" to the last "${" before the next "`", and from any "}" to the next
// "`". Returns its end, or 0. A search that fails would fail from anywhere before `*failed_up_to` too.
static uint32_t skip_string(vtc_str code, uint32_t at, uint32_t *failed_up_to) {
  if (at < *failed_up_to) return 0;
  uint16_t opener = code.units[at], quote = opener == '}' ? '`' : opener;
  run found = scan_run(code, at + 1, quote);
  if (opener == '`' && found.after_last_opener) return found.after_last_opener;
  if (vtc_at(code, found.stop) == quote) return found.stop + 1;
  *failed_up_to = found.stop;
  return 0;
}

static vtc_str without_strings(vtc_template *t, vtc_str code) {
  static const vtc_str OPENERS = VTC_LITERAL("'\"`}");
  uint32_t failed_up_to[4] = {0};
  vtc_cursor from = vtc_here(&t->context->scratch);
  for (uint32_t at = 0; at < code.length;) {
    uint32_t kind = vtc_find(OPENERS, 0, code.units[at]);
    uint32_t end = kind < OPENERS.length ? skip_string(code, at, &failed_up_to[kind]) : 0;
    if (end == 0) vtc_put_unit(&t->context->scratch, code.units[at]);
    at = end ? end : at + 1;
  }
  return vtc_keep(&t->context->scratch, from);
}

// Moves `*at` past the next word, and returns that word; it is empty at the end.
static vtc_str next_word(vtc_str code, uint32_t *at) {
  uint32_t start = *at;
  while (start < code.length && !vtc_in_class(code.units[start], VTC_CHAR_WORD)) start++;
  *at = vtc_skip_class(code, start, VTC_CHAR_WORD);
  return vtc_slice(code, start, *at);
}

vtc_str vtc_find_keyword(vtc_template *t, vtc_str code) {
  code = without_strings(t, code);
  for (uint32_t at = 0; at < code.length;) {
    vtc_str word = next_word(code, &at);
    if (VTC_LOOKUP(js_word, word) & VTC_WORD_BLAMED) return word;
  }
  return VTC_UNDEFINED;
}

vtc_str vtc_find_operator_call(vtc_template *t, vtc_str code) {
  if (!vtc_contains(code, '(')) return VTC_UNDEFINED;
  if (vtc_find_set(code, 0, VTC_SET(VTC_ONLY('\''), VTC_ONLY('"'), VTC_ONLY('`'))) < code.length)
    code = without_strings(t, code);
  for (uint32_t at = 0; at < code.length;) {
    vtc_str word = next_word(code, &at);
    if (!VTC_IS(word, "delete") && !VTC_IS(word, "typeof") && !VTC_IS(word, "void")) continue;
    uint32_t open = vtc_skip_space(code, at), start = at - word.length;
    if (vtc_at(code, open) != '(') continue;
    uint32_t close = vtc_find(code, open, ')');
    // Vue's own $delete is fine.
    return close < code.length && vtc_at(code, start - 1) != '$' ? vtc_slice(code, start, close + 1)
                                                                 : VTC_UNDEFINED;
  }
  return VTC_UNDEFINED;
}

// `pieces` stands at the operator.
static vtc_shape shape_of_operand(vtc_template *t, vtc_pieces *pieces) {
  uint32_t depth = pieces->depth, start = pieces->token.end;
  while (vtc_next_piece(pieces) && pieces->depth > depth) continue;
  vtc_vector uses = {0};
  vtc_str operand = vtc_slice(pieces->token.text, start, pieces->token.end);
  return vtc_parse_js(t->context,
                      &(vtc_js_source){.code = operand, .goal = VTC_GOAL_EXPRESSION, .uses = &uses})
      .shape;
}

// `set.delete(a)` is a method, `void(0)` an idiom, and `typeof(a) === b` of use.
vtc_operator_use vtc_judge_operator_call(vtc_template *t, vtc_str handler) {
  vtc_operator_use use = VTC_OPERATOR_MEANT;
  if (!vtc_find_operator_call(t, handler).units) return use;
  vtc_str code = vtc_bare_code(t, handler);
  vtc_pieces pieces = vtc_pieces_of(t->context, code, 0);
  while (vtc_next_piece(&pieces)) {
    vtc_js_word word = vtc_word_in(pieces.token.word);
    uint32_t open = vtc_skip_space(code, pieces.token.end);
    if (vtc_at(code, open) != '(') continue;
    if (word == VTC_JS_DELETE) {
      vtc_shape shape = shape_of_operand(t, &pieces);
      if (shape != VTC_SHAPE_MEMBER && shape != VTC_SHAPE_OPTIONAL_MEMBER) return VTC_METHOD_MEANT;
      use = VTC_EITHER_MEANT;
    } else if ((word == VTC_JS_TYPEOF || word == VTC_JS_VOID) && pieces.token.start == 0) {
      bool is_whole = vtc_find(code, open, ')') == code.length - 1;
      if (is_whole && !vtc_is_digit(vtc_at(code, open + 1))) return VTC_METHOD_MEANT;
    }
  }
  return use;
}
