// The members of an object type or an interface.
#include "js/parser.h"

// In a parameter's pattern, which also reads as a type, "..." stands before a key.
static void modifiers(js_parser *p, vtc_part *member) {
  js_eat(p, VTC_T_ELLIPSIS);
  js_eat(p, VTC_T_SIGN);
  bool is_accessor = js_word(p) == VTC_JS_GET || js_word(p) == VTC_JS_SET;
  if (!is_accessor && !JS_IS(p, "readonly")) return;
  vtc_lexer next = js_peek(p);
  if (!js_starts_key(next.type) || next.after_newline) return;
  if (is_accessor) member->flags |= VTC_PART_IS_ACCESSOR;
  js_next(p);
}

// bracketed = "[" (name "in" type ("as" type)? | type (":" type)?) "]"
static void bracketed_key(js_parser *p, vtc_part *member) {
  js_next(p);
  member->name = vtc_token_value(&p->token);
  if (vtc_word_in(js_peek(p).word) == VTC_JS_IN) {
    member->kind = VTC_PART_MAPPING;
    js_next(p);
    js_next(p);
    js_type(p);
    if (JS_EAT(p, "as")) {
      member->flags |= VTC_PART_HAS_NEW_KEY;
      js_type(p);
    }
  } else {
    // ["a"] is the key "a".
    member->flags |= js_at(p, VTC_T_STRING) ? VTC_PART_IS_QUOTED : VTC_PART_IS_COMPUTED;
    js_type(p);
    if (js_eat(p, VTC_T_COLON)) {
      member->kind = VTC_PART_OTHER;
      js_type(p);
    }
  }
  js_expect(p, VTC_T_CLOSE_BRACKET);
}

static bool at_signature(const js_parser *p) {
  return js_at(p, VTC_T_OPEN_PAREN) || js_first_unit(p) == '<';
}

// key = name | string | number | bracketed. A call signature has none.
static void key(js_parser *p, vtc_part *member) {
  if (at_signature(p)) {
    member->kind = VTC_PART_SIGNATURE;
  } else if (js_at(p, VTC_T_OPEN_BRACKET)) {
    bracketed_key(p, member);
  } else if (js_starts_key(p->token.type)) {
    bool is_new = js_word(p) == VTC_JS_NEW;
    member->name = vtc_token_value(&p->token);
    member->flags |= js_key_flags(&p->token);
    js_next(p);
    if (is_new && at_signature(p)) member->kind = VTC_PART_CONSTRUCTOR;
  } else {
    js_unexpected(p);
  }
}

// member = modifiers key? sign? "?"? signature? (":" return type)?. Its `other` is the last of these.
void js_type_member(js_parser *p) {
  js_beginning begun = js_begin(p);
  vtc_part member = {.kind = VTC_PART_PROPERTY};
  modifiers(p, &member);
  key(p, &member);
  bool is_removed = JS_IS(p, "-");
  js_eat(p, VTC_T_SIGN);
  if (js_eat(p, VTC_T_QUESTION)) member.flags |= is_removed ? VTC_PART_IS_REQUIRED : VTC_PART_IS_OPTIONAL;
  if (at_signature(p)) {
    if (member.kind == VTC_PART_PROPERTY) member.kind = VTC_PART_METHOD;
    js_signature(p);
  }
  uint32_t colon = p->token.start;
  if (js_eat(p, VTC_T_COLON)) {
    js_return_type(p);
    member.flags |= VTC_PART_HAS_TYPE;
    member.other = js_text_since(p, colon);
  }
  if (js_outlines(p)) js_make_part(p, begun, &member);
}

// members = "{" (member ("," | ";" | line break))* "}"
void js_type_members(js_parser *p) {
  js_beginning begun = js_begin(p);
  js_expect(p, VTC_T_OPEN_BRACE);
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END)) {
    js_type_member(p);
    if (!js_eat(p, VTC_T_COMMA) && !js_eat(p, VTC_T_SEMICOLON) && !p->token.after_newline) break;
  }
  js_expect(p, VTC_T_CLOSE_BRACE);
  JS_END(p, begun, .kind = VTC_PART_MEMBERS);
}
