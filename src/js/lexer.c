#include "js/lexer.h"

#include "base/lookup.h"
#include "base/scan.h"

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
  lexer->end = vtc_skip_identifier(lexer->text, from);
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

void vtc_next_token(vtc_lexer *lexer) {
  lexer->after_newline = lexer->has_escape = false;
  lexer->word = 0;
  lexer->previous_end = lexer->end;
  uint32_t start = lexer->end + (vtc_at(lexer->text, lexer->end) == ' ');
  uint16_t first = vtc_at(lexer->text, start);
  bool may_have_trivia = first <= ' ' || first == '/' || first >= 128;
  lexer->start = may_have_trivia ? vtc_skip_trivia(lexer, start) : start;
  if (lexer->start == lexer->text.length) {
    take(lexer, VTC_T_END, 0);
  } else {
    scan_token(lexer, vtc_from(lexer->text, lexer->start));
  }
}
