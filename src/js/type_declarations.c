// The statements that TypeScript adds.
#include "js/parser.h"

static vtc_str type_name(js_parser *p) {
  vtc_str name = p->token.name;
  js_expect(p, VTC_T_NAME);
  if (js_first_unit(p) == '<') js_type_parameters(p);
  return name;
}

// interface = "interface" name type parameters? ("extends" type ("," type)*)? members
static vtc_str interface(js_parser *p) {
  vtc_str name = type_name(p);
  if (js_eat_word(p, VTC_JS_EXTENDS)) {
    do js_type(p);
    while (js_eat(p, VTC_T_COMMA));
  }
  js_type_members(p);
  return name;
}

// alias = "type" name type parameters? "=" type ";"
static vtc_str alias(js_parser *p) {
  vtc_str name = type_name(p);
  js_expect(p, VTC_T_ASSIGN);
  js_type(p);
  js_end_statement(p);
  return name;
}

// enum = "const"? "enum" name "{" (key ("=" assignment)? ","?)* "}"
static vtc_str enumeration(js_parser *p) {
  vtc_str name = p->token.name;
  js_declare(p, &p->token, JS_MERGED, false);
  js_next(p);
  js_expect(p, VTC_T_OPEN_BRACE);
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END)) {
    js_beginning begun = js_begin(p);
    vtc_lexer key;
    js_plain_key(p, &key);
    if (js_eat(p, VTC_T_ASSIGN)) js_assignment(p, JS_ALLOW_IN);
    JS_END(p, begun, .kind = VTC_PART_PROPERTY, .name = vtc_token_value(&key));
    if (!js_eat(p, VTC_T_COMMA)) break;
  }
  js_expect(p, VTC_T_CLOSE_BRACE);
  return name;
}

static void namespace_body(js_parser *p) {
  js_expect(p, VTC_T_OPEN_BRACE);
  js_open_scope(p, JS_FUNCTION_BODY);
  js_module_items(p);
  js_close_scope(p);
  js_expect(p, VTC_T_CLOSE_BRACE);
}

// namespace = ("namespace" | "module") (name ("." name)* body | string (body | ";"))
static vtc_str namespace(js_parser *p) {
  if (js_eat(p, VTC_T_STRING)) {
    (js_at(p, VTC_T_OPEN_BRACE) ? namespace_body : js_end_statement)(p);
    return VTC_UNDEFINED;
  }
  vtc_str name = p->token.name;
  js_expect(p, VTC_T_NAME);
  if (!js_eat(p, VTC_T_DOT)) {
    namespace_body(p);
  } else if (js_descend(p)) {
    js_beginning begun = js_begin(p);
    vtc_str inner = namespace(p);
    JS_END(p, begun, .kind = VTC_PART_NAMESPACE, .name = inner);
    js_ascend(p);
  }
  return name;
}

// ambient = "declare" declaration
static void ambient(js_parser *p, js_beginning begun) {
  if (!js_descend(p)) return;
  bool was_ambient = p->is_ambient;
  p->is_ambient = true;
  if (!js_declaration_statement(p)) js_unexpected(p);
  p->is_ambient = was_ambient;
  js_ascend(p);
  if (!js_outlines(p) || p->token.error) return;
  js_widen_part(p, begun);
  p->parts->flags |= VTC_PART_IS_TYPE_ONLY;
}

// The kind that the word at hand may start. A statement stands for `declare`.
static vtc_part_kind kind_of_word(const js_parser *p) {
  if (js_word(p) == VTC_JS_ENUM || js_word(p) == VTC_JS_CONST) return VTC_PART_ENUM;
  if (JS_IS(p, "interface")) return VTC_PART_INTERFACE;
  if (JS_IS(p, "type")) return VTC_PART_ALIAS;
  if (JS_IS(p, "namespace") || JS_IS(p, "module") || JS_IS(p, "global")) return VTC_PART_NAMESPACE;
  return JS_IS(p, "declare") ? VTC_PART_STATEMENT : VTC_PART_OTHER;
}

// Most of the words are not reserved, so what follows them decides.
static bool starts_declaration(const js_parser *p) {
  vtc_lexer next = js_peek(p);
  vtc_js_word word = vtc_word_in(next.word);
  if (js_word(p) == VTC_JS_CONST) return word == VTC_JS_ENUM;
  if (JS_IS(p, "global")) return next.type == VTC_T_OPEN_BRACE;
  if (next.after_newline && js_word(p) != VTC_JS_ENUM) return false;
  if (next.type == VTC_T_STRING) return JS_IS(p, "module");
  return next.type == VTC_T_NAME && word != VTC_JS_IN && word != VTC_JS_INSTANCEOF;
}

bool js_type_declaration(js_parser *p) {
  vtc_part_kind kind = kind_of_word(p);
  if (kind == VTC_PART_OTHER || !starts_declaration(p)) return false;
  js_beginning begun = js_begin(p);
  js_eat_word(p, VTC_JS_CONST);
  if (!JS_IS(p, "global")) js_next(p);
  vtc_str name;
  switch (kind) {
    case VTC_PART_INTERFACE: name = interface(p); break;
    case VTC_PART_ALIAS: name = alias(p); break;
    case VTC_PART_ENUM: name = enumeration(p); break;
    case VTC_PART_NAMESPACE:
      if (js_at(p, VTC_T_NAME) && !p->is_ambient) js_declare(p, &p->token, JS_MERGED, false);
      name = namespace(p);
      break;
    default: ambient(p, begun); return true;
  }
  bool is_type = kind == VTC_PART_INTERFACE || kind == VTC_PART_ALIAS;
  JS_END(p, begun, .kind = kind, .name = name, .flags = is_type ? VTC_PART_IS_TYPE_ONLY : 0);
  return true;
}
