#include "js/lexer.h"

#include "base/lookup.h"
#include "base/scan.h"
#include "host/stack.h"

void vtc_syntax_error(vtc_lexer *lexer, const char *message) {
  if (!lexer->error) {
    lexer->error = message;
    lexer->error_start = lexer->start;
    lexer->error_end = lexer->end;
  }
  lexer->type = VTC_T_END;
  lexer->word = 0;
  lexer->start = lexer->end = lexer->text.length;
}

// Returns the end of the comment at `at`, which is `at` itself if there is none or it is not closed.
static uint32_t skip_comment(vtc_lexer *lexer, uint32_t at) {
  vtc_str text = lexer->text;
  if (vtc_at(text, at + 1) == '/') {
    at = vtc_find_line_end(text, at);
    lexer->ends_in_comment = at == text.length;
    return at;
  }
  uint32_t end = vtc_at(text, at + 1) == '*' ? vtc_find_text(text, at + 2, VTC_STR("*/")) : text.length;
  if (end == text.length) return at;
  lexer->after_newline |= vtc_find_line_end(vtc_slice(text, 0, end), at) < end;
  return end + 2;
}

uint32_t vtc_skip_trivia(vtc_lexer *lexer, uint32_t at) {
  while (at < lexer->text.length) {
    uint16_t unit = lexer->text.units[at];
    uint32_t next = unit == '/'    ? skip_comment(lexer, at)
                    : unit == '\n' ? vtc_skip_indentation(lexer->text, at + 1)
                                   : at + vtc_is_space(unit);
    if (next == at) break;
    lexer->after_newline |= vtc_is_line_end(unit);
    at = next;
  }
  return at;
}

static void scan_name(vtc_lexer *lexer, vtc_token_type type, uint32_t from) {
  bool is_property = lexer->type == VTC_T_DOT;
  lexer->type = type;
  lexer->end = vtc_skip_set(lexer->text, from, VTC_IDENTIFIER_UNITS);
  lexer->name = vtc_token_text(lexer);
  uint16_t next = vtc_at(lexer->text, lexer->end);
  if (next >= 128 || next == '\\' || lexer->end == from || vtc_is_digit(lexer->text.units[from])) {
    vtc_scan_unusual_name(lexer, from);
  }
  if (!is_property && lexer->type == VTC_T_NAME) lexer->word = VTC_LOOKUP(js_word, lexer->name);
}

static void take(vtc_lexer *lexer, vtc_token_type type, uint32_t length) {
  lexer->type = type;
  lexer->end = lexer->start + length;
}

// An operator of `length` units, or its assigning form.
static void take_operator(vtc_lexer *lexer, vtc_token_type type, uint32_t length) {
  bool assigns = vtc_at(lexer->text, lexer->start + length) == '=';
  take(lexer, assigns ? VTC_T_COMPOUND_ASSIGN : type, length + assigns);
}

static void scan_angle(vtc_lexer *lexer, vtc_str rest) {
  if (VTC_STARTS(rest, "<!--")) {
    // A comment in a script and an operator in a module.
    take(lexer, VTC_T_OTHER_BINARY, 4);
    vtc_syntax_error(lexer, "Unexpected token '%0'");
  } else if (vtc_at(rest, 1) == rest.units[0]) {
    take_operator(lexer, VTC_T_OTHER_BINARY, VTC_STARTS(rest, ">>>") ? 3 : 2);
  } else {
    take(lexer, VTC_T_OTHER_BINARY, vtc_at(rest, 1) == '=' ? 2 : 1);
  }
}

static void scan_equality(vtc_lexer *lexer, vtc_str rest) {
  if (vtc_at(rest, 1) == '=') {
    take(lexer, VTC_T_BELOW_RELATION, vtc_at(rest, 2) == '=' ? 3 : 2);
  } else if (VTC_STARTS(rest, "=>")) {
    take(lexer, VTC_T_ARROW, 2);
  } else {
    take(lexer, rest.units[0] == '=' ? VTC_T_ASSIGN : VTC_T_NOT, 1);
  }
}

static void scan_question(vtc_lexer *lexer, vtc_str rest) {
  if (vtc_at(rest, 1) == '?') {
    take_operator(lexer, VTC_T_NULLISH, 2);
  } else if (vtc_at(rest, 1) == '.' && !vtc_is_digit(vtc_at(rest, 2))) {
    take(lexer, VTC_T_OPTIONAL_DOT, 2);
  } else {
    take(lexer, VTC_T_QUESTION, 1);
  }
}

static void scan_dot(vtc_lexer *lexer, vtc_str rest) {
  if (vtc_is_digit(vtc_at(rest, 1))) {
    vtc_scan_number(lexer);
  } else if (VTC_STARTS(rest, "...")) {
    take(lexer, VTC_T_ELLIPSIS, 3);
  } else {
    take(lexer, VTC_T_DOT, 1);
  }
}

static void scan_sign(vtc_lexer *lexer, bool doubled) {
  if (doubled) {
    take(lexer, VTC_T_INCREMENT, 2);
  } else {
    take_operator(lexer, VTC_T_SIGN, 1);
  }
}

static void scan_slash(vtc_lexer *lexer, vtc_str rest) {
  take_operator(lexer, VTC_T_OTHER_BINARY, 1);
  if (vtc_at(rest, 1) == '*') vtc_syntax_error(lexer, "Unterminated comment");
}

static void scan_token(vtc_lexer *lexer, vtc_str rest) {
  uint16_t first = rest.units[0];
  bool doubled = vtc_at(rest, 1) == first;
  switch (first) {
    case '(': take(lexer, VTC_T_OPEN_PAREN, 1); break;
    case ')': take(lexer, VTC_T_CLOSE_PAREN, 1); break;
    case '[': take(lexer, VTC_T_OPEN_BRACKET, 1); break;
    case ']': take(lexer, VTC_T_CLOSE_BRACKET, 1); break;
    case '{': take(lexer, VTC_T_OPEN_BRACE, 1); break;
    case '}': take(lexer, VTC_T_CLOSE_BRACE, 1); break;
    case ',': take(lexer, VTC_T_COMMA, 1); break;
    case ';': take(lexer, VTC_T_SEMICOLON, 1); break;
    case ':': take(lexer, VTC_T_COLON, 1); break;
    case '`': take(lexer, VTC_T_BACKTICK, 1); break;
    case '~': take(lexer, VTC_T_NOT, 1); break;
    case '.': scan_dot(lexer, rest); break;
    case '?': scan_question(lexer, rest); break;
    case '=':
    case '!': scan_equality(lexer, rest); break;
    case '<':
    case '>': scan_angle(lexer, rest); break;
    case '+':
    case '-': scan_sign(lexer, doubled); break;
    case '&':
    case '|': take_operator(lexer, doubled ? VTC_T_LOGICAL : VTC_T_BELOW_RELATION, 1U + doubled); break;
    case '*': take_operator(lexer, doubled ? VTC_T_POWER : VTC_T_STAR, 1U + doubled); break;
    case '^': take_operator(lexer, VTC_T_BELOW_RELATION, 1); break;
    case '%': take_operator(lexer, VTC_T_OTHER_BINARY, 1); break;
    case '/': scan_slash(lexer, rest); break;
    case '"':
    case '\'': vtc_scan_string(lexer); break;
    case '#': scan_name(lexer, VTC_T_PRIVATE_NAME, lexer->start + 1); break;
    default:
      if (vtc_is_digit(first)) {
        vtc_scan_number(lexer);
      } else if (first == '@' && lexer->knows_decorators) {
        take(lexer, VTC_T_AT, 1);
      } else {
        scan_name(lexer, VTC_T_NAME, lexer->start);
      }
  }
}

static VTC_OWN_FRAME void scan_any(vtc_lexer *lexer, uint32_t start) {
  uint16_t first = vtc_at(lexer->text, start);
  bool may_have_trivia = first <= ' ' || first == '/' || first >= 128;
  lexer->start = may_have_trivia ? vtc_skip_trivia(lexer, start) : start;
  if (lexer->start == lexer->text.length) {
    take(lexer, VTC_T_END, 0);
  } else {
    scan_token(lexer, vtc_from(lexer->text, lexer->start));
  }
}

// The commonest tokens of one unit.
enum { MAY_GO_ON = 128 };
// clang-format off
static const uint8_t MARKS[128] = {
    ['('] = VTC_T_OPEN_PAREN,   [')'] = VTC_T_CLOSE_PAREN,   [','] = VTC_T_COMMA,
    ['['] = VTC_T_OPEN_BRACKET, [']'] = VTC_T_CLOSE_BRACKET, [';'] = VTC_T_SEMICOLON,
    ['{'] = VTC_T_OPEN_BRACE,   ['}'] = VTC_T_CLOSE_BRACE,   [':'] = VTC_T_COLON,
    ['.'] = VTC_T_DOT | MAY_GO_ON, ['='] = VTC_T_ASSIGN | MAY_GO_ON, ['!'] = VTC_T_NOT | MAY_GO_ON};
// clang-format on

VTC_INLINE bool scan_mark(vtc_lexer *lexer, uint16_t first, uint16_t next) {
  uint32_t mark = first < 128 ? MARKS[first] : 0;
  // The range holds ".", the digits, "=" and ">".
  uint32_t doubt = next >= '.' && next <= '>' ? MAY_GO_ON : 0;
  if (mark == 0 || (mark & doubt)) return false;
  take(lexer, (vtc_token_type)(mark % MAY_GO_ON), 1);
  return true;
}

VTC_INLINE bool scan_plain_name(vtc_lexer *lexer, const uint16_t *units) {
  uint32_t length = vtc_run_in_window(units, VTC_HALF_WINDOW, VTC_IDENTIFIER_UNITS);
  uint16_t next = units[length];
  if (length == VTC_HALF_WINDOW || next >= 128 || next == '\\') return false;
  lexer->name = (vtc_str){units, length};
  if (lexer->type != VTC_T_DOT) lexer->word = VTC_LOOKUP(js_word, lexer->name);
  take(lexer, VTC_T_NAME, length);
  return true;
}

// Returns whether it has read the token, as it does the commonest kinds. It may move `*at` over blanks.
VTC_INLINE bool scan_common(vtc_lexer *lexer, uint32_t *at) {
  // With this much text left, nothing below needs a check of its bounds.
  if (*at + 2 * VTC_WINDOW > lexer->text.length) return false;
  const uint16_t *units = lexer->text.units + *at;
  if (units[0] == ' ') {
    units++;
    ++*at;
  }
  if (units[0] <= ' ') {
    if (units[0] != '\n' && units[0] != '\r') return false;
    uint32_t blanks = vtc_run_in_window(units, VTC_WINDOW, VTC_SET(VTC_ONLY(' '), {'\t', '\r'}));
    lexer->after_newline = true;
    units += blanks;
    *at += blanks;
  }
  lexer->start = *at;
  if (vtc_in_set(units[0] | ('a' - 'A'), VTC_SET({'a', 'z'}))) return scan_plain_name(lexer, units);
  if (units[0] != '\'' && units[0] != '"') return scan_mark(lexer, units[0], units[1]);
  vtc_scan_string(lexer);
  return true;
}

void vtc_next_token(vtc_lexer *lexer) {
  lexer->after_newline = lexer->has_escape = false;
  lexer->word = 0;
  uint32_t start = lexer->previous_end = lexer->end;
  if (scan_common(lexer, &start)) return;
  scan_any(lexer, start + (vtc_at(lexer->text, start) == ' '));
}
