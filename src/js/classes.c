#include "js/parser.h"

typedef struct {
  bool is_derived, has_constructor;
} class_state;

// A field's value and a static block are each the body of a method without `arguments`.
static void initializer(js_parser *p, bool is_block) {
  js_function outer = p->function;
  p->function = (js_function){.has_super = true,
                              .forbids_arguments = true,
                              .forbids_return = true,
                              .is_outlined = js_outlines_all(p)};
  if (is_block) {
    js_block(p, JS_FUNCTION_BODY);
  } else {
    js_assignment(p, JS_ALLOW_IN);
  }
  p->function = outer;
}

static bool at_index_signature(const js_parser *p) {
  if (!js_in_typed_module(p) || !js_at(p, VTC_T_OPEN_BRACKET)) return false;
  vtc_lexer next = js_peek(p);
  if (next.type != VTC_T_NAME) return false;
  vtc_next_token(&next);
  return next.type == VTC_T_COLON;
}

// Returns whether the member is the constructor.
static bool check_name(js_parser *p, class_state *class, const js_key *key, bool is_static) {
  bool is_method = js_is_method(p, key), is_special = key->accessor || key->is_async || key->is_generator;
  bool is_constructor = js_key_is(&key->name, VTC_STR("constructor")) && !(is_static && is_method);
  // TypeScript has overloads, and checks these itself.
  if (js_in_typed_module(p)) return is_constructor;
  if (is_constructor && (!is_method || is_special || class->has_constructor))
    js_fail(p, "Invalid class constructor");
  if (is_static && js_key_is(&key->name, VTC_STR("prototype"))) {
    js_fail(p, "Classes may not have a static property named 'prototype'");
  }
  class->has_constructor |= is_constructor;
  return is_constructor;
}

// member = "static" block | modifiers (index signature | member key "?"? method | field)
// field = key ("?" | "!")? annotation ("=" assignment)? ";"
static void member(js_parser *p, class_state *class) {
  js_beginning begun = js_begin(p);
  bool is_static = js_modifiers(p, true);
  if (is_static && js_at(p, VTC_T_OPEN_BRACE)) {
    initializer(p, true);
    JS_END_IN_FULL(p, begun, .kind = VTC_PART_OTHER);
    return;
  }
  if (at_index_signature(p)) {
    js_type_member(p);
    js_eat(p, VTC_T_COMMA);
    JS_END_IN_FULL(p, begun, .kind = VTC_PART_OTHER);
    return;
  }
  js_key key;
  js_member_key(p, &key);
  if (key.name.type == VTC_T_PRIVATE_NAME) {
    js_declare_private(p, &key.name,
                       (key.accessor ? key.accessor : JS_LEXICAL) | (is_static ? JS_STATIC : 0));
  }
  js_type_mark(p, VTC_STR("?"));
  bool calls_super = check_name(p, class, &key, is_static) && class->is_derived;
  bool is_method = js_is_method(p, &key);
  if (is_method) {
    js_method(p, &key, calls_super ? JS_DERIVED_CONSTRUCTOR : JS_OF_CLASS);
  } else {
    js_type_mark(p, VTC_STR("!"));
    js_annotation(p);
    if (js_eat(p, VTC_T_ASSIGN)) initializer(p, false);
    js_end_statement(p);
  }
  JS_END_IN_FULL(p, begun, .kind = is_method ? VTC_PART_METHOD : VTC_PART_PROPERTY,
                 .name = vtc_token_value(&key.name),
                 .flags = js_key_flags(&key.name) | (is_static ? VTC_PART_IS_STATIC : 0U));
}

static bool at_abstract(const js_parser *p) {
  if (!js_in_typed_module(p) || !JS_IS(p, "abstract")) return false;
  vtc_lexer next = js_peek(p);
  return vtc_word_in(next.word) == VTC_JS_CLASS && !next.after_newline;
}

bool js_at_class(const js_parser *p) {
  return js_word(p) == VTC_JS_CLASS || js_at(p, VTC_T_AT) || at_abstract(p);
}

static bool at_implements(const js_parser *p) {
  return js_in_typed_module(p) && JS_IS(p, "implements");
}

// heritage = ("extends" operand type arguments?)? ("implements" type ("," type)*)?
static bool heritage(js_parser *p) {
  bool is_derived = js_eat_word(p, VTC_JS_EXTENDS);
  js_beginning begun = js_begin(p);
  if (is_derived) js_operand(p);
  if (is_derived) JS_END_IN_FULL(p, begun, .kind = VTC_PART_BASE);
  if (is_derived && js_in_typed_module(p) && js_first_unit(p) == '<') js_type_arguments(p);
  if (!at_implements(p)) return is_derived;
  do {
    js_next(p);
    js_type(p);
  } while (js_at(p, VTC_T_COMMA));
  return is_derived;
}

// class = decorators "abstract"? "class" name? generics? heritage "{" (member | ";")* "}"
void js_class(js_parser *p, js_form form) {
  if (!js_descend(p)) return;
  js_beginning begun = js_begin(p);
  // A module's item has read its decorators already.
  while (form != JS_EXPRESSION && p->function.is_top_level && vtc_part_is(begun.before, VTC_PART_DECORATOR))
    begun.before = begun.before->next;
  bool was_outlined = p->function.is_outlined, is_decorated = js_in_module(p) && js_at(p, VTC_T_AT);
  p->function.is_outlined = js_outlines_all(p);
  // Its base, its decorators and its static members all run.
  js_note_effect(p);
  js_note_newer(p, true);
  if (is_decorated) js_decorators(p);
  if (at_abstract(p)) js_next(p);
  vtc_str keyword = vtc_token_text(&p->token), name = VTC_UNDEFINED;
  if (!js_eat_word(p, VTC_JS_CLASS)) js_unexpected(p);
  if (form == JS_EXPRESSION) js_open_scope(p, JS_BLOCK);
  if (form == JS_DECLARATION || (js_at(p, VTC_T_NAME) && js_word(p) != VTC_JS_EXTENDS && !at_implements(p))) {
    name = p->token.name;
    js_declare(p, &p->token, p->is_ambient ? JS_MERGED : JS_LEXICAL, false);
    js_next(p);
  }
  js_generics(p);
  class_state class = {.is_derived = heritage(p)};
  js_expect(p, VTC_T_OPEN_BRACE);
  js_open_scope(p, JS_BLOCK);
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END)) {
    if (!js_eat(p, VTC_T_SEMICOLON)) member(p, &class);
  }
  js_close_scope(p);
  if (form == JS_EXPRESSION) js_close_scope(p);
  js_expect(p, VTC_T_CLOSE_BRACE);
  p->function.is_outlined = was_outlined;
  JS_END(p, begun, .kind = form == JS_EXPRESSION && !js_outlines_all(p) ? VTC_PART_FRESH : VTC_PART_CLASS,
         .name = name, .other = keyword,
         .flags =
             (class.is_derived ? VTC_PART_IS_DERIVED : 0U) | (is_decorated ? VTC_PART_IS_DECORATED : 0U));
  js_ascend(p);
}
