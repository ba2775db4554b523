// var, let and const, and the loops whose heads may hold them.
#include "js/parser.h"

// using = "await"? "using", before a name on the same line
static bool at_using(const js_parser *p) {
  if (js_word(p) != VTC_JS_AWAIT && !JS_IS(p, "using")) return false;
  vtc_lexer next = js_peek(p);
  if (js_word(p) == VTC_JS_AWAIT) {
    if (!VTC_IS(vtc_token_text(&next), "using")) return false;
    vtc_next_token(&next);
  }
  return next.type == VTC_T_NAME && !next.after_newline && !(next.word & VTC_WORD_KEYWORD) &&
         vtc_word_in(next.word) != VTC_JS_OF && !VTC_IS(next.name, "as");
}

bool js_at_declaration(const js_parser *p) {
  if (js_in_module(p) && at_using(p)) return true;
  if (js_word(p) != VTC_JS_LET) return js_word(p) == VTC_JS_VAR || js_word(p) == VTC_JS_CONST;
  vtc_lexer next = js_peek(p);
  return next.type == VTC_T_OPEN_BRACKET || next.type == VTC_T_OPEN_BRACE ||
         (next.type == VTC_T_NAME && !(next.word & VTC_WORD_KEYWORD));
}

static bool at_in_or_of(const js_parser *p) {
  return js_word(p) == VTC_JS_IN || js_word(p) == VTC_JS_OF;
}

// declarations = ("var" | "let" | "const") pattern ("=" assignment)? ("," pattern ("=" assignment)?)*
bool js_declarations(js_parser *p, js_in in) {
  vtc_js_word keyword = js_word(p);
  bool is_first = true;
  js_note_newer(p, keyword != VTC_JS_VAR);
  if (keyword == VTC_JS_AWAIT) {
    js_note_await(p);
    js_next(p);
  }
  do {
    js_next(p);
    js_beginning begun = js_begin(p);
    bool is_pattern = !js_at(p, VTC_T_NAME);
    js_pattern(p, p->is_ambient ? JS_MERGED : keyword == VTC_JS_VAR ? JS_VAR : JS_LEXICAL);
    js_type_mark(p, VTC_STR("!"));
    js_annotation(p);
    JS_END(p, begun, .kind = VTC_PART_TARGET, .flags = is_pattern ? VTC_PART_IS_PATTERN : 0);
    if (is_first && in == JS_NO_IN && at_in_or_of(p)) return true;
    if (js_eat(p, VTC_T_ASSIGN)) {
      js_assignment(p, in);
    } else if ((keyword == VTC_JS_CONST || is_pattern) && !p->is_ambient) {
      js_fail(p, "Missing initializer in declaration");
    }
    JS_END(p, begun, .kind = VTC_PART_DECLARATOR);
    is_first = false;
  } while (js_at(p, VTC_T_COMMA));
  return false;
}

// Returns whether it read the target of a for-in or for-of.
static bool for_start(js_parser *p, bool awaits) {
  if (js_at_declaration(p)) return js_declarations(p, JS_NO_IN);
  if (js_at(p, VTC_T_SEMICOLON)) return false;
  bool starts_with_async = js_word(p) == VTC_JS_ASYNC;
  vtc_shape shape = js_expression(p, JS_NO_IN);
  if (!at_in_or_of(p)) return false;
  if (js_word(p) == VTC_JS_OF) {
    if (starts_with_async && shape == VTC_SHAPE_NAME && !awaits) js_unexpected(p);
    // V8 also refuses `a.async of b`.
    js_leave_to_engine(p);
  }
  if (shape != VTC_SHAPE_PATTERN) js_check_target(p, shape);
  return true;
}

// head = "await"? "(" (target "of" assignment | target "in" expression | start? ";" expression? ";"
// expression?) ")"
static void for_head(js_parser *p) {
  if (js_word(p) == VTC_JS_AWAIT) js_note_await(p);
  bool awaits = p->function.is_async && js_eat_word(p, VTC_JS_AWAIT);
  js_expect(p, VTC_T_OPEN_PAREN);
  bool has_target = for_start(p, awaits);
  if (has_target && js_eat_word(p, VTC_JS_OF)) {
    js_note_newer(p, true);
    js_assignment(p, JS_ALLOW_IN);
  } else if (awaits) {
    js_unexpected(p);
  } else if (has_target) {
    js_next(p);
    js_expression(p, JS_ALLOW_IN);
  } else {
    js_expect(p, VTC_T_SEMICOLON);
    if (!js_at(p, VTC_T_SEMICOLON)) js_expression(p, JS_ALLOW_IN);
    js_expect(p, VTC_T_SEMICOLON);
    if (!js_at(p, VTC_T_CLOSE_PAREN)) js_expression(p, JS_ALLOW_IN);
  }
  js_expect(p, VTC_T_CLOSE_PAREN);
}

// loop = "for" head statement | "while" condition statement | "do" statement "while" condition ";"?
void js_loop(js_parser *p) {
  for (js_label *label = p->function.labels; label && label->statement == p->token.start;
       label = label->outer) {
    label->is_loop = true;
  }
  vtc_js_word keyword = js_word(p);
  bool was_in_loop = p->function.in_loop;
  js_next(p);
  js_open_scope(p, JS_BLOCK);
  if (keyword == VTC_JS_FOR) for_head(p);
  if (keyword == VTC_JS_WHILE) js_condition(p);
  p->function.in_loop = true;
  js_controlled_statement(p);
  p->function.in_loop = was_in_loop;
  js_close_scope(p);
  if (keyword != VTC_JS_DO) return;
  if (!js_eat_word(p, VTC_JS_WHILE)) js_unexpected(p);
  js_condition(p);
  js_eat(p, VTC_T_SEMICOLON);
}
