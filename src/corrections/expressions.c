// Code split by the lexer. What the lexer cannot read keeps the reference's reading.
#include "corrections/corrections.h"

#include "base/text.h"
#include "expr/expr.h"
#include "expr/pieces.h"

vtc_vector vtc_correct_pipes(vtc_context *c, vtc_str code, vtc_vector pipes) {
  if (!vtc_correcting(c)) return pipes;
  vtc_vector right = {0};
  vtc_pieces pieces = vtc_pieces_of(c, code, 0);
  while (vtc_next_piece(&pieces)) {
    if (pieces.depth == 0 && VTC_IS(vtc_token_text(&pieces.token), "|"))
      VTC_PUSH(c, right, uint32_t) = pieces.token.start;
  }
  bool agrees = right.count == pipes.count &&
                (!right.count || memcmp(right.items, pipes.items, right.count * sizeof(uint32_t)) == 0);
  return !pieces.token.error && !agrees && vtc_corrects(c, VTC_MSG_FIX_FILTERS, vtc_trim(code)) ? right
                                                                                                : pipes;
}

// Returns the offset of the first "in" or "of" that follows an alias outside all brackets, or 0.
static uint32_t find_separator(vtc_context *c, vtc_str value) {
  vtc_pieces pieces = vtc_pieces_of(c, value, 0);
  for (bool after_alias = false; vtc_next_piece(&pieces); after_alias = pieces.after_operand) {
    vtc_str word = vtc_token_text(&pieces.token);
    if (after_alias && pieces.depth == 0 && (VTC_IS(word, "in") || VTC_IS(word, "of")))
      return pieces.token.start;
  }
  return 0;
}

static void split_aliases(vtc_context *c, vtc_str aliases, vtc_loop *loop) {
  if (vtc_at(aliases, 0) == '(' && vtc_last(aliases) == ')')
    aliases = vtc_slice(aliases, 1, aliases.length - 1);
  aliases = vtc_without_line_comments(c, aliases);
  vtc_pieces pieces = vtc_pieces_of(c, aliases, 0);
  uint32_t part = 1, start = 0;
  while (part + 1 < VTC_COUNT(loop->parts) && vtc_next_piece(&pieces)) {
    if (pieces.depth > 0 || pieces.token.type != VTC_T_COMMA) continue;
    loop->parts[part++] = vtc_trim(vtc_slice(aliases, start, pieces.token.start));
    start = pieces.token.end;
  }
  loop->parts[part] = vtc_trim(vtc_from(aliases, start));
}

vtc_loop vtc_correct_loop(vtc_context *c, vtc_str value, vtc_loop loop) {
  uint32_t separator = vtc_correcting(c) ? find_separator(c, value) : 0;
  if (separator == 0) return loop;
  vtc_loop right = {{vtc_trim(vtc_from(value, separator + 2))}};
  split_aliases(c, vtc_trim(vtc_slice(value, 0, separator)), &right);
  bool agrees = true;
  for (uint32_t i = 0; i < VTC_COUNT(loop.parts); i++)
    agrees &= vtc_equal(vtc_trim(loop.parts[i]), right.parts[i]);
  return !agrees && right.parts[0].length && vtc_corrects(c, VTC_MSG_FIX_LOOP, value) ? right : loop;
}

static vtc_handler_kind kind_of_shape(vtc_shape shape) {
  switch (shape) {
    case VTC_SHAPE_NAME:
    case VTC_SHAPE_MEMBER:
    case VTC_SHAPE_OPTIONAL_MEMBER: return VTC_HANDLER_PATH;
    case VTC_SHAPE_FUNCTION: return VTC_HANDLER_FUNCTION;
    case VTC_SHAPE_CALL: return VTC_HANDLER_CALL;
    default: return VTC_HANDLER_STATEMENTS;
  }
}

vtc_handler_kind vtc_correct_handler(vtc_context *c, vtc_str *code, vtc_handler_kind kind, vtc_range range) {
  if (!vtc_correcting(c) || kind == VTC_HANDLER_PATH || kind == VTC_HANDLER_CALL) return kind;
  vtc_str expression = *code;
  while (vtc_last(expression) == ';' || vtc_is_space(vtc_last(expression))) expression.length--;
  vtc_vector uses = {0};
  vtc_js_result parsed =
      vtc_parse_js(c, &(vtc_js_source){.code = expression, .goal = VTC_GOAL_EXPRESSION, .uses = &uses});
  vtc_handler_kind right = parsed.error.units ? VTC_HANDLER_STATEMENTS : kind_of_shape(parsed.shape);
  bool has_semicolon = expression.length < code->length;
  // `function () {}.bind(a)` is a call, but one that gives the handler; and `a;` is a statement.
  bool differs = kind == VTC_HANDLER_FUNCTION
                     ? right == kind && has_semicolon
                     : right != kind && !(right == VTC_HANDLER_PATH && has_semicolon);
  if (!differs ||
      !vtc_corrects_at(c, right == VTC_HANDLER_CALL ? VTC_MSG_FIX_CALL : VTC_MSG_FIX_HANDLER, range))
    return kind;
  *code = expression;
  return right;
}
