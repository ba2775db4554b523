#include "template/code/handler_kind.h"

#include "base/arena.h"
#include "base/scan.h"
#include "js/pieces.h"
#include "js/syntax.h"
#include "template/code/comments.h"
#include "template/code/names.h"
#include "template/state/releases.h"

// These return 0 if what they look for is not at `at`.
static uint32_t skip_identifier(vtc_str s, uint32_t at) {
  uint32_t end = vtc_skip_class(s, at, VTC_CHAR_IDENTIFIER);
  return end > at && !vtc_is_digit(s.units[at]) ? end : 0;
}

// index = quoted text | digits | identifier
static uint32_t skip_index(vtc_str s, uint32_t at) {
  uint16_t first = vtc_at(s, at);
  if (first == '"' || first == '\'') return vtc_find(s, at + 1, first) + 1;
  if (!vtc_is_digit(first)) return skip_identifier(s, at);
  while (vtc_is_digit(vtc_at(s, at))) at++;
  return at;
}

// path = identifier ("." identifier | "[" index "]")*
static bool is_path(vtc_str s) {
  uint32_t at = skip_identifier(s, 0);
  while (at && at < s.length) {
    if (s.units[at] == '.') {
      at = skip_identifier(s, at + 1);
    } else {
      at = s.units[at] == '[' ? skip_index(s, at + 1) : 0;
      at = at && vtc_at(s, at) == ']' ? at + 1 : 0;
    }
  }
  return at != 0;
}

// start = (word | "(" [^)]* ")") "=>" | "function" word? "("
static bool starts_as_function(const vtc_template *t, vtc_str s) {
  uint32_t head = vtc_at(s, 0) == '(' ? vtc_find(s, 0, ')') + 1 : vtc_skip_class(s, 0, VTC_CHAR_IDENTIFIER);
  if (head == 0) return false;
  uint32_t next = vtc_skip_space(s, head);
  if (vtc_has_at(s, next, VTC_STR("=>"))) return true;
  vtc_str keyword = VTC_STR("function");
  if (!vtc_has_at(s, 0, keyword) || (head > keyword.length && vtc_vue(t, VTC_ENDS_FUNCTION_KEYWORD)))
    return false;
  uint32_t at = vtc_skip_space(s, keyword.length);
  if (vtc_vue(t, VTC_KNOWS_NAMED_FUNCTIONS))
    at = vtc_skip_space(s, vtc_skip_class(s, at, VTC_CHAR_IDENTIFIER));
  return vtc_at(s, at) == '(';
}

// call = path "(" [^)]* ")" ";"*
static bool is_simple_call(vtc_str s) {
  while (vtc_last(s) == ';') s.length--;
  if (vtc_last(s) != ')') return false;
  s.length--;
  uint32_t open = vtc_find(s, vtc_after_last(s, ')'), '(');
  return open < s.length && is_path(vtc_slice(s, 0, open));
}

vtc_handler_kind vtc_classify_handler(const vtc_template *t, vtc_str code) {
  if (is_path(code)) return VTC_HANDLER_PATH;
  if (starts_as_function(t, code)) return VTC_HANDLER_FUNCTION;
  return is_simple_call(code) ? VTC_HANDLER_CALL : VTC_HANDLER_STATEMENTS;
}

static bool reads_event(vtc_vector uses) {
  for (uint32_t i = 0; i < uses.count; i++) {
    if (VTC_IS(VTC_ITEMS(uses, vtc_use)[i].name, "$event")) return true;
  }
  return false;
}

// A path is read while rendering, when there is no $event.
static vtc_handler_kind kind_of_shape(vtc_shape shape, vtc_vector uses) {
  switch (shape) {
    case VTC_SHAPE_NAME:
    case VTC_SHAPE_MEMBER:
    case VTC_SHAPE_OPTIONAL_MEMBER: return reads_event(uses) ? VTC_HANDLER_STATEMENTS : VTC_HANDLER_PATH;
    case VTC_SHAPE_FUNCTION: return VTC_HANDLER_FUNCTION;
    case VTC_SHAPE_CALL: return VTC_HANDLER_CALL;
    default: return VTC_HANDLER_STATEMENTS;
  }
}

static bool calls_bind(vtc_template *t, vtc_str call) {
  vtc_pieces pieces = vtc_pieces_of(t->context, call, 0);
  vtc_str callee = VTC_UNDEFINED;
  while (vtc_next_piece(&pieces)) {
    if (pieces.depth == 0 && pieces.token.end < call.length) callee = vtc_token_text(&pieces.token);
  }
  return VTC_IS(callee, "bind");
}

// A short cut: an assignment, an operation or a call that starts with a path is neither a path nor a
// function.
static bool is_plainly_run(const vtc_template *t, vtc_str code) {
  uint32_t head = vtc_skip_plain_path(t, code), at = vtc_skip_space(code, head);
  if (head == 0 || VTC_STARTS(code, "async") || VTC_STARTS(code, "function")) return false;
  switch (vtc_at(code, at)) {
    case '=': return vtc_at(code, at + 1) != '>';
    case '(': return vtc_last(code) == ')' && !vtc_changes_habits(t);
    case '+':
    case '-':
    case '&':
    case '|': return true;
    default: return false;
  }
}

vtc_handler_kind vtc_correct_handler(vtc_template *t, vtc_str *code, vtc_handler_kind kind, vtc_range range) {
  if (!vtc_mends(t) || kind == VTC_HANDLER_CALL) return kind;
  // Two statements are spelled like a name.
  if (kind == VTC_HANDLER_PATH && !VTC_IS(*code, "return") && !VTC_IS(*code, "debugger")) return kind;
  if (kind == VTC_HANDLER_STATEMENTS && is_plainly_run(t, *code)) return kind;
  vtc_str bare = vtc_bare_code(t, *code);
  vtc_vector uses = {0};
  vtc_js_source source = {.code = bare, .goal = VTC_GOAL_EXPRESSION, .uses = &uses};
  vtc_js_result parsed = vtc_parse_js(t->context, &source);
  vtc_handler_kind right = parsed.error.units ? VTC_HANDLER_STATEMENTS : kind_of_shape(parsed.shape, uses);
  uint32_t bare_end = (uint32_t)(bare.units - code->units) + bare.length;
  bool has_semicolon = vtc_contains(vtc_from(*code, bare_end), ';');
  bool differs;
  if (kind != VTC_HANDLER_FUNCTION) {
    // `a;` is a statement.
    differs = right != kind && !(right == VTC_HANDLER_PATH && has_semicolon);
  } else if (parsed.error.units) {
    source.goal = VTC_GOAL_STATEMENTS;
    differs = !vtc_parse_js(t->context, &source).error.units;
  } else {
    // `function () {}.bind(a)` is a call, but one that gives the handler.
    if (right != VTC_HANDLER_CALL || calls_bind(t, bare)) right = kind;
    differs = right != kind || has_semicolon;
  }
  if (!differs ||
      !vtc_corrects_at(
          t, right == VTC_HANDLER_CALL && kind == VTC_HANDLER_STATEMENTS ? VTC_FIX_CALL : VTC_FIX_HANDLER,
          range))
    return kind;
  *code = bare;
  return right;
}
