// Imports and exports.
#include "js/parser.h"

// attributes = ("with" | "assert") object
static vtc_str module_name(js_parser *p) {
  vtc_str name = vtc_token_value(&p->token);
  js_expect(p, VTC_T_STRING);
  if (js_word(p) == VTC_JS_WITH || (JS_IS(p, "assert") && !p->token.after_newline)) {
    js_beginning begun = js_begin(p);
    js_next(p);
    js_expect(p, VTC_T_OPEN_BRACE);
    js_properties(p, VTC_T_CLOSE_BRACE);
    p->parts = begun.before;
  }
  return name;
}

static vtc_str from_clause(js_parser *p) {
  if (!JS_EAT(p, "from")) js_unexpected(p);
  return module_name(p);
}

static vtc_str outer_name(js_parser *p) {
  vtc_str name = vtc_token_value(&p->token);
  if (!js_eat(p, VTC_T_STRING)) js_expect(p, VTC_T_NAME);
  return name;
}

// In TypeScript an import may be a type, and share its name with a value.
static vtc_str local_name(js_parser *p) {
  vtc_str name = p->token.name;
  js_declare(p, &p->token, p->is_typed ? JS_MERGED : JS_LEXICAL, false);
  js_next(p);
  return name;
}

// `type a` and `type a as b` have the modifier. `type` and `type as b` do not.
static bool at_type_specifier(const js_parser *p) {
  if (!p->is_typed || !JS_IS(p, "type")) return false;
  uint32_t words = 0;
  for (vtc_lexer next = js_peek(p); words < 4 && (next.type == VTC_T_NAME || next.type == VTC_T_STRING);
       words++)
    vtc_next_token(&next);
  return words % 2 == 1;
}

// specifier = "type"? name ("as" name)?
static void specifier(js_parser *p, bool imports) {
  js_beginning begun = js_begin(p);
  uint32_t flags = at_type_specifier(p) && JS_EAT(p, "type") ? VTC_PART_IS_TYPE_ONLY : 0;
  vtc_lexer taken = p->token;
  vtc_str other = outer_name(p), name = other;
  if (JS_EAT(p, "as")) {
    name = imports ? local_name(p) : outer_name(p);
  } else if (imports) {
    js_declare(p, &taken, p->is_typed ? JS_MERGED : JS_LEXICAL, false);
  }
  JS_END(p, begun, .kind = VTC_PART_SPECIFIER, .name = name, .other = other,
         .flags = flags | js_key_flags(&taken));
}

static void specifiers(js_parser *p, bool imports) {
  js_expect(p, VTC_T_OPEN_BRACE);
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END)) {
    specifier(p, imports);
    if (!js_eat(p, VTC_T_COMMA)) break;
  }
  js_expect(p, VTC_T_CLOSE_BRACE);
}

// namespace = "*" "as" name
static void namespace_specifier(js_parser *p, bool imports) {
  js_beginning begun = js_begin(p);
  js_next(p);
  if (!JS_EAT(p, "as")) js_unexpected(p);
  vtc_str name = imports ? local_name(p) : outer_name(p);
  JS_END(p, begun, .kind = VTC_PART_SPECIFIER, .name = name, .other = VTC_STR("*"),
         .flags = VTC_PART_IS_NAMESPACE);
}

// In `import type from "a"` the word is a name.
static bool at_import_modifier(const js_parser *p) {
  if (!(p->is_typed && JS_IS(p, "type")) && !JS_IS(p, "source") && !JS_IS(p, "defer")) return false;
  vtc_lexer next = js_peek(p);
  if (next.type != VTC_T_NAME) return next.type == VTC_T_STAR || next.type == VTC_T_OPEN_BRACE;
  vtc_next_token(&next);
  return next.type != VTC_T_STRING;
}

// clause = name | (name ",")? (namespace | specifiers)
static void import_clause(js_parser *p) {
  if (js_at(p, VTC_T_NAME)) {
    js_beginning begun = js_begin(p);
    vtc_str name = local_name(p);
    JS_END(p, begun, .kind = VTC_PART_SPECIFIER, .name = name, .other = VTC_STR("default"),
           .flags = VTC_PART_IS_DEFAULT);
    if (!js_eat(p, VTC_T_COMMA)) return;
  }
  (js_at(p, VTC_T_STAR) ? namespace_specifier : specifiers)(p, true);
}

// import = "import" (module | modifier? (clause "from" module | name "=" operand)) ";"
static void import(js_parser *p) {
  js_beginning begun = js_begin(p);
  js_next(p);
  uint32_t flags = 0;
  if (at_import_modifier(p)) {
    flags = JS_IS(p, "type") ? VTC_PART_IS_TYPE_ONLY : 0;
    js_next(p);
  }
  bool is_alias = p->is_typed && js_at(p, VTC_T_NAME) && js_peek(p).type == VTC_T_ASSIGN;
  vtc_str name;
  if (is_alias) {
    name = local_name(p);
    js_next(p);
    js_operand(p);
  } else if (js_at(p, VTC_T_STRING)) {
    name = module_name(p);
  } else {
    import_clause(p);
    name = from_clause(p);
  }
  js_end_statement(p);
  JS_END(p, begun, .kind = is_alias ? VTC_PART_IMPORT_ALIAS : VTC_PART_IMPORT, .name = name, .flags = flags);
}

static bool at_list(const vtc_lexer *token) {
  return token->type == VTC_T_STAR || token->type == VTC_T_OPEN_BRACE;
}

// list = "type"? (("*" | namespace) "from" module | specifiers ("from" module)?) ";"
static void export_list(js_parser *p, js_beginning begun) {
  uint32_t flags = JS_EAT(p, "type") ? VTC_PART_IS_TYPE_ONLY : 0;
  bool has_star = js_at(p, VTC_T_STAR), is_all = false;
  if (has_star) {
    vtc_lexer next = js_peek(p);
    is_all = !VTC_IS(vtc_token_text(&next), "as");
  }
  if (is_all) {
    js_next(p);
  } else {
    (has_star ? namespace_specifier : specifiers)(p, false);
  }
  vtc_str module = has_star || JS_IS(p, "from") ? from_clause(p) : VTC_UNDEFINED;
  js_end_statement(p);
  JS_END(p, begun, .kind = is_all ? VTC_PART_EXPORT_ALL : VTC_PART_EXPORT_LIST, .name = module,
         .flags = flags);
}

// default = function | class | interface | assignment ";"
static void exported_default(js_parser *p) {
  if (js_at_function(p)) {
    js_function_literal(p, JS_DEFAULT_DECLARATION);
  } else if (js_at_class(p)) {
    js_class(p, JS_DEFAULT_DECLARATION);
  } else if (!p->is_typed || !JS_IS(p, "interface") || !js_type_declaration(p)) {
    js_assignment(p, JS_ALLOW_IN);
    js_end_statement(p);
  }
}

// exported = declaration | import | "=" expression ";" | "as" "namespace" name ";"
static void exported(js_parser *p) {
  if (p->is_typed && js_word(p) == VTC_JS_IMPORT) {
    import(p);
  } else if (p->is_typed && (js_eat(p, VTC_T_ASSIGN) || (JS_EAT(p, "as") && JS_EAT(p, "namespace")))) {
    js_assignment(p, JS_ALLOW_IN);
    js_end_statement(p);
  } else if (!js_declaration_statement(p)) {
    js_unexpected(p);
  }
}

// export = "export" (list | "default" default | exported). Decorators may stand before it.
static void export(js_parser *p, js_beginning begun) {
  uint32_t start = p->token.start, flags = start > begun.start ? VTC_PART_IS_DECORATED : 0;
  js_next(p);
  vtc_lexer first = p->is_typed && JS_IS(p, "type") ? js_peek(p) : p->token;
  if (at_list(&first)) {
    export_list(p, begun);
    return;
  }
  if (js_eat_word(p, VTC_JS_DEFAULT)) flags |= VTC_PART_IS_DEFAULT;
  vtc_str keywords = js_text_since(p, start);
  (flags & VTC_PART_IS_DEFAULT ? exported_default : exported)(p);
  JS_END(p, begun, .kind = VTC_PART_EXPORT, .other = keywords, .flags = flags);
}

static bool at_import(const js_parser *p) {
  if (js_word(p) != VTC_JS_IMPORT) return false;
  vtc_token_type next = js_peek(p).type;
  return next != VTC_T_OPEN_PAREN && next != VTC_T_DOT;
}

static void item(js_parser *p) {
  js_beginning begun = js_begin(p);
  bool is_decorated = js_at(p, VTC_T_AT);
  js_decorators(p);
  if (js_word(p) == VTC_JS_EXPORT) {
    export(p, begun);
  } else if (is_decorated) {
    js_class(p, JS_DECLARATION);
    if (js_outlines(p)) js_widen_part(p, begun);
  } else if (at_import(p)) {
    import(p);
  } else if (!js_declaration_statement(p)) {
    js_statement(p);
    JS_END(p, begun, .kind = VTC_PART_STATEMENT);
  }
}

void js_module_items(js_parser *p) {
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END) && js_descend(p)) {
    bool had_effect = p->function.has_effect;
    p->function.has_effect = false;
    item(p);
    if (p->function.has_effect && js_outlines(p) && p->parts) p->parts->flags |= VTC_PART_HAS_EFFECT;
    p->function.has_effect |= had_effect;
    js_ascend(p);
  }
}
