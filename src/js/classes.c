#include "js/parser.h"

typedef struct {
  bool is_derived, has_constructor;
} class_state;

// A field's value and a static block are each the body of a method without `arguments`.
static void initializer(js_parser *p, bool is_block) {
  js_function outer = p->function;
  p->function = (js_function){.has_super = true, .forbids_arguments = true, .forbids_return = true};
  if (is_block) {
    js_block(p, JS_FUNCTION_BODY);
  } else {
    js_assignment(p, JS_ALLOW_IN);
  }
  p->function = outer;
}

static bool eat_static(js_parser *p) {
  if (js_word(p) != VTC_JS_STATIC) return false;
  vtc_token_type next = js_peek(p).type;
  if (next == VTC_T_OPEN_PAREN || next == VTC_T_ASSIGN || next == VTC_T_SEMICOLON ||
      next == VTC_T_CLOSE_BRACE)
    return false;
  js_next(p);
  return true;
}

// member = "static" block | "static"? (member key method | key ("=" assignment)? ";")
static void member(js_parser *p, class_state *class) {
  bool is_static = eat_static(p);
  if (is_static && js_at(p, VTC_T_OPEN_BRACE)) {
    initializer(p, true);
    return;
  }
  js_key key;
  js_member_key(p, &key);
  if (key.name.type == VTC_T_PRIVATE_NAME) {
    js_declare_private(p, &key.name,
                       (key.accessor ? key.accessor : JS_LEXICAL) | (is_static ? JS_STATIC : 0));
  }
  bool is_method = js_is_method(p, &key), is_special = key.accessor || key.is_async || key.is_generator;
  bool is_constructor = js_key_is(&key.name, VTC_STR("constructor")) && !(is_static && is_method);
  if (is_constructor && (!is_method || is_special || class->has_constructor))
    js_fail(p, "Invalid class constructor");
  if (is_static && js_key_is(&key.name, VTC_STR("prototype"))) {
    js_fail(p, "Classes may not have a static property named 'prototype'");
  }
  class->has_constructor |= is_constructor;
  if (is_method) {
    js_method(p, &key, is_constructor && class->is_derived);
    return;
  }
  if (js_eat(p, VTC_T_ASSIGN)) initializer(p, false);
  js_end_statement(p);
}

// class = "class" name? ("extends" operand)? "{" (member | ";")* "}"
void js_class(js_parser *p, bool is_declaration) {
  if (!js_descend(p)) return;
  js_next(p);
  if (!is_declaration) js_open_scope(p, JS_BLOCK);
  if (is_declaration || (js_word(p) != VTC_JS_EXTENDS && !js_at(p, VTC_T_OPEN_BRACE))) {
    js_declare(p, &p->token, JS_LEXICAL, false);
    js_next(p);
  }
  class_state class = {.is_derived = js_eat_word(p, VTC_JS_EXTENDS)};
  if (class.is_derived) js_operand(p);
  js_expect(p, VTC_T_OPEN_BRACE);
  js_open_scope(p, JS_BLOCK);
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END)) {
    if (!js_eat(p, VTC_T_SEMICOLON)) member(p, &class);
  }
  js_close_scope(p);
  if (!is_declaration) js_close_scope(p);
  js_expect(p, VTC_T_CLOSE_BRACE);
  js_ascend(p);
}
