#include "js/parser.h"

static bool at_statement_end(const js_parser *p) {
  return js_at(p, VTC_T_SEMICOLON) || js_at(p, VTC_T_CLOSE_BRACE) || js_at(p, VTC_T_END) ||
         p->token.after_newline;
}

void js_end_statement(js_parser *p) {
  if (!at_statement_end(p)) js_unexpected(p);
  if (!js_eat(p, VTC_T_SEMICOLON) && p->is_typed) js_end_typed_statement(p);
}

void js_return_value(js_parser *p) {
  if (!at_statement_end(p)) {
    js_beginning begun = js_begin(p);
    js_expression(p, JS_ALLOW_IN);
    JS_END_IN_FULL(p, begun, .kind = VTC_PART_RETURN);
    if (js_lists(p)) js_list_operand(p, begun.start);
  }
  js_end_statement(p);
}

void js_condition(js_parser *p) {
  js_expect(p, VTC_T_OPEN_PAREN);
  js_expression(p, JS_ALLOW_IN);
  js_expect(p, VTC_T_CLOSE_PAREN);
}

void js_block(js_parser *p, js_scope_kind kind) {
  uint32_t start = p->token.start;
  js_expect(p, VTC_T_OPEN_BRACE);
  js_open_scope(p, kind);
  js_statements(p);
  js_close_scope(p);
  js_expect(p, VTC_T_CLOSE_BRACE);
  if (js_lists(p)) js_list(p, VTC_CONSTRUCT_BLOCK, start, 0);
}

static void if_and_first_arm(js_parser *p) {
  uint32_t start = p->token.start;
  js_next(p);
  js_expect(p, VTC_T_OPEN_PAREN);
  vtc_range test = {.start = (int32_t)p->token.start};
  js_expression(p, JS_ALLOW_IN);
  test.end = (int32_t)p->token.previous_end;
  js_expect(p, VTC_T_CLOSE_PAREN);
  if (js_lists(p)) js_list_test(p, VTC_CONSTRUCT_IF, start, test);
  start = p->token.start;
  js_controlled_statement(p);
  if (js_lists(p)) js_list_first_arm(p, start);
}

// if = "if" condition statement ("else" (if | statement))?
static void if_chain(js_parser *p) {
  uint32_t start = p->token.start;
  bool has_else = true;
  for (; has_else && js_word(p) == VTC_JS_IF; has_else = js_eat_word(p, VTC_JS_ELSE)) if_and_first_arm(p);
  if (has_else) js_controlled_statement(p);
  if (js_lists(p)) js_end_pending(p, start);
}

// switch = "switch" condition "{" (("case" expression | "default") ":" statements)* "}"
static void switch_statement(js_parser *p) {
  bool was_in_switch = p->function.in_switch, has_default = false;
  js_next(p);
  js_condition(p);
  js_expect(p, VTC_T_OPEN_BRACE);
  js_open_scope(p, JS_BLOCK);
  p->function.in_switch = true;
  for (;;) {
    uint32_t start = p->token.start;
    if (js_eat_word(p, VTC_JS_CASE)) {
      js_expression(p, JS_ALLOW_IN);
    } else if (!has_default && js_eat_word(p, VTC_JS_DEFAULT)) {
      has_default = true;
    } else {
      break;
    }
    js_expect(p, VTC_T_COLON);
    if (js_lists(p)) js_list(p, VTC_CONSTRUCT_CLAUSE, start, 0);
    js_statements(p);
  }
  p->function.in_switch = was_in_switch;
  js_close_scope(p);
  js_expect(p, VTC_T_CLOSE_BRACE);
}

// try = "try" block ("catch" ("(" pattern ")")? block)? ("finally" block)?
static void try_statement(js_parser *p) {
  js_next(p);
  js_block(p, JS_BLOCK);
  uint32_t start = p->token.start;
  bool catches = js_eat_word(p, VTC_JS_CATCH);
  if (catches) {
    if (js_lists(p)) js_list(p, VTC_CONSTRUCT_CLAUSE, start, 0);
    js_note_newer(p, !js_at(p, VTC_T_OPEN_PAREN));
    js_open_scope(p, JS_BLOCK);
    if (js_eat(p, VTC_T_OPEN_PAREN)) {
      js_pattern(p, js_at(p, VTC_T_NAME) ? JS_SIMPLE_CATCH : JS_PARAMETER);
      js_annotation(p);
      js_expect(p, VTC_T_CLOSE_PAREN);
    }
    js_block(p, JS_CATCH_BODY);
    js_close_scope(p);
  }
  if (js_eat_word(p, VTC_JS_FINALLY)) {
    js_block(p, JS_BLOCK);
  } else if (!catches) {
    js_fail(p, "Missing catch or finally after try");
  }
}

static const js_label *find_label(const js_parser *p) {
  const js_label *label = p->function.labels;
  while (label && !vtc_equal(label->name, p->token.name)) label = label->outer;
  return label;
}

// jump = ("break" | "continue") label? ";"
static void jump(js_parser *p) {
  bool is_break = js_word(p) == VTC_JS_BREAK,
       has_target = p->function.in_loop || (is_break && p->function.in_switch);
  js_next(p);
  if (js_at(p, VTC_T_NAME) && !p->token.after_newline) {
    const js_label *label = find_label(p);
    has_target = label && (is_break || label->is_loop);
    js_name_label(p, &p->token);
    js_next(p);
  }
  if (!has_target) js_fail(p, is_break ? "Illegal break statement" : "Illegal continue statement");
  js_end_statement(p);
}

static void labelled(js_parser *p) {
  if (find_label(p)) js_fail(p, "Label '%0' has already been declared");
  js_name_label(p, &p->token);
  js_label label = {.outer = p->function.labels, .name = p->token.name, .statement = p->token.start};
  js_next(p);
  js_next(p);
  // Labels in a row all belong to the statement after the last.
  for (js_label *outer = label.outer; outer && outer->statement == label.statement; outer = outer->outer) {
    outer->statement = p->token.start;
  }
  label.statement = p->token.start;
  p->function.labels = &label;
  js_statement(p);
  p->function.labels = label.outer;
}

// The one `with` that a caller can replace, by reading the free names in it from an object.
static void with_this(js_parser *p) {
  vtc_str opening = VTC_STR("with(this){");
  if (!p->source->is_generated || !vtc_has_at(p->token.text, p->token.start, opening)) {
    js_fail(p, "Strict mode code may not include a with statement");
    return;
  }
  p->token.end = p->token.start + opening.length;
  js_record(p, &p->token, VTC_USE_WITH_OPEN);
  js_next(p);
  js_statements(p);
  js_record(p, &p->token, VTC_USE_WITH_CLOSE);
  js_expect(p, VTC_T_CLOSE_BRACE);
}

// Most names that start a statement are followed at once by what is clearly no colon.
static bool at_label(const js_parser *p) {
  uint16_t next = vtc_at(p->token.text, p->token.end);
  return js_at(p, VTC_T_NAME) && next != '.' && next != '(' && js_peek(p).type == VTC_T_COLON;
}

static void simple_statement(js_parser *p) {
  vtc_js_word word = js_word(p);
  if (at_label(p)) {
    labelled(p);
    return;
  }
  if (js_eat_word(p, VTC_JS_THROW)) {
    js_note_effect(p);
    if (p->token.after_newline) js_fail(p, "Illegal newline after throw");
  }
  if (word == VTC_JS_VAR) {
    js_declarations(p, JS_ALLOW_IN);
  } else if (word == VTC_JS_DEBUGGER) {
    js_next(p);
  } else {
    js_expression(p, JS_ALLOW_IN);
  }
  js_end_statement(p);
}

static void dispatch(js_parser *p) {
  if (js_eat(p, VTC_T_SEMICOLON)) return;
  if (js_at(p, VTC_T_OPEN_BRACE)) {
    js_block(p, JS_BLOCK);
    return;
  }
  if (js_word(p) == VTC_JS_CLASS || js_at_function(p)) js_fail(p, "A declaration cannot stand here");
  switch (js_word(p)) {
    case VTC_JS_IF: if_chain(p); break;
    case VTC_JS_FOR:
    case VTC_JS_WHILE:
    case VTC_JS_DO: js_loop(p); break;
    case VTC_JS_SWITCH: switch_statement(p); break;
    case VTC_JS_TRY: try_statement(p); break;
    case VTC_JS_BREAK:
    case VTC_JS_CONTINUE: jump(p); break;
    case VTC_JS_WITH: with_this(p); break;
    case VTC_JS_RETURN:
      if (p->function.forbids_return) js_fail(p, "Illegal return statement");
      js_next(p);
      js_return_value(p);
      break;
    default: simple_statement(p);
  }
}

void js_statement(js_parser *p) {
  if (js_at(p, VTC_T_OPEN_BRACE) && p->depth_left > 0) {
    // The frame of each statement in the block has room for this level too, which spares probes of the stack.
    p->depth_left--;
    js_block(p, JS_BLOCK);
    p->depth_left++;
  } else if (js_descend(p)) {
    dispatch(p);
    js_ascend(p);
  }
}

void js_controlled_statement(js_parser *p) {
  uint32_t start = p->token.start,
           traits = VTC_TRAIT_IS_CONTROLLED | (js_at(p, VTC_T_OPEN_BRACE) ? VTC_TRAIT_HAS_BLOCK : 0U);
  js_statement(p);
  if (js_lists(p)) js_list(p, VTC_CONSTRUCT_STATEMENT, start, traits);
}

// declaration = function | class | declarations ";" | type declaration
bool js_declaration_statement(js_parser *p) {
  if (js_in_typed_module(p) && js_type_declaration(p)) return true;
  if (js_at_function(p)) {
    js_function_literal(p, JS_DECLARATION);
  } else if (js_at_class(p)) {
    js_class(p, JS_DECLARATION);
  } else if (js_at_declaration(p)) {
    js_beginning begun = js_begin(p);
    bool is_const = js_word(p) == VTC_JS_CONST;
    js_declarations(p, JS_ALLOW_IN);
    js_end_statement(p);
    JS_END(p, begun, .kind = VTC_PART_VARIABLES, .flags = is_const ? VTC_PART_IS_CONST : 0);
  } else {
    return false;
  }
  return true;
}

// statements = (declaration | statement)*
void js_statements(js_parser *p) {
  bool outlines_returns = JS_READS_MODULES && p->function.outlines_returns && js_in_function_body(p);
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END) && js_word(p) != VTC_JS_CASE &&
         js_word(p) != VTC_JS_DEFAULT && js_descend(p)) {
    if (outlines_returns) p->function.is_outlined = js_word(p) == VTC_JS_RETURN;
    uint32_t start = p->token.start;
    if (!js_declaration_statement(p)) dispatch(p);
    if (js_lists(p))
      js_list(p, VTC_CONSTRUCT_STATEMENT, start, js_is_outermost(p) ? VTC_TRAIT_IS_OUTERMOST : 0);
    js_ascend(p);
  }
}
