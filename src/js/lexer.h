// JavaScript tokens. The parser drives the lexer: only it knows whether "/" starts a regular expression.
#ifndef VTC_JS_LEXER_H
#define VTC_JS_LEXER_H

#include "base/context.h"
#include "generated/names.h"

typedef enum {
  VTC_T_END,
  VTC_T_NAME,
  VTC_T_PRIVATE_NAME,
  VTC_T_NUMBER,
  VTC_T_STRING,
  VTC_T_BACKTICK,
  VTC_T_OPEN_PAREN,
  VTC_T_CLOSE_PAREN,
  VTC_T_OPEN_BRACKET,
  VTC_T_CLOSE_BRACKET,
  VTC_T_OPEN_BRACE,
  VTC_T_CLOSE_BRACE,
  VTC_T_COMMA,
  VTC_T_SEMICOLON,
  VTC_T_COLON,
  VTC_T_QUESTION,
  VTC_T_DOT,
  VTC_T_OPTIONAL_DOT,
  VTC_T_ELLIPSIS,
  VTC_T_ARROW,
  VTC_T_ASSIGN,
  VTC_T_COMPOUND_ASSIGN,
  VTC_T_INCREMENT,
  VTC_T_NOT,
  VTC_T_AT,
  // Binary operators, grouped only as far as the early errors need.
  VTC_T_NULLISH,
  VTC_T_LOGICAL,
  VTC_T_BELOW_RELATION, // | ^ & and the equalities
  VTC_T_SIGN,
  VTC_T_STAR,
  VTC_T_POWER,
  VTC_T_OTHER_BINARY,
} vtc_token_type;

typedef struct {
  vtc_context *context;
  vtc_str text;
  uint32_t start, end; // of the current token
  uint32_t previous_end;
  vtc_token_type type;
  uint32_t word; // for a name, its vtc_js_word and vtc_word_group bits
  vtc_str name;  // with its escapes decoded
  bool after_newline;
  bool has_escape;
  bool ends_in_comment;
  bool knows_decorators;
  // After an error every token is VTC_T_END, so the parser unwinds without checks of its own.
  const char *error; // %0 stands for the token
  uint32_t error_start, error_end;
} vtc_lexer;

void vtc_next_token(vtc_lexer *lexer);
void vtc_syntax_error(vtc_lexer *lexer, const char *message);

// Returns the end of the white space and comments at `at`.
uint32_t vtc_skip_trivia(vtc_lexer *lexer, uint32_t at);

static inline vtc_str vtc_token_text(const vtc_lexer *lexer) {
  return vtc_slice(lexer->text, lexer->start, lexer->end);
}

// Reads the current token, which starts with "/", again as a regular expression. Returns the end of its
// pattern.
uint32_t vtc_rescan_regexp(vtc_lexer *lexer);

// Reads on from "`" or "}". Returns whether it stopped at "${" rather than at the end of the literal.
bool vtc_scan_template_part(vtc_lexer *lexer, bool is_tagged);

// The value of what stands between the quotes of a valid string.
vtc_str vtc_string_value(vtc_context *c, vtc_str content);

// The value of a string token, or the name of any other.
static inline vtc_str vtc_token_value(const vtc_lexer *token) {
  if (token->type != VTC_T_STRING) return token->type == VTC_T_NAME ? token->name : vtc_token_text(token);
  vtc_str content = vtc_slice(token->text, token->start + 1, token->end - 1);
  return token->has_escape ? vtc_string_value(token->context, content) : content;
}

static inline vtc_js_word vtc_word_in(uint32_t word) {
  return (vtc_js_word)(uint8_t)word;
}

// For lexer.c alone.
void vtc_scan_unusual_name(vtc_lexer *lexer, uint32_t from);
void vtc_scan_number(vtc_lexer *lexer);
void vtc_scan_string(vtc_lexer *lexer);

#endif
