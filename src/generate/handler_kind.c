#include "generate/handler_kind.h"

#include "base/releases.h"
#include "base/text.h"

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
static bool starts_as_function(const vtc_context *c, vtc_str s) {
  uint32_t head = vtc_at(s, 0) == '(' ? vtc_find(s, 0, ')') + 1 : vtc_skip_class(s, 0, VTC_CHAR_IDENTIFIER);
  if (head == 0) return false;
  uint32_t next = vtc_skip_space(s, head);
  if (vtc_has_at(s, next, VTC_STR("=>"))) return true;
  vtc_str keyword = VTC_STR("function");
  if (!vtc_has_at(s, 0, keyword) || (head > keyword.length && vtc_vue(c, VTC_ENDS_FUNCTION_KEYWORD)))
    return false;
  uint32_t at = vtc_skip_space(s, keyword.length);
  if (vtc_vue(c, VTC_KNOWS_NAMED_FUNCTIONS))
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

vtc_handler_kind vtc_classify_handler(const vtc_context *c, vtc_str code) {
  if (is_path(code)) return VTC_HANDLER_PATH;
  if (starts_as_function(c, code)) return VTC_HANDLER_FUNCTION;
  return is_simple_call(code) ? VTC_HANDLER_CALL : VTC_HANDLER_STATEMENTS;
}
