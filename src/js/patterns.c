// Destructuring, both where it declares names and where it assigns.
#include "js/parser.h"

static bool at_pattern(const js_parser *p) {
  return js_at(p, VTC_T_OPEN_BRACKET) || js_at(p, VTC_T_OPEN_BRACE);
}

static void binding(js_parser *p, js_declaration kind) {
  js_declare(p, &p->token, kind, false);
  js_take_part(p, VTC_PART_BINDING);
}

static void mark_rest(js_parser *p, js_beginning begun) {
  if (js_outlines(p) && p->parts != begun.before) p->parts->flags |= VTC_PART_IS_REST;
}

// An assigned target may be any member, even of a literal as in `[a].length`.
static void target(js_parser *p, js_declaration kind) {
  if (kind != JS_ASSIGNED || js_known_reading(p) == JS_PATTERN) {
    js_pattern(p, kind);
    return;
  }
  js_checkpoint checkpoint = js_mark(p);
  vtc_shape shape = js_operand(p);
  if (shape != VTC_SHAPE_LITERAL) {
    js_check_target(p, shape);
    return;
  }
  js_read_again(p, checkpoint, JS_PATTERN);
  js_pattern(p, kind);
}

static void optional_default(js_parser *p) {
  if (js_eat(p, VTC_T_ASSIGN)) js_assignment(p, JS_ALLOW_IN);
}

void js_pattern_with_default(js_parser *p, js_declaration kind) {
  target(p, kind);
  optional_default(p);
}

// array pattern = "[" (element? ",")* (element | "..." target)? "]"
static void array_pattern(js_parser *p, js_declaration kind) {
  while (!js_at(p, VTC_T_CLOSE_BRACKET) && !js_at(p, VTC_T_END)) {
    if (js_eat(p, VTC_T_COMMA)) continue;
    if (js_eat(p, VTC_T_ELLIPSIS)) {
      js_beginning begun = js_begin(p);
      target(p, kind);
      mark_rest(p, begun);
      break;
    }
    js_pattern_with_default(p, kind);
    if (!js_eat(p, VTC_T_COMMA)) break;
  }
  js_expect(p, VTC_T_CLOSE_BRACKET);
}

// pattern property = key ":" element | name ("=" assignment)?
static void pattern_property(js_parser *p, js_declaration kind) {
  js_beginning begun = js_begin(p);
  vtc_lexer name;
  if (js_at(p, VTC_T_PRIVATE_NAME)) js_unexpected(p);
  js_plain_key(p, &name);
  if (js_eat(p, VTC_T_COLON)) {
    js_pattern_with_default(p, kind);
    return;
  }
  if (kind == JS_ASSIGNED) {
    js_refer(p, &name, true);
    js_check_target(p, VTC_SHAPE_NAME);
  } else {
    js_declare(p, &name, kind, true);
    JS_END(p, begun, .kind = VTC_PART_BINDING, .name = name.name);
  }
  optional_default(p);
}

// object pattern = "{" (pattern property ",")* (pattern property | "..." simple target)? "}"
static void object_pattern(js_parser *p, js_declaration kind) {
  while (!js_at(p, VTC_T_CLOSE_BRACE) && !js_at(p, VTC_T_END)) {
    if (js_eat(p, VTC_T_ELLIPSIS)) {
      if (kind == JS_ASSIGNED) {
        js_check_target(p, js_operand(p));
      } else {
        js_beginning begun = js_begin(p);
        binding(p, kind);
        mark_rest(p, begun);
      }
      break;
    }
    pattern_property(p, kind);
    if (!js_eat(p, VTC_T_COMMA)) break;
  }
  js_expect(p, VTC_T_CLOSE_BRACE);
}

// pattern = name | array pattern | object pattern
void js_pattern(js_parser *p, js_declaration kind) {
  if (!at_pattern(p)) {
    binding(p, kind);
    return;
  }
  if (!js_descend(p)) return;
  js_note_newer(p, true);
  bool is_array = js_at(p, VTC_T_OPEN_BRACKET);
  js_next(p);
  (is_array ? array_pattern : object_pattern)(p, kind);
  js_ascend(p);
}
