// Functions, methods and arrows. Parameters have a scope of their own: their defaults cannot see the body's
// names.
#include "js/parser.h"

// V8 refuses a function with more.
enum { MOST_PARAMETERS = 65000 };

// parameters = (element ",")* (element | "..." pattern)? closer
js_parameter_list js_parameters(js_parser *p, vtc_token_type closer) {
  js_parameter_list list = {.is_simple = true};
  p->function.in_parameters = true;
  js_this_parameter(p);
  while (!js_at(p, closer) && !js_at(p, VTC_T_END)) {
    if (++list.count == MOST_PARAMETERS) js_fail(p, "Too many parameters in function definition");
    if (js_in_module(p) && (p->is_typed || js_at(p, VTC_T_AT))) js_modifiers(p, false);
    list.has_rest = js_eat(p, VTC_T_ELLIPSIS);
    list.is_simple &= !list.has_rest && js_at(p, VTC_T_NAME);
    js_pattern(p, JS_PARAMETER);
    js_type_mark(p, VTC_STR("?"));
    js_annotation(p);
    if (list.has_rest && !p->is_ambient) break;
    if (js_eat(p, VTC_T_ASSIGN)) {
      list.is_simple = false;
      js_assignment(p, JS_ALLOW_IN);
    }
    if (!js_eat(p, VTC_T_COMMA)) break;
    js_note_newer(p, js_at(p, closer));
  }
  js_note_newer(p, !list.is_simple);
  js_expect(p, closer);
  p->function.in_parameters = false;
  return list;
}

// The strings that are whole statements at the start of a body.
static void refuse_strict_directive(js_parser *p) {
  for (bool is_directive = true; is_directive && js_at(p, VTC_T_STRING);) {
    bool says_strict = VTC_IS(vtc_slice(p->token.text, p->token.start + 1, p->token.end - 1), "use strict");
    uint32_t after_string = js_peek(p).start;
    js_expression(p, JS_ALLOW_IN);
    is_directive = p->token.start == after_string;
    if (is_directive && says_strict) {
      js_fail(p, "Illegal 'use strict' directive in function with non-simple parameter list");
    }
    js_end_statement(p);
  }
}

static void body(js_parser *p, js_parameter_list parameters) {
  js_beginning begun = js_begin(p);
  js_expect(p, VTC_T_OPEN_BRACE);
  js_open_scope(p, JS_FUNCTION_BODY);
  if (!parameters.is_simple) refuse_strict_directive(p);
  js_statements(p);
  js_close_scope(p);
  js_expect(p, VTC_T_CLOSE_BRACE);
  if (js_lists(p)) js_list(p, VTC_CONSTRUCT_BLOCK, begun.start, 0);
  if (JS_READS_MODULES && p->function.outlines_returns)
    js_make_part(p, begun, &(vtc_part){.kind = VTC_PART_BODY});
}

// In TypeScript a declaration may be only a signature.
static js_parameter_list parameters_and_body(js_parser *p, js_function function, uint32_t start,
                                             bool is_declaration) {
  js_function outer = p->function;
  js_note_newer(p, function.is_async || function.is_generator);
  p->function = function;
  p->function.is_outlined = js_outlines_all(p);
  js_open_scope(p, JS_FUNCTION_HEAD);
  js_generics(p);
  js_expect(p, VTC_T_OPEN_PAREN);
  js_parameter_list parameters = js_parameters(p, VTC_T_CLOSE_PAREN);
  js_return_annotation(p);
  parameters.lacks_body = is_declaration && js_in_typed_module(p) && !js_at(p, VTC_T_OPEN_BRACE);
  if (parameters.lacks_body) {
    js_end_statement(p);
  } else {
    uint32_t body_start = p->token.start;
    body(p, parameters);
    if (js_lists(p)) js_list_function(p, start, body_start);
  }
  js_close_scope(p);
  p->function = outer;
  return parameters;
}

bool js_at_function(const js_parser *p) {
  if (js_word(p) != VTC_JS_ASYNC) return js_word(p) == VTC_JS_FUNCTION;
  vtc_lexer next = js_peek(p);
  return vtc_word_in(next.word) == VTC_JS_FUNCTION && !next.has_escape && !next.after_newline;
}

// function = "async"? "function" "*"? name? "(" parameters body
void js_function_literal(js_parser *p, js_form form) {
  js_beginning begun = js_begin(p);
  js_function function = {.is_async = js_eat_word(p, VTC_JS_ASYNC)};
  js_next(p);
  function.is_generator = js_eat(p, VTC_T_STAR);
  vtc_str name = form == JS_DECLARATION || js_at(p, VTC_T_NAME) ? p->token.name : VTC_UNDEFINED;
  bool has_own_scope = form == JS_EXPRESSION && name.units;
  if (has_own_scope) js_open_scope(p, JS_BLOCK);
  if (name.units) {
    js_declare(p, &p->token,
               js_in_typed_module(p)    ? JS_MERGED
               : js_in_function_body(p) ? JS_VAR
                                        : JS_LEXICAL,
               false);
    js_next(p);
  }
  bool lacks_body = parameters_and_body(p, function, begun.start, form != JS_EXPRESSION).lacks_body;
  if (has_own_scope) js_close_scope(p);
  JS_END(p, begun, .kind = form == JS_EXPRESSION && !js_outlines_all(p) ? VTC_PART_FRESH : VTC_PART_FUNCTION,
         .name = name, .flags = lacks_body ? VTC_PART_IS_TYPE_ONLY : 0);
}

void js_method(js_parser *p, const js_key *key, js_method_kind kind) {
  js_function function = {.is_async = key->is_async,
                          .is_generator = key->is_generator,
                          .has_super = true,
                          .has_super_call = kind == JS_DERIVED_CONSTRUCTOR,
                          .outlines_returns = js_outlines(p) && !js_outlines_all(p)};
  js_parameter_list parameters = parameters_and_body(p, function, p->token.start, kind != JS_OF_OBJECT);
  js_note_newer(p, !key->accessor);
  if (key->accessor && (parameters.count != (key->accessor == JS_SETTER) || parameters.has_rest)) {
    js_fail(p, "A getter takes no parameter and a setter exactly one");
  }
}

static bool eat_async(js_parser *p) {
  if (js_word(p) != VTC_JS_ASYNC) return false;
  vtc_lexer next = js_peek(p);
  if (next.type == VTC_T_ARROW || next.after_newline) return false;
  js_next(p);
  return true;
}

// head = "async"? (name | generics? "(" parameters return type?) "=>"
bool js_arrow_head(js_parser *p, js_parameter_list *parameters, bool *is_async) {
  *is_async = eat_async(p);
  p->function.is_async |= *is_async;
  js_open_scope(p, JS_BLOCK);
  js_generics(p);
  bool has_return_type = false;
  if (js_eat(p, VTC_T_OPEN_PAREN)) {
    *parameters = js_parameters(p, VTC_T_CLOSE_PAREN);
    has_return_type = js_return_annotation(p);
  } else {
    *parameters = (js_parameter_list){.count = 1, .is_simple = true};
    js_declare(p, &p->token, JS_PARAMETER, false);
    js_beginning begun = js_begin(p);
    vtc_str name = p->token.name;
    js_next(p);
    JS_END_IN_FULL(p, begun, .kind = VTC_PART_BINDING, .name = name);
  }
  if (p->token.after_newline) js_unexpected(p);
  js_expect(p, VTC_T_ARROW);
  return has_return_type;
}

// arrow = head (body | assignment)
void js_arrow(js_parser *p, js_in in) {
  js_beginning begun = js_begin(p);
  js_function outer = p->function;
  js_parameter_list parameters;
  bool is_async = false;
  js_arrow_head(p, &parameters, &is_async);
  js_note_newer(p, true);
  uint32_t body_start = p->token.start;
  p->function = (js_function){.is_async = is_async,
                              .has_super = outer.has_super,
                              .has_super_call = outer.has_super_call,
                              .forbids_arguments = outer.forbids_arguments,
                              .is_outlined = js_outlines_all(p)};
  if (js_at(p, VTC_T_OPEN_BRACE)) {
    body(p, parameters);
  } else {
    js_beginning result = js_begin(p);
    js_assignment(p, in);
    JS_END_IN_FULL(p, result, .kind = VTC_PART_RETURN);
  }
  if (js_lists(p)) js_list_function(p, begun.start, body_start);
  if (js_lists(p) && is_async) js_list_refusal(p, "it has an async arrow function");
  js_close_scope(p);
  p->function = outer;
  JS_END(p, begun, .kind = js_outlines_all(p) ? VTC_PART_FUNCTION : VTC_PART_FRESH);
}
