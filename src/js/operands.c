// Primary expressions, and the member accesses and calls that follow them.
#include "host/engine.h"
#include "js/parser.h"

// V8 refuses a call with more.
enum { MOST_ARGUMENTS = 65000 };

// element = "..."? assignment
static void element(js_parser *p) {
  js_beginning begun = js_begin(p);
  bool is_spread = js_eat(p, VTC_T_ELLIPSIS);
  js_note_newer(p, is_spread);
  js_assignment(p, JS_ALLOW_IN);
  if (js_lists(p) && !is_spread) js_list_operand(p, begun.start);
  if (is_spread) JS_END(p, begun, .kind = VTC_PART_SPREAD);
}

// arguments = (element ("," | closer))*
void js_arguments(js_parser *p, vtc_token_type closer) {
  for (uint32_t count = 0; !js_at(p, closer) && !js_at(p, VTC_T_END); count++) {
    if (count == MOST_ARGUMENTS) js_fail(p, "Too many arguments in function call");
    if (js_lists(p) && js_at(p, VTC_T_ELLIPSIS)) js_list_spread(p);
    element(p);
    uint32_t comma = p->token.start;
    if (!js_eat(p, VTC_T_COMMA)) break;
    js_note_newer(p, js_at(p, closer));
    if (js_at(p, VTC_T_END)) p->trailing_comma = comma + 1;
  }
  js_expect(p, closer);
}

// array = "[" (element? ",")* element? "]"
static void array(js_parser *p) {
  js_next(p);
  while (!js_at(p, VTC_T_CLOSE_BRACKET) && !js_at(p, VTC_T_END)) {
    if (js_eat(p, VTC_T_COMMA)) continue;
    element(p);
    if (!js_eat(p, VTC_T_COMMA)) break;
  }
  js_expect(p, VTC_T_CLOSE_BRACKET);
}

// Also lets pass what only an arrow's parameters may hold: nothing, a rest, or a comma at the end.
static vtc_shape parenthesized(js_parser *p) {
  vtc_shape shape = VTC_SHAPE_OTHER;
  bool is_first = true;
  do {
    js_next(p);
    if (js_at(p, VTC_T_CLOSE_PAREN) || js_at(p, VTC_T_ELLIPSIS)) js_leave_unfinished(p);
    if (js_at(p, VTC_T_CLOSE_PAREN)) break;
    js_eat(p, VTC_T_ELLIPSIS);
    vtc_shape inner = js_assignment(p, JS_ALLOW_IN);
    shape = is_first && inner < VTC_SHAPE_UNARY ? inner : VTC_SHAPE_OTHER;
    is_first = false;
  } while (js_at(p, VTC_T_COMMA));
  js_expect(p, VTC_T_CLOSE_PAREN);
  return shape;
}

static void template_literal(js_parser *p, bool is_tagged) {
  js_note_newer(p, true);
  for (;;) {
    uint32_t start = p->token.start;
    bool has_substitution = vtc_scan_template_part(&p->token, is_tagged);
    if (js_lists(p)) js_list_text(p, start);
    if (!has_substitution) break;
    js_next(p);
    js_expression(p, JS_ALLOW_IN);
    if (!js_at(p, VTC_T_CLOSE_BRACE)) js_unexpected(p);
  }
  js_next(p);
}

// Patterns are a language of their own that grows with each version, so the engine checks them.
static void regexp(js_parser *p) {
  vtc_context *c = p->token.context;
  uint32_t slash = vtc_rescan_regexp(&p->token);
  if (p->token.error) return;
  vtc_str text = p->token.text;
  vtc_str pattern = vtc_slice(text, p->token.start + 1, slash),
          flags = vtc_slice(text, slash + 1, p->token.end);
  if (!js_in_module(p) && !vtc_is_regexp(c, pattern, flags)) js_fail(p, "Invalid regular expression: %0");
  if (js_lists(p)) js_list_literal(p);
  js_next(p);
}

static vtc_shape member_name(js_parser *p, js_beginning object) {
  vtc_str name = p->token.name;
  bool is_private = js_at(p, VTC_T_PRIVATE_NAME);
  if (is_private) js_record(p, &p->token, VTC_USE_PRIVATE_NAME);
  js_expect(p, is_private ? VTC_T_PRIVATE_NAME : VTC_T_NAME);
  JS_END_IN_FULL(p, object, .kind = VTC_PART_MEMBER, .name = name);
  return is_private ? VTC_SHAPE_PRIVATE_MEMBER : VTC_SHAPE_MEMBER;
}

static void meta_property(js_parser *p, vtc_str name) {
  js_note_newer(p, true);
  js_expect(p, VTC_T_DOT);
  if (!vtc_equal(vtc_token_text(&p->token), name)) js_unexpected(p);
  js_next(p);
}

static void keyword_operand(js_parser *p) {
  if (js_outlines_all(p)) {
    js_take_part(p, VTC_PART_NAME);
  } else {
    js_next(p);
  }
}

static vtc_shape import_form(js_parser *p, bool in_new) {
  js_note_newer(p, true);
  keyword_operand(p);
  if (js_in_module(p)) {
    // import.meta, import.source(a) and import(a, options) read as an operand's members and calls.
    if (!js_at(p, VTC_T_DOT) && !js_at(p, VTC_T_OPEN_PAREN)) js_unexpected(p);
    p->calls_import |= js_at(p, VTC_T_OPEN_PAREN);
    return VTC_SHAPE_OTHER;
  }
  if (js_at(p, VTC_T_DOT) && js_will_rewrite(p)) {
    meta_property(p, VTC_STR("meta"));
    return VTC_SHAPE_OTHER;
  }
  if (in_new) js_unexpected(p);
  js_expect(p, VTC_T_OPEN_PAREN);
  js_assignment(p, JS_ALLOW_IN);
  js_expect(p, VTC_T_CLOSE_PAREN);
  return VTC_SHAPE_CALL;
}

static void super_keyword(js_parser *p, bool in_new) {
  vtc_lexer next = js_peek(p);
  bool is_allowed =
      next.type == VTC_T_OPEN_PAREN
          ? p->function.has_super_call && !in_new
          : p->function.has_super && (next.type == VTC_T_DOT || next.type == VTC_T_OPEN_BRACKET);
  if (!is_allowed) js_fail(p, "'super' keyword unexpected here");
  keyword_operand(p);
  if (js_at(p, VTC_T_DOT) && js_peek(p).type == VTC_T_PRIVATE_NAME) js_unexpected(p);
}

static vtc_shape chain(js_parser *p, bool in_new);

// new = "new" "." "target" | "new" chain ("(" arguments)?
static void new_expression(js_parser *p) {
  js_beginning begun = js_begin(p);
  js_next(p);
  if (js_at(p, VTC_T_DOT)) {
    meta_property(p, VTC_STR("target"));
  } else if (js_descend(p)) {
    js_note_effect(p);
    chain(p, true);
    js_ascend(p);
    if (js_eat(p, VTC_T_OPEN_PAREN)) js_arguments(p, VTC_T_CLOSE_PAREN);
  }
  JS_END_IN_FULL(p, begun, .kind = VTC_PART_OTHER);
}

static vtc_shape word_operand(js_parser *p, bool in_new) {
  switch (js_word(p)) {
    case VTC_JS_THIS: keyword_operand(p); return VTC_SHAPE_OTHER;
    case VTC_JS_NULL:
    case VTC_JS_TRUE:
    case VTC_JS_FALSE: js_take_part(p, VTC_PART_FRESH); return VTC_SHAPE_OTHER;
    case VTC_JS_NEW: new_expression(p); return VTC_SHAPE_OTHER;
    case VTC_JS_CLASS: js_class(p, JS_EXPRESSION); return VTC_SHAPE_OTHER;
    case VTC_JS_SUPER: super_keyword(p, in_new); return VTC_SHAPE_OTHER;
    case VTC_JS_IMPORT: return import_form(p, in_new);
    case VTC_JS_ASYNC:
    case VTC_JS_FUNCTION:
      if (!js_at_function(p)) break;
      js_function_literal(p, JS_EXPRESSION);
      return VTC_SHAPE_FUNCTION;
    default: break;
  }
  js_refer(p, &p->token, false);
  js_take_part(p, VTC_PART_NAME);
  return VTC_SHAPE_NAME;
}

static void unusual_primary(js_parser *p, js_beginning begun) {
  if (js_first_unit(p) == '/') {
    regexp(p);
    JS_END(p, begun, .kind = VTC_PART_FRESH);
  } else if (js_in_module(p) && js_at(p, VTC_T_AT)) {
    js_class(p, JS_EXPRESSION);
  } else if (js_in_module(p) && p->source->has_jsx && JS_IS(p, "<")) {
    js_note_effect(p);
    js_jsx(p);
    JS_END_IN_FULL(p, begun, .kind = VTC_PART_OTHER);
  } else {
    js_unexpected(p);
  }
}

static vtc_shape primary(js_parser *p, js_beginning begun, bool in_new) {
  switch (p->token.type) {
    case VTC_T_NAME: return word_operand(p, in_new);
    case VTC_T_NUMBER:
    case VTC_T_STRING:
      if (js_lists(p)) js_list_literal(p);
      js_take_part(p, js_at(p, VTC_T_STRING) ? VTC_PART_STRING : VTC_PART_FRESH);
      break;
    case VTC_T_OPEN_PAREN: {
      vtc_shape shape = parenthesized(p);
      if (js_outlines(p)) js_widen_part(p, begun);
      return shape;
    }
    case VTC_T_OPEN_BRACKET:
      array(p);
      JS_END(p, begun, .kind = VTC_PART_ARRAY);
      return VTC_SHAPE_LITERAL;
    case VTC_T_OPEN_BRACE:
      js_next(p);
      js_properties(p, VTC_T_CLOSE_BRACE);
      JS_END(p, begun, .kind = VTC_PART_OBJECT);
      return VTC_SHAPE_LITERAL;
    case VTC_T_BACKTICK:
      template_literal(p, false);
      JS_END(p, begun, .kind = VTC_PART_FRESH);
      break;
    default: unusual_primary(p, begun);
  }
  return VTC_SHAPE_OTHER;
}

// call = type arguments? "(" arguments. What was read before it becomes one part, the callee.
static void call(js_parser *p, js_beginning begun, bool has_type_arguments, bool is_optional) {
  if (!has_type_arguments) js_end_as_one(p, begun, VTC_PART_OTHER);
  js_note_effect(p);
  js_next(p);
  js_arguments(p, VTC_T_CLOSE_PAREN);
  if (!is_optional || js_outlines_all(p)) JS_END(p, begun, .kind = VTC_PART_CALL);
}

// chain = primary ("." name | "?." name? | "[" expression "]" | call | template)*
static vtc_shape chain(js_parser *p, bool in_new) {
  js_beginning begun = js_begin(p);
  vtc_shape shape = primary(p, begun, in_new);
  bool is_optional = false;
  for (uint32_t typed_until = 0;;) {
    if (js_lists(p)) js_list_link(p, begun.start, shape);
    if (js_eat(p, VTC_T_DOT)) {
      shape = member_name(p, begun);
    } else if (!in_new && js_at(p, VTC_T_OPEN_PAREN)) {
      call(p, begun, p->token.start == typed_until, is_optional);
      shape = VTC_SHAPE_CALL;
    } else if (js_eat(p, VTC_T_OPEN_BRACKET)) {
      js_expression(p, JS_ALLOW_IN);
      js_expect(p, VTC_T_CLOSE_BRACKET);
      JS_END_IN_FULL(p, begun, .kind = VTC_PART_MEMBER, .flags = VTC_PART_IS_COMPUTED);
      shape = VTC_SHAPE_MEMBER;
    } else if (js_at(p, VTC_T_OPTIONAL_DOT)) {
      if (in_new) js_fail(p, "Invalid optional chain from new expression");
      js_next(p);
      is_optional = true;
      if (p->is_typed && js_first_unit(p) == '<') js_typed_suffix(p);
      if (!js_at(p, VTC_T_OPEN_PAREN) && !js_at(p, VTC_T_OPEN_BRACKET)) shape = member_name(p, begun);
    } else if (js_at(p, VTC_T_BACKTICK)) {
      if (is_optional) js_fail(p, "Invalid tagged template on optional chain");
      js_note_effect(p);
      template_literal(p, true);
      JS_END(p, begun, .kind = VTC_PART_FRESH);
      shape = VTC_SHAPE_OTHER;
    } else {
      if (!p->is_typed) break;
      bool may_be_generic = js_first_unit(p) == '<';
      if (may_be_generic) js_end_as_one(p, begun, VTC_PART_OTHER);
      if (!js_typed_suffix(p)) break;
      if (may_be_generic) typed_until = p->token.start;
    }
  }
  if (js_lists(p)) js_list_chain(p, begun.start, is_optional);
  if (!is_optional || shape == VTC_SHAPE_CALL) return shape;
  return shape == VTC_SHAPE_PRIVATE_MEMBER ? VTC_SHAPE_OPTIONAL_PRIVATE_MEMBER : VTC_SHAPE_OPTIONAL_MEMBER;
}

vtc_shape js_operand(js_parser *p) {
  return chain(p, false);
}
