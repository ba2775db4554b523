#include "parse/filters.h"

#include "base/text.h"
#include "corrections/corrections.h"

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

static vtc_vector find_pipes(vtc_context *c, vtc_str s) {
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
        VTC_PUSH(c, pipes, uint32_t) = at;
        break;
      default: break;
    }
  }
  return pipes;
}

// Part 0 is the value, and the others are its filters.
static vtc_str part_at(vtc_context *c, vtc_str s, vtc_vector pipes, uint32_t index) {
  const uint32_t *offsets = pipes.items;
  vtc_str part =
      vtc_slice(s, index > 0 ? offsets[index - 1] + 1 : 0, index < pipes.count ? offsets[index] : s.length);
  return vtc_correct_comment(c, vtc_trim(part), index > 0 ? VTC_ANY_COMMENT : VTC_OPEN_COMMENT);
}

// The last filter is the outermost call, so the names are written from last to first and the arguments back
// again.
static vtc_str nest_calls(vtc_context *c, vtc_str s, vtc_vector pipes) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  for (uint32_t i = pipes.count; i-- > 0;) {
    vtc_str filter = part_at(c, s, pipes, i + 1);
    VTC_FORMAT(b, "_f(\"%0\")(", vtc_correct_filter_name(c, vtc_slice(filter, 0, vtc_find(filter, 0, '('))));
  }
  vtc_put(b, part_at(c, s, pipes, 0));
  for (uint32_t i = 0; i < pipes.count; i++) {
    vtc_str filter = part_at(c, s, pipes, i + 1);
    uint32_t parenthesis = vtc_find(filter, 0, '(');
    vtc_str arguments = parenthesis < filter.length ? vtc_from(filter, parenthesis + 1) : VTC_STR(")");
    if (!VTC_IS(arguments, ")")) vtc_put_unit(b, ',');
    vtc_put(b, arguments);
  }
  return vtc_keep(b, from);
}

vtc_str vtc_apply_filters(vtc_context *c, vtc_str expression) {
  vtc_str code = vtc_correct_comment(c, vtc_trim(expression), VTC_OPEN_COMMENT);
  if (!vtc_contains(code, '|')) return code;
  vtc_vector pipes = vtc_correct_pipes(c, code, find_pipes(c, code));
  return pipes.count ? nest_calls(c, code, pipes) : code;
}
