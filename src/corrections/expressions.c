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

vtc_str vtc_correct_filter_name(vtc_context *c, vtc_str name) {
  if (vtc_correcting(c)) name = vtc_prefer(c, VTC_MSG_FIX_FILTERS, name, name, vtc_bare_code(c, name));
  return vtc_correct_name(c, name);
}

static bool parses_as(vtc_context *c, vtc_str code, vtc_goal goal) {
  vtc_vector uses = {0};
  return !vtc_parse_js(c, &(vtc_js_source){.code = code, .goal = goal, .uses = &uses}).error.units;
}

vtc_str vtc_enclose_sequence(vtc_context *c, vtc_str code) {
  if (!vtc_contains(code, ',') || parses_as(c, VTC_BUILD(c, "_:%0", code), VTC_GOAL_PROPERTIES)) return code;
  bool is_sequence = parses_as(c, code, VTC_GOAL_EXPRESSION) && vtc_last(code) != ',';
  return is_sequence && vtc_corrects(c, VTC_MSG_FIX_COMMA, code) ? VTC_BUILD(c, "(%0)", code) : code;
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
  vtc_str bare = vtc_bare_code(c, aliases);
  if (vtc_at(bare, 0) == '(' && vtc_last(bare) == ')') aliases = vtc_slice(bare, 1, bare.length - 1);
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

// Whatever follows an accessor outside all brackets means that it was not the last.
static bool find_member(vtc_context *c, vtc_str target, vtc_member *member) {
  vtc_pieces pieces = vtc_pieces_of(c, target, 0);
  uint32_t object_end = 0, key_start = 0;
  bool after_dot = false;
  for (uint32_t depth = 0; vtc_next_piece(&pieces); depth = pieces.depth) {
    vtc_token_type type = pieces.token.type;
    if (depth == 1 && type == VTC_T_CLOSE_BRACKET && object_end > 0)
      *member = (vtc_member){vtc_slice(target, 0, object_end),
                             vtc_slice(target, key_start, pieces.token.start), true};
    if (depth > 0) continue;
    *member = (vtc_member){0};
    if (after_dot) {
      if (type == VTC_T_NAME)
        *member = (vtc_member){vtc_slice(target, 0, object_end), vtc_token_text(&pieces.token), false};
    } else {
      object_end = pieces.token.start;
    }
    key_start = pieces.token.end;
    after_dot = type == VTC_T_DOT || type == VTC_T_OPTIONAL_DOT;
  }
  return !pieces.token.error && pieces.depth == 0;
}

vtc_member vtc_correct_member(vtc_context *c, vtc_str target, vtc_member member) {
  vtc_member right = {0};
  if (!find_member(c, target, &right)) return member;
  bool agrees = vtc_equal(member.object, right.object) && vtc_equal(member.key, right.key);
  return !agrees && vtc_corrects(c, VTC_MSG_FIX_MODEL, target) ? right : member;
}
