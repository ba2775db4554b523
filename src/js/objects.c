// Object literals, and the keys that they share with patterns and classes.
#include "js/parser.h"

static bool starts_key(vtc_token_type type) {
  return type == VTC_T_NAME || type == VTC_T_STRING || type == VTC_T_NUMBER || type == VTC_T_OPEN_BRACKET ||
         type == VTC_T_PRIVATE_NAME;
}

// key = name | string | number | private name | "[" assignment "]"
void js_plain_key(js_parser *p, vtc_lexer *name) {
  *name = p->token;
  if (!starts_key(name->type)) js_unexpected(p);
  js_next(p);
  if (name->type != VTC_T_OPEN_BRACKET) return;
  js_assignment(p, JS_ALLOW_IN);
  js_expect(p, VTC_T_CLOSE_BRACKET);
}

// member key = ("get" | "set" | "async"? "*"?) key
void js_member_key(js_parser *p, js_key *key) {
  key->is_async = false;
  key->accessor = 0;
  vtc_js_word word = js_word(p);
  if (word == VTC_JS_ASYNC || word == VTC_JS_GET || word == VTC_JS_SET) {
    vtc_lexer next = js_peek(p);
    if (word == VTC_JS_ASYNC) {
      key->is_async = (starts_key(next.type) || next.type == VTC_T_STAR) && !next.after_newline;
    } else if (starts_key(next.type)) {
      key->accessor = word == VTC_JS_GET ? JS_GETTER : JS_SETTER;
    } else if (next.type == VTC_T_STAR) {
      // In a class this could be a field named `get` and then a generator, but V8 refuses it.
      js_leave_to_engine(p);
    }
    if (key->is_async || key->accessor) js_next(p);
  }
  key->is_generator = js_eat(p, VTC_T_STAR);
  js_plain_key(p, &key->name);
}

bool js_is_method(const js_parser *p, const js_key *key) {
  return js_at(p, VTC_T_OPEN_PAREN) || (p->is_typed && JS_IS(p, "<")) || key->is_async || key->is_generator ||
         key->accessor;
}

bool js_key_is(const vtc_lexer *name, vtc_str text) {
  if (name->type == VTC_T_NAME) return vtc_equal(name->name, text);
  return name->type == VTC_T_STRING && vtc_string_spells(name, text);
}

// property = "..." assignment | member key method | key ":" assignment | name ("=" assignment)?
static void property(js_parser *p, bool *has_prototype) {
  if (js_eat(p, VTC_T_ELLIPSIS)) {
    js_assignment(p, JS_ALLOW_IN);
    return;
  }
  js_key key;
  js_member_key(p, &key);
  if (key.name.type == VTC_T_PRIVATE_NAME) js_unexpected(p);
  if (js_is_method(p, &key)) {
    js_method(p, &key, false);
    return;
  }
  if (js_at(p, VTC_T_COLON)) {
    bool is_prototype = js_key_is(&key.name, VTC_STR("__proto__"));
    if (is_prototype && *has_prototype) js_leave_unfinished(p);
    *has_prototype |= is_prototype;
  } else {
    js_refer(p, &key.name, true);
    if (!js_at(p, VTC_T_ASSIGN)) return;
    js_leave_unfinished(p);
  }
  js_next(p);
  js_assignment(p, JS_ALLOW_IN);
}

void js_properties(js_parser *p, vtc_token_type closer) {
  bool has_prototype = false;
  while (!js_at(p, closer) && !js_at(p, VTC_T_END)) {
    property(p, &has_prototype);
    uint32_t comma = p->token.start;
    if (!js_eat(p, VTC_T_COMMA)) break;
    if (js_at(p, VTC_T_END)) p->trailing_comma = comma + 1;
  }
  js_expect(p, closer);
}
