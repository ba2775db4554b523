// TypeScript's types. They are read to find where they end, and nothing of them is kept.
#include "js/parser.h"

typedef enum { MAY_BE_CONDITIONAL, AFTER_EXTENDS } type_place;

static void type_at(js_parser *p, type_place place);

static bool eat_spelt(js_parser *p, vtc_str text) {
  if (!js_spelt(p, text)) return false;
  js_next(p);
  return true;
}

#define EAT(p, text) eat_spelt(p, VTC_STR(text))

// The lexer joins brackets that stand side by side into one operator.
static void expect_angle(js_parser *p, uint16_t angle) {
  if (js_first_unit(p) != angle) {
    js_unexpected(p);
    return;
  }
  p->token.end = p->token.start + 1;
  js_next(p);
}

// type arguments = "<" type ("," type)* ","? ">"
bool js_type_arguments(js_parser *p) {
  expect_angle(p, '<');
  js_type(p);
  while (js_eat(p, VTC_T_COMMA) && js_first_unit(p) != '>') js_type(p);
  bool is_lone = JS_IS(p, ">");
  expect_angle(p, '>');
  return is_lone;
}

// Whether the word at hand qualifies the name after it.
static bool at_modifier(const js_parser *p) {
  vtc_lexer next = js_peek(p);
  return next.type == VTC_T_NAME && vtc_word_in(next.word) != VTC_JS_EXTENDS;
}

// type parameters = "<" (modifier* name ("extends" type)? ("=" type)? ","?)+ ">"
void js_type_parameters(js_parser *p) {
  expect_angle(p, '<');
  do {
    while ((JS_IS(p, "const") || JS_IS(p, "in") || JS_IS(p, "out")) && at_modifier(p)) js_next(p);
    js_expect(p, VTC_T_NAME);
    if (js_eat_word(p, VTC_JS_EXTENDS)) js_type(p);
    if (js_eat(p, VTC_T_ASSIGN)) js_type(p);
  } while (js_eat(p, VTC_T_COMMA) && js_first_unit(p) != '>');
  expect_angle(p, '>');
}

// return type = "asserts" name ("is" type)? | (name "is")? type
static void return_type_at(js_parser *p, type_place place) {
  vtc_lexer next = js_peek(p);
  bool has_two_words = js_at(p, VTC_T_NAME) && next.type == VTC_T_NAME && !next.after_newline;
  if (has_two_words && VTC_IS(next.name, "is")) {
    js_next(p);
    js_next(p);
  } else if (has_two_words && EAT(p, "asserts")) {
    js_next(p);
    if (!EAT(p, "is")) return;
  }
  type_at(p, place);
}

void js_return_type(js_parser *p) {
  return_type_at(p, MAY_BE_CONDITIONAL);
}

// The items of a tuple, or parameters: a name or a pattern also reads as a type.
// Returns whether they are one plain type.
static bool items(js_parser *p, vtc_token_type closer) {
  bool is_plain = !js_at(p, closer);
  while (!js_at(p, closer) && !js_at(p, VTC_T_END)) {
    is_plain &= !js_eat(p, VTC_T_ELLIPSIS);
    js_type(p);
    is_plain &= js_at(p, closer);
    js_eat(p, VTC_T_QUESTION);
    if (js_eat(p, VTC_T_COLON)) js_type(p);
    if (!js_eat(p, VTC_T_COMMA)) break;
  }
  js_expect(p, closer);
  return is_plain;
}

// signature = type parameters? "(" items
static void signature(js_parser *p) {
  if (js_first_unit(p) == '<') js_type_parameters(p);
  js_expect(p, VTC_T_OPEN_PAREN);
  items(p, VTC_T_CLOSE_PAREN);
}

static void function_result(js_parser *p, type_place place) {
  js_expect(p, VTC_T_ARROW);
  return_type_at(p, place);
}

// In `(): (A | B) => c` the arrow is not the type's, since `A | B` is no parameter.
static void parenthesized_or_function(js_parser *p, type_place place) {
  js_next(p);
  bool is_name = js_word(p) == VTC_JS_THIS || (js_at(p, VTC_T_NAME) && !(p->token.word & VTC_WORD_KEYWORD));
  bool may_be_parameter = js_at(p, VTC_T_OPEN_BRACE) || js_at(p, VTC_T_OPEN_BRACKET) ||
                          (is_name && js_peek(p).type == VTC_T_CLOSE_PAREN);
  if (!items(p, VTC_T_CLOSE_PAREN) || (may_be_parameter && js_at(p, VTC_T_ARROW))) function_result(p, place);
}

static bool at_key(const js_parser *p) {
  return js_at(p, VTC_T_NAME) || js_at(p, VTC_T_STRING) || js_at(p, VTC_T_NUMBER) ||
         js_at(p, VTC_T_OPEN_BRACKET);
}

// key = name | string | number | "[" type (":" type | "in" type ("as" type)?)? "]"
static void member_key(js_parser *p) {
  if (!js_eat(p, VTC_T_OPEN_BRACKET)) {
    js_next(p);
    return;
  }
  js_type(p);
  if (js_eat(p, VTC_T_COLON) || js_eat_word(p, VTC_JS_IN)) js_type(p);
  if (EAT(p, "as")) js_type(p);
  js_expect(p, VTC_T_CLOSE_BRACKET);
}

// member = "..." name | sign? ("readonly" | "get" | "set")? key? sign? "?"? signature? (":" return type)?
static void member(js_parser *p) {
  uint32_t start = p->token.start;
  js_eat(p, VTC_T_ELLIPSIS);
  js_eat(p, VTC_T_SIGN);
  bool has_modifier = EAT(p, "readonly") || EAT(p, "get") || EAT(p, "set");
  if (at_key(p) && !(has_modifier && p->token.after_newline)) member_key(p);
  js_eat(p, VTC_T_SIGN);
  js_eat(p, VTC_T_QUESTION);
  if (js_at(p, VTC_T_OPEN_PAREN) || js_first_unit(p) == '<') signature(p);
  if (p->token.start == start) js_unexpected(p);
  if (js_eat(p, VTC_T_COLON)) js_return_type(p);
}

static void members(js_parser *p) {
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END)) {
    member(p);
    if (!js_eat(p, VTC_T_COMMA) && !js_eat(p, VTC_T_SEMICOLON) && !p->token.after_newline) break;
  }
  js_expect(p, VTC_T_CLOSE_BRACE);
}

static void template_type(js_parser *p) {
  while (vtc_scan_template_part(&p->token, true)) {
    js_next(p);
    js_type(p);
    if (!js_at(p, VTC_T_CLOSE_BRACE)) js_unexpected(p);
  }
  js_next(p);
}

static bool is_type_name(const js_parser *p) {
  switch (js_word(p)) {
    case VTC_JS_CONST:
    case VTC_JS_FALSE:
    case VTC_JS_NULL:
    case VTC_JS_THIS:
    case VTC_JS_TRUE:
    case VTC_JS_VOID: return true;
    default: return js_at(p, VTC_T_NAME) && !(p->token.word & VTC_WORD_KEYWORD);
  }
}

// These take no arguments, so a "<" after one compares.
static bool is_primitive(const js_parser *p) {
  return (p->token.word & VTC_WORD_KEYWORD) || JS_IS(p, "any") || JS_IS(p, "bigint") || JS_IS(p, "boolean") ||
         JS_IS(p, "never") || JS_IS(p, "number") || JS_IS(p, "object") || JS_IS(p, "string") ||
         JS_IS(p, "symbol") || JS_IS(p, "undefined") || JS_IS(p, "unknown");
}

// reference = "typeof"? (name | "import" "(" items) ("." name)* type arguments?
static void reference(js_parser *p) {
  js_eat_word(p, VTC_JS_TYPEOF);
  bool is_generic = js_word(p) == VTC_JS_IMPORT || !is_primitive(p);
  if (js_eat_word(p, VTC_JS_IMPORT)) {
    signature(p);
  } else if (is_type_name(p)) {
    js_next(p);
  } else {
    js_unexpected(p);
  }
  for (; js_eat(p, VTC_T_DOT); is_generic = true) js_expect(p, VTC_T_NAME);
  if (is_generic && (JS_IS(p, "<") || JS_IS(p, "<<")) && !p->token.after_newline) js_type_arguments(p);
}

static bool at_constructor(const js_parser *p) {
  return js_word(p) == VTC_JS_NEW || (JS_IS(p, "abstract") && vtc_word_in(js_peek(p).word) == VTC_JS_NEW);
}

static void primary(js_parser *p, type_place place) {
  if (js_first_unit(p) == '<' || at_constructor(p)) {
    EAT(p, "abstract");
    js_eat_word(p, VTC_JS_NEW);
    signature(p);
    function_result(p, place);
  } else if (js_at(p, VTC_T_OPEN_PAREN)) {
    parenthesized_or_function(p, place);
  } else if (js_eat(p, VTC_T_OPEN_BRACE)) {
    members(p);
  } else if (js_eat(p, VTC_T_OPEN_BRACKET)) {
    items(p, VTC_T_CLOSE_BRACKET);
  } else if (js_at(p, VTC_T_BACKTICK)) {
    template_type(p);
  } else if (EAT(p, "-")) {
    js_expect(p, VTC_T_NUMBER);
  } else if (!js_eat(p, VTC_T_STRING) && !js_eat(p, VTC_T_NUMBER)) {
    reference(p);
  }
}

// Outside the part after an "extends", a "?" shows that this one begins a conditional type.
static void inferred(js_parser *p, type_place place) {
  js_next(p);
  js_next(p);
  if (!js_eat_word(p, VTC_JS_EXTENDS)) return;
  type_at(p, AFTER_EXTENDS);
  if (place == AFTER_EXTENDS || !js_eat(p, VTC_T_QUESTION)) return;
  js_type(p);
  js_expect(p, VTC_T_COLON);
  js_type(p);
}

// operand = ("keyof" | "readonly" | "unique")* ("infer" name ("extends" type)? | primary ("[" type? "]")*)
static void operand(js_parser *p, type_place place) {
  uint32_t start = p->token.start;
  while (JS_IS(p, "keyof") || JS_IS(p, "readonly") || (JS_IS(p, "unique") && at_modifier(p))) js_next(p);
  if (JS_IS(p, "infer") && at_modifier(p)) {
    inferred(p, place);
    return;
  }
  if (p->token.start != start && js_eat(p, VTC_T_OPEN_PAREN)) {
    items(p, VTC_T_CLOSE_PAREN); // no function type follows an operator
  } else {
    primary(p, place);
  }
  while (!p->token.after_newline && js_eat(p, VTC_T_OPEN_BRACKET)) {
    if (!js_at(p, VTC_T_CLOSE_BRACKET)) js_type(p);
    js_expect(p, VTC_T_CLOSE_BRACKET);
  }
}

static void intersection(js_parser *p, type_place place) {
  EAT(p, "&");
  do operand(p, place);
  while (EAT(p, "&"));
}

void js_intersection_type(js_parser *p) {
  intersection(p, MAY_BE_CONDITIONAL);
}

// type = (union "extends" type "?" type ":")* union
static void type_at(js_parser *p, type_place place) {
  if (!js_descend(p)) return;
  for (;;) {
    EAT(p, "|");
    do intersection(p, place);
    while (EAT(p, "|"));
    if (place == AFTER_EXTENDS || p->token.after_newline || !js_eat_word(p, VTC_JS_EXTENDS)) break;
    type_at(p, AFTER_EXTENDS);
    js_expect(p, VTC_T_QUESTION);
    js_type(p);
    js_expect(p, VTC_T_COLON);
  }
  js_ascend(p);
}

void js_type(js_parser *p) {
  type_at(p, MAY_BE_CONDITIONAL);
}
