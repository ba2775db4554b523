// Object literals, and the keys that they share with patterns and classes.
#include "js/parser.h"

bool js_starts_key(vtc_token_type type) {
  return type == VTC_T_NAME || type == VTC_T_STRING || type == VTC_T_NUMBER || type == VTC_T_OPEN_BRACKET ||
         type == VTC_T_PRIVATE_NAME;
}

// key = name | string | number | private name | "[" assignment "]"
void js_plain_key(js_parser *p, vtc_lexer *name) {
  *name = p->token;
  if (!js_starts_key(name->type)) js_unexpected(p);
  if (js_lists(p)) js_list_literal(p);
  js_next(p);
  if (name->type != VTC_T_OPEN_BRACKET) return;
  js_note_newer(p, true);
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
      key->is_async = (js_starts_key(next.type) || next.type == VTC_T_STAR) && !next.after_newline;
    } else if (js_starts_key(next.type)) {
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
  return vtc_equal(vtc_token_value(name), text);
}

uint32_t js_key_flags(const vtc_lexer *name) {
  switch (name->type) {
    case VTC_T_OPEN_BRACKET: return VTC_PART_IS_COMPUTED;
    case VTC_T_STRING: return VTC_PART_IS_QUOTED;
    case VTC_T_NUMBER: return VTC_PART_IS_NUMERIC;
    default: return 0;
  }
}

static void method(js_parser *p, js_beginning begun, const js_key *key) {
  uint32_t after_key = p->token.start;
  js_method(p, key, JS_OF_OBJECT);
  JS_END(p, begun, .kind = VTC_PART_METHOD, .name = vtc_token_value(&key->name),
         .other = js_text_since(p, after_key),
         .flags = js_key_flags(&key->name) | (key->is_async ? VTC_PART_IS_ASYNC : 0U) |
                  (key->is_generator ? VTC_PART_IS_GENERATOR : 0U) |
                  (key->accessor ? VTC_PART_IS_ACCESSOR : 0U));
}

static void property_value(js_parser *p, js_beginning begun, const js_key *key, bool *has_prototype) {
  if (js_at(p, VTC_T_COLON)) {
    bool is_prototype = js_key_is(&key->name, VTC_STR("__proto__"));
    if (is_prototype && *has_prototype) js_leave_unfinished(p);
    *has_prototype |= is_prototype;
  } else {
    js_note_newer(p, true);
    js_refer(p, &key->name, true);
    JS_END(p, begun, .kind = VTC_PART_NAME, .name = key->name.name);
    if (!js_at(p, VTC_T_ASSIGN)) return;
    js_leave_unfinished(p);
  }
  js_next(p);
  js_assignment(p, JS_ALLOW_IN);
}

// property = "..." assignment | decorators (member key method | key ":" assignment | name ("=" assignment)?)
static void property(js_parser *p, bool *has_prototype) {
  js_beginning begun = js_begin(p);
  if (js_eat(p, VTC_T_ELLIPSIS)) {
    js_note_newer(p, true);
    js_assignment(p, JS_ALLOW_IN);
    JS_END(p, begun, .kind = VTC_PART_SPREAD);
    return;
  }
  if (js_in_module(p) && js_at(p, VTC_T_AT)) js_decorators(p);
  js_key key;
  js_member_key(p, &key);
  if (key.name.type == VTC_T_PRIVATE_NAME) js_unexpected(p);
  if (js_is_method(p, &key)) {
    method(p, begun, &key);
    return;
  }
  property_value(p, begun, &key, has_prototype);
  JS_END(p, begun, .kind = VTC_PART_PROPERTY, .name = vtc_token_value(&key.name),
         .flags = js_key_flags(&key.name));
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
