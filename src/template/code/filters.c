#include "template/code/filters.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/scan.h"
#include "js/pieces.h"
#include "js/syntax.h"
#include "template/code/comments.h"
#include "template/code/names.h"

// Vue takes a slash for a division if the last character other than a space could end an operand.
static bool starts_regexp(vtc_str s, uint32_t slash) {
  while (slash > 0 && s.units[slash - 1] == ' ') slash--;
  uint16_t before = vtc_at(s, slash - 1);
  return !vtc_in_class(before, VTC_CHAR_IDENTIFIER) && !vtc_contains(VTC_STR(").+-]"), before);
}

// Any backslash before a closing quote escapes it, even one that is itself escaped.
static uint32_t find_closing(vtc_str s, uint32_t opening) {
  uint32_t at = opening;
  do {
    at = vtc_find(s, at + 1, s.units[opening]);
  } while (at < s.length && s.units[at - 1] == '\\');
  return at;
}

static vtc_vector find_pipes(vtc_template *t, vtc_str s) {
  vtc_vector pipes = {0};
  int32_t parentheses = 0, brackets = 0, braces = 0;
  for (uint32_t at = 0; at < s.length; at++) {
    switch (s.units[at]) {
      case '"':
      case '\'':
      case '`': at = find_closing(s, at); break;
      case '/': at = starts_regexp(s, at) ? find_closing(s, at) : at; break;
      case '(': parentheses++; break;
      case ')': parentheses--; break;
      case '[': brackets++; break;
      case ']': brackets--; break;
      case '{': braces++; break;
      case '}': braces--; break;
      case '|':
        if (parentheses || brackets || braces || vtc_at(s, at - 1) == '|' || vtc_at(s, at + 1) == '|') break;
        VTC_PUSH(t->context, pipes, uint32_t) = at;
        break;
      default: break;
    }
  }
  return pipes;
}

// What the lexer cannot read keeps the reference's reading, which only a slash, a backslash, a template
// literal or "|=" can mislead.
static vtc_vector correct_pipes(vtc_template *t, vtc_str code, vtc_vector pipes) {
  if (!vtc_mends(t) ||
      vtc_find_set(code, 0, VTC_SET(VTC_ONLY('/'), VTC_ONLY('\\'), VTC_ONLY('`'), VTC_ONLY('='))) ==
          code.length)
    return pipes;
  vtc_vector right = {0};
  vtc_pieces pieces = vtc_pieces_of(t->context, code, 0);
  while (vtc_next_piece(&pieces)) {
    if (pieces.depth == 0 && VTC_IS(vtc_token_text(&pieces.token), "|"))
      VTC_PUSH(t->context, right, uint32_t) = pieces.token.start;
  }
  bool agrees = right.count == pipes.count &&
                (!right.count || memcmp(right.items, pipes.items, right.count * sizeof(uint32_t)) == 0);
  return !pieces.token.error && !agrees && vtc_corrects(t, VTC_FIX_FILTERS, vtc_trim(code)) ? right : pipes;
}

static vtc_str correct_name(vtc_template *t, vtc_str name) {
  if (vtc_mends(t) && vtc_skip_plain_path(t, name) < name.length)
    name = vtc_prefer(t, VTC_FIX_FILTERS, name, name, vtc_bare_code(t, name));
  return vtc_correct_name(t, name);
}

// Part 0 is the value, and the others are its filters.
static vtc_str part_at(vtc_template *t, vtc_str s, vtc_vector pipes, uint32_t index) {
  const uint32_t *offsets = pipes.items;
  vtc_str part =
      vtc_slice(s, index > 0 ? offsets[index - 1] + 1 : 0, index < pipes.count ? offsets[index] : s.length);
  return vtc_correct_comment(t, vtc_trim(part), index > 0 ? VTC_ANY_COMMENT : VTC_OPEN_COMMENT);
}

// The last filter is the outermost call, so the names are written from last to first and the arguments back
// again.
static vtc_str nest_calls(vtc_template *t, vtc_str s, vtc_vector pipes) {
  vtc_buffer *b = &t->context->scratch;
  vtc_cursor from = vtc_here(b);
  for (uint32_t i = pipes.count; i-- > 0;) {
    vtc_str filter = part_at(t, s, pipes, i + 1);
    VTC_FORMAT(b, "_f(\"%0\")(", correct_name(t, vtc_slice(filter, 0, vtc_find(filter, 0, '('))));
  }
  vtc_put(b, part_at(t, s, pipes, 0));
  for (uint32_t i = 0; i < pipes.count; i++) {
    vtc_str filter = part_at(t, s, pipes, i + 1);
    uint32_t parenthesis = vtc_find(filter, 0, '(');
    vtc_str arguments = parenthesis < filter.length ? vtc_from(filter, parenthesis + 1) : VTC_STR(")");
    if (!VTC_IS(arguments, ")")) vtc_put_unit(b, ',');
    vtc_put(b, arguments);
  }
  return vtc_keep(b, from);
}

// No reading takes "||" for the start of a filter.
static bool has_odd_bar(vtc_str code) {
  for (uint32_t at = vtc_find(code, 0, '|'); at < code.length; at = vtc_find(code, at + 2, '|')) {
    if (vtc_at(code, at + 1) != '|') return true;
  }
  return false;
}

vtc_str vtc_apply_filters(vtc_template *t, vtc_str expression) {
  vtc_str code = vtc_trim(expression);
  if (!vtc_part_has_any(t->source.text, code, VTC_SET(VTC_ONLY('/'), VTC_ONLY('|')))) return code;
  code = vtc_correct_comment(t, code, VTC_OPEN_COMMENT);
  if (!has_odd_bar(code)) return code;
  vtc_vector pipes = correct_pipes(t, code, find_pipes(t, code));
  return pipes.count ? nest_calls(t, code, pipes) : code;
}

static bool parses_as(vtc_template *t, vtc_str code, vtc_goal goal) {
  vtc_vector uses = {0};
  return !vtc_parse_js(t->context, &(vtc_js_source){.code = code, .goal = goal, .uses = &uses}).error.units;
}

// An object, a list or a call whose only closing bracket is its last unit.
static bool is_one_bracket(const vtc_template *t, vtc_str code) {
  uint16_t close = vtc_last(code);
  uint16_t open = close == ')' ? vtc_at(code, vtc_skip_plain_path(t, code)) : vtc_at(code, 0);
  bool is_pair =
      (open == '{' && close == '}') || (open == '[' && close == ']') || (open == '(' && close == ')');
  return is_pair && vtc_find(code, 0, close) + 1 == code.length;
}

// A short cut: whether every comma is surely inside brackets or a string.
static bool nests_commas(vtc_str code) {
  uint32_t depth = 0, end = vtc_after_last(code, ',');
  for (uint32_t at = 0; at < end; at++) {
    switch (code.units[at]) {
      case '"':
      case '\'':
        at = vtc_find_either(code, at + 1, code.units[at], '\\');
        if (vtc_at(code, at) == '\\') return false;
        break;
      case '/':
      case '`': return false;
      case '(':
      case '[':
      case '{': depth++; break;
      case ')':
      case ']':
      case '}': depth--; break;
      case ',':
        if (depth == 0) return false;
        break;
      default: break;
    }
  }
  return true;
}

// A comma expression would be invalid as the value of a property.
static vtc_str enclose_sequence(vtc_template *t, vtc_str code) {
  if (is_one_bracket(t, code) || !vtc_contains(code, ',') || nests_commas(code) ||
      parses_as(t, VTC_BUILD(t->context, "_:%0", code), VTC_GOAL_PROPERTIES))
    return code;
  bool is_sequence = parses_as(t, code, VTC_GOAL_EXPRESSION) && vtc_last(code) != ',';
  return is_sequence && vtc_corrects(t, VTC_FIX_COMMA, code) ? VTC_BUILD(t->context, "(%0)", code) : code;
}

vtc_str vtc_compile_binding(vtc_template *t, vtc_str value) {
  if (!vtc_part_has_any(t->source.text, value, VTC_SET(VTC_ONLY('/'), VTC_ONLY('|'), VTC_ONLY(','))))
    return vtc_trim(value);
  vtc_str code = vtc_apply_filters(t, value);
  return vtc_mends(t) ? enclose_sequence(t, code) : code;
}
