// TypeScript's types. They are read to find where they end. In an outline, each leaves one part.
#include "js/parser.h"

typedef enum { MAY_BE_CONDITIONAL, AFTER_EXTENDS } type_place;

static void type_at(js_parser *p, type_place place);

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
  js_beginning begun = js_begin(p);
  expect_angle(p, '<');
  js_type(p);
  while (js_eat(p, VTC_T_COMMA) && js_first_unit(p) != '>') js_type(p);
  bool is_lone = JS_IS(p, ">");
  expect_angle(p, '>');
  if (p->token.error) js_rule_out_type_arguments(p, begun.start);
  JS_END(p, begun, .kind = VTC_PART_TYPE_ARGUMENTS);
  return is_lone;
}

// Whether the word at hand qualifies the name after it.
static bool at_modifier(const js_parser *p) {
  vtc_lexer next = js_peek(p);
  return next.type == VTC_T_NAME && vtc_word_in(next.word) != VTC_JS_EXTENDS;
}

// type parameter = modifier* name ("extends" type)? ("=" type)?
static void type_parameter(js_parser *p) {
  js_beginning begun = js_begin(p);
  while ((JS_IS(p, "const") || JS_IS(p, "in") || JS_IS(p, "out")) && at_modifier(p)) js_next(p);
  vtc_str name = p->token.name;
  js_expect(p, VTC_T_NAME);
  if (js_eat_word(p, VTC_JS_EXTENDS)) js_type(p);
  p->parts = begun.before;
  if (js_eat(p, VTC_T_ASSIGN)) js_type(p);
  JS_END(p, begun, .kind = VTC_PART_PROPERTY, .name = name);
}

// type parameters = "<" (type parameter ","?)+ ">"
void js_type_parameters(js_parser *p) {
  js_beginning begun = js_begin(p);
  expect_angle(p, '<');
  do type_parameter(p);
  while (js_eat(p, VTC_T_COMMA) && js_first_unit(p) != '>');
  expect_angle(p, '>');
  JS_END(p, begun, .kind = VTC_PART_TYPE_PARAMETERS);
}

// return type = "asserts" name ("is" type)? | (name "is")? type
void js_return_type(js_parser *p) {
  vtc_lexer next = js_peek(p);
  bool has_two_words = js_at(p, VTC_T_NAME) && next.type == VTC_T_NAME && !next.after_newline;
  if (has_two_words && VTC_IS(next.name, "is")) {
    js_next(p);
    js_next(p);
  } else if (has_two_words && JS_EAT(p, "asserts")) {
    js_next(p);
    if (!JS_EAT(p, "is")) {
      JS_END(p, js_begin(p), .kind = VTC_PART_OTHER);
      return;
    }
  }
  js_type(p);
}

// Any word may name an item, even one that would start a type.
static bool at_label(const js_parser *p) {
  if (!js_at(p, VTC_T_NAME)) return false;
  vtc_lexer next = js_peek(p);
  if (next.type == VTC_T_QUESTION) vtc_next_token(&next);
  return next.type == VTC_T_COLON;
}

// The items of a tuple, or parameters: a pattern also reads as a type.
// Returns whether they are one plain type.
static bool items(js_parser *p, vtc_token_type closer) {
  bool is_plain = !js_at(p, closer);
  while (!js_at(p, closer) && !js_at(p, VTC_T_END)) {
    js_beginning begun = js_begin(p);
    bool is_rest = js_eat(p, VTC_T_ELLIPSIS);
    (at_label(p) ? js_next : js_type)(p);
    is_plain &= !is_rest && js_at(p, closer);
    js_eat(p, VTC_T_QUESTION);
    bool has_type = js_eat(p, VTC_T_COLON);
    if (has_type) js_type(p);
    JS_END(p, begun, .kind = VTC_PART_ITEM,
           .flags = (is_rest ? VTC_PART_IS_REST : 0U) | (has_type ? VTC_PART_HAS_TYPE : 0U));
    if (!js_eat(p, VTC_T_COMMA)) break;
  }
  js_expect(p, closer);
  return is_plain;
}

// signature = type parameters? "(" items
void js_signature(js_parser *p) {
  if (js_first_unit(p) == '<') js_type_parameters(p);
  js_expect(p, VTC_T_OPEN_PAREN);
  items(p, VTC_T_CLOSE_PAREN);
}

// A result may be conditional even after an "extends".
static void function_result(js_parser *p) {
  js_expect(p, VTC_T_ARROW);
  js_return_type(p);
}

// In `(): (A | B) => c` the arrow is not the type's, since `A | B` is no parameter.
static vtc_part_kind parenthesized_or_function(js_parser *p) {
  js_next(p);
  bool is_name = js_word(p) == VTC_JS_THIS || (js_at(p, VTC_T_NAME) && !(p->token.word & VTC_WORD_KEYWORD));
  bool may_be_parameter = js_at(p, VTC_T_OPEN_BRACE) || js_at(p, VTC_T_OPEN_BRACKET) ||
                          (is_name && js_peek(p).type == VTC_T_CLOSE_PAREN);
  if (items(p, VTC_T_CLOSE_PAREN) && !(may_be_parameter && js_at(p, VTC_T_ARROW)))
    return VTC_PART_PARENTHESES;
  function_result(p);
  return VTC_PART_SIGNATURE;
}

static void template_type(js_parser *p) {
  for (;;) {
    uint32_t start = p->token.end;
    bool goes_on = vtc_scan_template_part(&p->token, true);
    if (p->token.error) return;
    JS_END(p, js_begin(p), .kind = VTC_PART_STRING,
           .name = vtc_string_value(p->token.context,
                                    vtc_slice(p->token.text, start, p->token.end - 1 - goes_on)));
    js_next(p);
    if (!goes_on) return;
    js_type(p);
    if (!js_at(p, VTC_T_CLOSE_BRACE)) js_unexpected(p);
  }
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
  js_beginning begun = js_begin(p);
  bool is_query = js_eat_word(p, VTC_JS_TYPEOF), is_imported = js_eat_word(p, VTC_JS_IMPORT);
  bool is_generic = is_imported || !is_primitive(p);
  if (is_imported) js_expect(p, VTC_T_OPEN_PAREN);
  vtc_str name = vtc_token_value(&p->token);
  if (is_imported) {
    items(p, VTC_T_CLOSE_PAREN);
    p->parts = begun.before;
  } else if (is_type_name(p)) {
    js_next(p);
  } else {
    js_unexpected(p);
  }
  for (; js_eat(p, VTC_T_DOT); is_generic = true) {
    if (!js_at(p, VTC_T_NAME) && !js_at(p, VTC_T_PRIVATE_NAME)) js_unexpected(p);
    js_take_part(p, VTC_PART_NAME);
  }
  if (is_generic && (JS_IS(p, "<") || JS_IS(p, "<<")) && !p->token.after_newline) js_type_arguments(p);
  JS_END(p, begun, .kind = is_query ? VTC_PART_OTHER : VTC_PART_REFERENCE, .name = name,
         .flags = is_imported ? VTC_PART_IS_IMPORTED : 0);
}

static bool at_constructor(const js_parser *p) {
  return js_word(p) == VTC_JS_NEW || (JS_IS(p, "abstract") && vtc_word_in(js_peek(p).word) == VTC_JS_NEW);
}

static void primary(js_parser *p) {
  js_beginning begun = js_begin(p);
  vtc_part_kind kind;
  if (js_first_unit(p) == '<' || at_constructor(p)) {
    JS_EAT(p, "abstract");
    kind = js_eat_word(p, VTC_JS_NEW) ? VTC_PART_CONSTRUCTOR : VTC_PART_SIGNATURE;
    js_signature(p);
    function_result(p);
  } else if (js_at(p, VTC_T_OPEN_PAREN)) {
    kind = parenthesized_or_function(p);
  } else if (js_eat(p, VTC_T_OPEN_BRACKET)) {
    kind = VTC_PART_TUPLE;
    items(p, VTC_T_CLOSE_BRACKET);
  } else if (js_at(p, VTC_T_BACKTICK)) {
    kind = VTC_PART_TEMPLATE;
    template_type(p);
  } else if (JS_EAT(p, "-") || js_at(p, VTC_T_NUMBER)) {
    kind = VTC_PART_NUMBER;
    js_expect(p, VTC_T_NUMBER);
  } else if (js_at(p, VTC_T_STRING)) {
    js_take_part(p, VTC_PART_STRING);
    return;
  } else {
    (js_at(p, VTC_T_OPEN_BRACE) ? js_type_members : reference)(p);
    return;
  }
  JS_END(p, begun, .kind = kind);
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
  js_beginning begun = js_begin(p);
  vtc_part_kind operation = JS_IS(p, "keyof")      ? VTC_PART_KEYOF
                            : JS_IS(p, "readonly") ? VTC_PART_READONLY
                                                   : VTC_PART_OTHER;
  uint32_t operators = 0;
  for (; JS_IS(p, "keyof") || JS_IS(p, "readonly") || (JS_IS(p, "unique") && at_modifier(p)); operators++)
    js_next(p);
  if (JS_IS(p, "infer") && at_modifier(p)) {
    inferred(p, place);
    JS_END(p, begun, .kind = VTC_PART_OTHER);
    return;
  }
  js_beginning inner = js_begin(p);
  if (operators && js_eat(p, VTC_T_OPEN_PAREN)) {
    items(p, VTC_T_CLOSE_PAREN); // no function type follows an operator
    JS_END(p, inner, .kind = VTC_PART_PARENTHESES);
  } else {
    primary(p);
  }
  while (!p->token.after_newline && js_eat(p, VTC_T_OPEN_BRACKET)) {
    bool has_index = !js_at(p, VTC_T_CLOSE_BRACKET);
    if (has_index) js_type(p);
    js_expect(p, VTC_T_CLOSE_BRACKET);
    JS_END(p, inner, .kind = has_index ? VTC_PART_INDEXED : VTC_PART_ARRAY_OF);
  }
  if (operators) JS_END(p, begun, .kind = operators == 1 ? operation : VTC_PART_OTHER);
}

static void commented_operand(js_parser *p, type_place place) {
  uint32_t from = p->token.previous_end, to = p->token.start;
  operand(p, place);
  if (js_outlines(p) && !p->token.error && from < to) p->parts->other = vtc_slice(p->token.text, from, to);
}

static void intersection(js_parser *p, type_place place) {
  JS_EAT(p, "&");
  js_beginning begun = js_begin(p);
  do commented_operand(p, place);
  while (JS_EAT(p, "&"));
  js_end_as_one(p, begun, VTC_PART_INTERSECTION);
}

void js_intersection_type(js_parser *p) {
  intersection(p, MAY_BE_CONDITIONAL);
}

// type = (union "extends" type "?" type ":")* union
static void type_at(js_parser *p, type_place place) {
  if (!js_descend(p)) return;
  js_beginning whole = js_begin(p);
  bool is_conditional = false;
  for (;; is_conditional = true) {
    JS_EAT(p, "|");
    js_beginning begun = js_begin(p);
    do intersection(p, place);
    while (JS_EAT(p, "|"));
    js_end_as_one(p, begun, VTC_PART_UNION);
    if (place == AFTER_EXTENDS || p->token.after_newline || !js_eat_word(p, VTC_JS_EXTENDS)) break;
    type_at(p, AFTER_EXTENDS);
    js_expect(p, VTC_T_QUESTION);
    js_type(p);
    js_expect(p, VTC_T_COLON);
  }
  if (is_conditional) JS_END(p, whole, .kind = VTC_PART_CONDITIONAL);
  js_ascend(p);
}

void js_type(js_parser *p) {
  type_at(p, MAY_BE_CONDITIONAL);
}
