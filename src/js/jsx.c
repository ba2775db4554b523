// JSX. Its tags and its text have tokens of their own, so the lexer must never run ahead into them.
#include "base/scan.h"
#include "js/parser.h"

static bool is_name_unit(uint16_t unit) {
  return unit < 128 ? unit == '-' || vtc_in_class(unit, VTC_CHAR_IDENTIFIER) : !vtc_is_space(unit);
}

// A string has no escapes, a name may hold hyphens, and every other unit stands alone.
static void next_in_tag(js_parser *p) {
  vtc_lexer *token = &p->token;
  vtc_str text = token->text;
  token->previous_end = token->end;
  token->start = token->end = vtc_skip_trivia(token, token->end);
  token->word = 0;
  uint16_t first = vtc_at(text, token->start);
  if (token->start == text.length) {
    token->type = VTC_T_END;
  } else if (first == '"' || first == '\'') {
    token->type = VTC_T_STRING;
    token->end = vtc_find(text, token->start + 1, first);
    if (token->end++ == text.length) {
      token->end = token->start + 1;
      js_fail(p, "Unterminated string");
    }
  } else if (is_name_unit(first)) {
    token->type = VTC_T_NAME;
    while (is_name_unit(vtc_at(text, token->end))) token->end++;
  } else {
    token->type = first == '{' ? VTC_T_OPEN_BRACE : VTC_T_OTHER_BINARY;
    token->end++;
  }
}

static bool eat_unit(js_parser *p, uint16_t unit) {
  if (js_first_unit(p) != unit) return false;
  next_in_tag(p);
  return true;
}

static void require_unit(js_parser *p, uint16_t unit) {
  if (js_first_unit(p) != unit) js_unexpected(p);
}

// name = word ((":" | ".") word)*. That of a fragment is empty.
static vtc_str name(js_parser *p) {
  uint32_t start = p->token.start;
  if (js_first_unit(p) == '>') return VTC_STR("");
  do {
    if (!js_at(p, VTC_T_NAME)) js_unexpected(p);
    next_in_tag(p);
  } while (eat_unit(p, ':') || eat_unit(p, '.'));
  return js_text_since(p, start);
}

// container = "{" ("..."? expression)? "}". Like an element, it stops on its last token.
static void container(js_parser *p) {
  js_next(p);
  js_eat(p, VTC_T_ELLIPSIS);
  if (!js_at(p, VTC_T_CLOSE_BRACE)) js_expression(p, JS_ALLOW_IN);
  require_unit(p, '}');
}

static void element(js_parser *p);

// attribute = container | name ("=" (string | container | element))?
static void attribute(js_parser *p) {
  if (js_at(p, VTC_T_NAME)) {
    name(p);
    if (!eat_unit(p, '=')) return;
  }
  if (js_at(p, VTC_T_OPEN_BRACE)) {
    container(p);
  } else if (eat_unit(p, '<')) {
    element(p);
  } else if (!js_at(p, VTC_T_STRING)) {
    js_unexpected(p);
  }
  next_in_tag(p);
}

// children = (text | container | element)* "<" "/"
static void children(js_parser *p) {
  vtc_lexer *token = &p->token;
  while (!token->error) {
    token->end = vtc_find_either(token->text, token->end, '<', '{');
    next_in_tag(p);
    if (js_at(p, VTC_T_OPEN_BRACE)) {
      container(p);
    } else if (!eat_unit(p, '<')) {
      js_fail(p, "Unterminated JSX contents");
    } else if (eat_unit(p, '/')) {
      return;
    } else {
      element(p);
    }
  }
}

// element = name type arguments? attribute* ("/" | ">" children name) ">", after its "<"
static void element(js_parser *p) {
  if (!js_descend(p)) return;
  vtc_str tag = name(p);
  if (p->is_typed && js_first_unit(p) == '<') {
    js_type_arguments(p);
    if (!p->token.error) p->token.end = p->token.previous_end;
    next_in_tag(p);
  }
  while (js_at(p, VTC_T_NAME) || js_at(p, VTC_T_OPEN_BRACE)) attribute(p);
  if (!eat_unit(p, '/')) {
    require_unit(p, '>');
    children(p);
    uint32_t start = p->token.start;
    vtc_str closing = name(p);
    if (!vtc_equal(closing, tag) && !p->token.error) {
      p->token.start = start;
      p->token.end = start + closing.length;
      js_fail(p, "The closing tag '%0' does not match its JSX element");
    }
  }
  require_unit(p, '>');
  js_ascend(p);
}

void js_jsx(js_parser *p) {
  next_in_tag(p);
  element(p);
  js_next(p);
}
