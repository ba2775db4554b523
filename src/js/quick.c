// Most code in a template keeps to a small part of the language, which reads the same in TypeScript. This
// accepts just that, at a fraction of the parser's cost, and leaves everything else to it.
#include "js/quick.h"

#include "base/arena.h"
#include "base/lookup.h"
#include "base/scan.h"
#include "js/lexer.h"

// Far below the parser's limits, and shallow enough to need no count of the stack.
enum { DEEPEST = 8, MOST_ITEMS = 1000 };

// Each step returns whether it accepts what it has read.
typedef struct {
  vtc_context *context;
  const vtc_js_source *source;
  vtc_str code;
  uint32_t at, depth;
  vtc_str parameter; // of the function that is being read
  bool has_less_than;
} scanner;

static bool value(scanner *s);

VTC_INLINE uint16_t unit_at(const scanner *s, uint32_t ahead) {
  return vtc_at(s->code, s->at + ahead);
}

// Passes over blanks, and returns the unit after them.
VTC_INLINE uint16_t next_unit(scanner *s) {
  s->at += unit_at(s, 0) == ' ';
  if (unit_at(s, 0) <= ' ') s->at = vtc_skip_class(s->code, s->at, VTC_CHAR_SPACE);
  return unit_at(s, 0);
}

VTC_INLINE bool eat(scanner *s, uint16_t unit) {
  if (next_unit(s) != unit) return false;
  s->at++;
  return true;
}

VTC_INLINE bool eat_text(scanner *s, vtc_str text) {
  if (!vtc_has_at(s->code, s->at, text)) return false;
  s->at += text.length;
  return true;
}

// Empty if there is none.
VTC_INLINE vtc_str take_name(scanner *s) {
  uint32_t start = s->at;
  if (!vtc_is_digit(unit_at(s, 0))) s->at = vtc_skip_set(s->code, start, VTC_IDENTIFIER_UNITS);
  return vtc_slice(s->code, start, s->at);
}

// For the name that has just been taken.
VTC_INLINE bool variable(const scanner *s, vtc_str name, uint32_t word) {
  if (name.length == 0 || vtc_word_in(word) != VTC_JS_OTHER || (word & VTC_WORD_MODULE_RESERVED))
    return false;
  if (!s->source->uses) return true;
  vtc_use *use = &VTC_PUSH(s->context, *s->source->uses, vtc_use);
  *use = (vtc_use){
      .name = name, .scope = s->source->scope, .start = s->at - name.length, .end = s->at, .word = word};
  use->is_local = vtc_equal(name, s->parameter) || (use->scope && vtc_is_declared(use));
  return true;
}

// Only \n, the escape that text is full of, is let through.
static bool string(scanner *s) {
  uint16_t quote = unit_at(s, 0);
  for (s->at++;;) {
    s->at = vtc_find_set(s->code, s->at, VTC_SET(VTC_ONLY(quote), VTC_ONLY('\\'), VTC_CONTROLS));
    if (unit_at(s, 0) == quote) break;
    if (!eat_text(s, VTC_STR("\\n"))) return false;
  }
  s->at++;
  return true;
}

// template = "`" (text | "${" value "}")* "`"
static bool template_literal(scanner *s) {
  for (s->at++;;) {
    s->at = vtc_find_set(s->code, s->at, VTC_SET(VTC_ONLY('`'), VTC_ONLY('\\'), VTC_ONLY('$')));
    if (eat_text(s, VTC_STR("`"))) return true;
    if (!eat_text(s, VTC_STR("${")) || !value(s) || !eat(s, '}')) return false;
  }
}

// number = "-"? ("0" | [1-9] digit*) ("." digit*)?
static bool number(scanner *s) {
  eat_text(s, VTC_STR("-"));
  if (!vtc_is_digit(unit_at(s, 0))) return false;
  if (!eat_text(s, VTC_STR("0"))) {
    while (vtc_is_digit(unit_at(s, 0))) s->at++;
  }
  if (eat_text(s, VTC_STR("."))) {
    while (vtc_is_digit(unit_at(s, 0))) s->at++;
  }
  return true;
}

// property = (name | string | "[" value "]") ":" value
static bool property(scanner *s) {
  uint16_t first = next_unit(s);
  vtc_str key;
  if (first == '"' || first == '\'') {
    uint32_t start = s->at;
    if (!string(s)) return false;
    key = vtc_slice(s->code, start + 1, s->at - 1);
  } else if (eat(s, '[')) {
    return value(s) && eat(s, ']') && eat(s, ':') && value(s);
  } else {
    key = take_name(s);
  }
  return key.length > 0 && !VTC_IS(key, "__proto__") && eat(s, ':') && value(s);
}

// list = (item ",")* item? closer
VTC_INLINE bool list(scanner *s, bool (*item)(scanner *s), uint16_t closer) {
  for (uint32_t count = 0; count < MOST_ITEMS; count++) {
    if (eat(s, closer)) return true;
    if (!item(s)) return false;
    if (!eat(s, ',')) return eat(s, closer);
  }
  return false;
}

static bool at_block_or_function(scanner *s) {
  return next_unit(s) == '{' || vtc_has_at(s->code, s->at, VTC_STR("function"));
}

// statement = value that starts no block or declaration
static bool statement(scanner *s) {
  return !at_block_or_function(s) && value(s);
}

// A line break after `return` would end the statement.
static bool returned_value(scanner *s) {
  return unit_at(s, 0) > ' ' && value(s);
}

// What the generator makes of a listener or a v-model, after the keyword.
// function = "(" name ")" "{" ("if(" value ")return;")? ("return " value | statement) "}"
static bool function(scanner *s) {
  if (s->parameter.length || !eat(s, '(')) return false;
  s->parameter = take_name(s);
  if (!variable(s, s->parameter, VTC_LOOKUP(js_word, s->parameter)) || !eat(s, ')') || !eat(s, '{'))
    return false;
  if (eat_text(s, VTC_STR("if(")) && !(value(s) && eat_text(s, VTC_STR(")return;")))) return false;
  bool is_valid = eat_text(s, VTC_STR("return ")) ? returned_value(s) : statement(s);
  s->parameter.length = 0;
  return is_valid && eat(s, '}');
}

typedef enum { REFUSED, TARGET, OTHER_OPERAND } operand_kind;

static operand_kind other_operand(bool is_valid) {
  return is_valid ? OTHER_OPERAND : REFUSED;
}

// suffixes = ("." name | "[" value "]" | "(" list)*
VTC_INLINE operand_kind suffixes(scanner *s, operand_kind kind) {
  while (kind != REFUSED) {
    uint16_t unit = unit_at(s, 0);
    if (unit != '.' && unit != '(' && unit != '[') break;
    s->at++;
    if (unit == '(') {
      kind = other_operand(list(s, value, ')'));
    } else {
      kind = (unit == '.' ? take_name(s).length > 0 : value(s) && eat(s, ']')) ? TARGET : REFUSED;
    }
  }
  return kind;
}

VTC_INLINE operand_kind word_operand(scanner *s) {
  vtc_str name = take_name(s);
  uint32_t word = VTC_LOOKUP(js_word, name);
  if (variable(s, name, word)) return TARGET;
  vtc_js_word id = vtc_word_in(word);
  if (id == VTC_JS_FUNCTION) return other_operand(function(s));
  return other_operand(id == VTC_JS_TRUE || id == VTC_JS_FALSE || id == VTC_JS_NULL || id == VTC_JS_THIS);
}

// operand = "!"* (number | (word | string | template | "(" value ")" | "[" list | "{" list) suffixes)
VTC_INLINE operand_kind operand(scanner *s) {
  bool is_negated = false;
  while (eat(s, '!')) is_negated = true;
  uint16_t first = unit_at(s, 0);
  operand_kind kind;
  if (vtc_in_class(first, VTC_CHAR_TAG_START) || first == '$') {
    kind = word_operand(s);
  } else if (first == '"' || first == '\'') {
    kind = other_operand(string(s));
  } else if (eat_text(s, VTC_STR("("))) {
    kind = other_operand(value(s) && eat(s, ')'));
  } else if (eat_text(s, VTC_STR("{"))) {
    kind = other_operand(list(s, property, '}'));
  } else if (eat_text(s, VTC_STR("["))) {
    kind = other_operand(list(s, value, ']'));
  } else {
    return other_operand(first == '`' ? template_literal(s) : number(s));
  }
  kind = suffixes(s, kind);
  return is_negated && kind == TARGET ? OTHER_OPERAND : kind;
}

// Of any other operator it takes nothing, or a part that no operand can follow.
static bool eat_operator(scanner *s, uint16_t first) {
  uint16_t second = unit_at(s, 1);
  uint32_t length = 0;
  switch (first) {
    case '+':
    case '-': length = second != first; break;
    case '*':
    case '/':
    case '%': length = 1; break;
    case '&':
    case '|': length = second == first ? 2 : 0; break;
    case '=':
    case '!': length = second == '=' ? 2U + (unit_at(s, 2) == '=') : 0; break;
    case '<':
    case '>':
      // Between the two there might be type arguments.
      length = first == '>' && s->has_less_than ? 0 : 1U + (second == '=');
      s->has_less_than |= first == '<';
      break;
    default: break;
  }
  s->at += length;
  return length > 0;
}

// value = (target "=" | binary "?" value ":")* binary
// binary = operand (operator operand)*
static bool value(scanner *s) {
  if (s->depth++ == DEEPEST) return false;
  for (bool is_first = true;;) {
    operand_kind kind = operand(s);
    if (kind == REFUSED) return false;
    uint16_t next = next_unit(s);
    if (next == 0 || next == ')' || next == ',') break;
    if (eat_operator(s, next)) {
      is_first = false;
    } else if (eat(s, '?')) {
      if (!value(s) || !eat(s, ':')) return false;
      is_first = true;
    } else if (!is_first || kind != TARGET || !eat(s, '=')) {
      break;
    }
  }
  s->depth--;
  return true;
}

static bool arguments(scanner *s) {
  for (uint32_t count = 0; count < MOST_ITEMS && value(s); count++) {
    if (!eat(s, ',')) return true;
  }
  return false;
}

static bool read_goal(scanner *s) {
  switch (s->source->goal) {
    case VTC_GOAL_EXPRESSION:
    case VTC_GOAL_VALUE: return value(s);
    case VTC_GOAL_ARGUMENTS: return arguments(s);
    case VTC_GOAL_STATEMENTS: return statement(s);
    case VTC_GOAL_AFTER_RETURN: return returned_value(s);
    default: return false;
  }
}

bool vtc_accept_quickly(vtc_context *c, const vtc_js_source *source) {
  scanner s = {.context = c, .source = source, .code = source->code};
  if (source->uses) source->uses->count = 0;
  return read_goal(&s) && s.at == s.code.length;
}
