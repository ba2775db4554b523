// What may stand before a class, a member or a parameter.
#include "js/parser.h"

// decorator = "@" (name | "(" expression ")") ("." name | "(" arguments | typed suffix)*
// A bracket after it starts the member's key.
static void decorator(js_parser *p) {
  js_beginning begun = js_begin(p);
  vtc_str name = p->token.name;
  if (js_at(p, VTC_T_OPEN_PAREN)) {
    js_condition(p);
  } else {
    js_refer(p, &p->token, false);
    js_next(p);
  }
  for (;;) {
    if (js_eat(p, VTC_T_DOT)) {
      name = p->token.name;
      if (!js_eat(p, VTC_T_PRIVATE_NAME)) js_expect(p, VTC_T_NAME);
    } else if (js_eat(p, VTC_T_OPEN_PAREN)) {
      js_arguments(p, VTC_T_CLOSE_PAREN);
    } else if (!p->is_typed || !js_typed_suffix(p)) {
      break;
    }
  }
  JS_END_IN_FULL(p, begun, .kind = VTC_PART_DECORATOR, .name = name);
}

void js_decorators(js_parser *p) {
  js_beginning begun = js_begin(p);
  while (js_eat(p, VTC_T_AT)) decorator(p);
  if (!js_outlines_all(p)) p->parts = begun.before;
}

static bool at_modifier_word(const js_parser *p, bool allows_static) {
  if (js_word(p) == VTC_JS_STATIC) return allows_static;
  if (!js_in_module(p) || !js_at(p, VTC_T_NAME)) return false;
  return JS_IS(p, "accessor") ||
         (p->is_typed &&
          (JS_IS(p, "public") || JS_IS(p, "private") || JS_IS(p, "protected") || JS_IS(p, "readonly") ||
           JS_IS(p, "override") || JS_IS(p, "abstract") || JS_IS(p, "declare")));
}

// Unless a key follows it, such a word is the key.
static bool at_modifier(const js_parser *p, bool allows_static) {
  if (!at_modifier_word(p, allows_static)) return false;
  vtc_lexer next = js_peek(p);
  return (js_starts_key(next.type) || next.type == VTC_T_STAR || next.type == VTC_T_OPEN_BRACE) &&
         (!next.after_newline || js_word(p) == VTC_JS_STATIC);
}

bool js_modifiers(js_parser *p, bool of_member) {
  if (js_in_module(p)) js_decorators(p);
  bool is_static = false;
  for (; at_modifier(p, of_member && !is_static); js_next(p)) is_static |= js_word(p) == VTC_JS_STATIC;
  return is_static;
}
