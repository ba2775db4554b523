// Operators. With no tree to build, precedence does not matter, and every chain of them is a loop.
#include "base/arena.h"
#include "js/parser.h"

void js_check_target(js_parser *p, vtc_shape shape) {
  js_note_effect(p);
  bool is_fixed = p->last_word == VTC_JS_ARGUMENTS || (p->last_word == VTC_JS_EVAL && !js_will_rewrite(p));
  if (shape == VTC_SHAPE_NAME ? is_fixed : shape != VTC_SHAPE_MEMBER && shape != VTC_SHAPE_PRIVATE_MEMBER) {
    js_fail(p, "Invalid assignment target");
  }
}

typedef enum { NO_PREFIX, PLAIN_PREFIX, DELETE_PREFIX, UPDATE_PREFIX } prefix;

static prefix prefix_at(js_parser *p) {
  if (js_at(p, VTC_T_NOT) || js_at(p, VTC_T_SIGN)) return PLAIN_PREFIX;
  if (js_at(p, VTC_T_INCREMENT)) return UPDATE_PREFIX;
  switch (js_word(p)) {
    case VTC_JS_DELETE: return DELETE_PREFIX;
    case VTC_JS_TYPEOF:
    case VTC_JS_VOID: return PLAIN_PREFIX;
    case VTC_JS_AWAIT: return p->function.is_async && !p->function.in_parameters ? PLAIN_PREFIX : NO_PREFIX;
    default: return NO_PREFIX;
  }
}

static void check_deletion(js_parser *p, uint32_t keyword, vtc_shape shape) {
  js_note_effect(p);
  if (js_lists(p)) js_list_deletion(p, keyword, shape);
  if (shape == VTC_SHAPE_PRIVATE_MEMBER || shape == VTC_SHAPE_OPTIONAL_PRIVATE_MEMBER) {
    js_fail(p, "Private fields can not be deleted");
  } else if (shape == VTC_SHAPE_NAME && !js_will_rewrite(p)) {
    js_fail(p, "Delete of an unqualified identifier in strict mode");
  } else if (shape == VTC_SHAPE_NAME && !p->token.error) {
    VTC_ITEMS(*p->uses, vtc_use)[p->uses->count - 1].is_deleted = true;
  }
}

static inline vtc_shape unary(js_parser *p);

// assertion = "<" type ">" unary
static vtc_shape assertion(js_parser *p) {
  if (!js_descend(p)) return VTC_SHAPE_OTHER;
  js_open_assertion(p);
  vtc_shape shape = unary(p);
  js_close_assertion(p);
  js_ascend(p);
  return shape < VTC_SHAPE_UNARY ? shape : VTC_SHAPE_OTHER;
}

static vtc_shape postfix(js_parser *p, js_beginning begun, vtc_shape shape) {
  if (!js_at(p, VTC_T_INCREMENT) || p->token.after_newline) return shape;
  js_check_target(p, shape);
  js_next(p);
  JS_END(p, begun, .kind = VTC_PART_FRESH);
  return VTC_SHAPE_OTHER;
}

static VTC_OWN_FRAME vtc_shape prefixed(js_parser *p) {
  js_beginning begun = js_begin(p);
  prefix outermost = prefix_at(p), innermost = NO_PREFIX;
  bool awaits = js_word(p) == VTC_JS_AWAIT;
  uint32_t last_prefix = 0;
  for (prefix next = outermost; next != NO_PREFIX; next = prefix_at(p)) {
    if (innermost == UPDATE_PREFIX) js_check_target(p, VTC_SHAPE_OTHER);
    innermost = next;
    last_prefix = p->token.start;
    if (js_word(p) == VTC_JS_AWAIT) js_note_await(p);
    js_next(p);
  }
  vtc_shape shape = p->is_typed && JS_IS(p, "<") && !p->source->has_jsx ? assertion(p) : js_operand(p);
  shape = postfix(p, begun, shape);
  if (outermost == NO_PREFIX) return shape;
  if (!awaits) JS_END(p, begun, .kind = VTC_PART_FRESH);
  if (innermost == UPDATE_PREFIX) js_check_target(p, shape);
  if (innermost == DELETE_PREFIX) check_deletion(p, last_prefix, shape);
  return outermost == UPDATE_PREFIX ? VTC_SHAPE_OTHER : VTC_SHAPE_UNARY;
}

// unary = prefix* (operand | assertion) ("++" | "--")?
static inline vtc_shape unary(js_parser *p) {
  const uint64_t types =
      VTC_BIT(VTC_T_NOT) | VTC_BIT(VTC_T_SIGN) | VTC_BIT(VTC_T_INCREMENT) | VTC_BIT(VTC_T_OTHER_BINARY);
  const uint64_t words =
      VTC_BIT(VTC_JS_DELETE) | VTC_BIT(VTC_JS_TYPEOF) | VTC_BIT(VTC_JS_VOID) | VTC_BIT(VTC_JS_AWAIT);
  if (js_at_any(p, types) || (words >> vtc_word_in(p->token.word) & 1)) return prefixed(p);
  js_beginning begun = js_begin(p);
  return postfix(p, begun, js_operand(p));
}

// VTC_T_END stands for no operator.
static vtc_token_type operator_at(const js_parser *p, js_in in) {
  if (p->token.type >= VTC_T_NULLISH) return p->token.type;
  bool is_word = js_word(p) == VTC_JS_INSTANCEOF || (js_word(p) == VTC_JS_IN && in != JS_NO_IN);
  return is_word ? VTC_T_OTHER_BINARY : VTC_T_END;
}

// `#name in object`, where no operator on the left may bind more tightly than `in`.
static vtc_shape private_brand(js_parser *p, vtc_token_type left, js_in in) {
  if (left > VTC_T_BELOW_RELATION || in == JS_NO_IN) js_unexpected(p);
  js_record(p, &p->token, VTC_USE_PRIVATE_NAME);
  js_next(p);
  if (js_word(p) != VTC_JS_IN) js_unexpected(p);
  return VTC_SHAPE_OTHER;
}

typedef enum { BELOW_CAST, RELATION, SHIFT, SUM, PRODUCT, POWER } precedence;

static precedence precedence_at(const js_parser *p, vtc_token_type type) {
  if (type < VTC_T_SIGN) return BELOW_CAST;
  if (type == VTC_T_SIGN) return SUM;
  if (type == VTC_T_POWER) return POWER;
  if (type == VTC_T_STAR || JS_IS(p, "/") || JS_IS(p, "%")) return PRODUCT;
  return JS_IS(p, "<<") || JS_IS(p, ">>") || JS_IS(p, ">>>") ? SHIFT : RELATION;
}

// A cast holds together what stands on its left: without it, `a + b as T * c` would multiply b alone.
// `*loosest` is the weakest of the operators that it takes in. Returns whether there was one.
static bool casts(js_parser *p, js_in in, precedence *loosest) {
  bool has_cast = false;
  while (js_cast(p)) has_cast = true;
  precedence next = precedence_at(p, operator_at(p, in));
  if (has_cast && *loosest != BELOW_CAST && (next > *loosest || next == POWER) && !js_in_module(p))
    js_fail(p, "The cast before '%0' needs parentheses");
  if (*loosest == BELOW_CAST || next < *loosest) *loosest = next;
  return has_cast;
}

static void skip_operator(js_parser *p) {
  bool is_pipe = p->is_typed && p->source->is_piped && JS_IS(p, "|") && js_is_outermost(p);
  js_next(p);
  if (is_pipe) p->token.word = 0;
}

static inline vtc_shape term(js_parser *p, vtc_token_type left, js_in in) {
  return js_at(p, VTC_T_PRIVATE_NAME) ? private_brand(p, left, in) : unary(p);
}

// binary = term cast* (operator term cast*)*, of which the first term has been read, and has `shape`
static VTC_OWN_FRAME vtc_shape binary(js_parser *p, js_in in, js_beginning begun, vtc_shape shape) {
  bool has_nullish = false, has_logical = false, has_equality = false;
  precedence loosest = BELOW_CAST;
  vtc_part *first_term = p->parts;
  for (vtc_token_type left = VTC_T_END;; shape = term(p, left, in)) {
    bool is_cast = p->is_typed && casts(p, in, &loosest);
    vtc_token_type right = operator_at(p, in);
    if (right == VTC_T_END && left == VTC_T_END) {
      if (js_outlines_all(p)) p->parts = first_term;
      return shape;
    }
    if (right == VTC_T_END) {
      if (!has_nullish && !has_logical && (has_equality || !is_cast))
        JS_END(p, begun, .kind = VTC_PART_FRESH);
      return VTC_SHAPE_OTHER;
    }
    has_equality |= right == VTC_T_BELOW_RELATION;
    has_nullish |= right == VTC_T_NULLISH;
    has_logical |= right == VTC_T_LOGICAL;
    if ((has_nullish && has_logical) || (right == VTC_T_POWER && shape == VTC_SHAPE_UNARY)) js_unexpected(p);
    left = right;
    if (js_lists(p)) js_list_operator(p, begun.start, shape);
    skip_operator(p);
  }
}

static js_reading reading_given_away(const js_parser *p, vtc_shape shape, js_in in) {
  if (js_at(p, VTC_T_ARROW)) return JS_ARROW;
  if (shape == VTC_SHAPE_LITERAL) {
    bool heads_loop = in == JS_NO_IN && (js_word(p) == VTC_JS_IN || js_word(p) == VTC_JS_OF);
    return js_at(p, VTC_T_ASSIGN) || heads_loop ? JS_PATTERN : JS_UNKNOWN;
  }
  bool follows_async = shape == VTC_SHAPE_NAME && p->last_word == VTC_JS_ASYNC && js_at(p, VTC_T_NAME);
  return follows_async && !p->token.after_newline && js_peek(p).type == VTC_T_ARROW ? JS_ARROW : JS_UNKNOWN;
}

// No expression goes on over one of these.
#define CLOSERS                                                                                              \
  (VTC_BIT(VTC_T_END) | VTC_BIT(VTC_T_CLOSE_PAREN) | VTC_BIT(VTC_T_CLOSE_BRACKET) |                          \
   VTC_BIT(VTC_T_CLOSE_BRACE) | VTC_BIT(VTC_T_COMMA) | VTC_BIT(VTC_T_SEMICOLON) | VTC_BIT(VTC_T_COLON))

// Reads the "yield" at hand, and returns whether a value follows.
static bool yield_keyword(js_parser *p) {
  js_next(p);
  if (p->token.after_newline) return false;
  if (js_eat(p, VTC_T_STAR)) return true;
  return !js_at_any(p, CLOSERS) && js_word(p) != VTC_JS_IN;
}

// After the test, which began at `start`: "?" assignment ":"
static void first_arm(js_parser *p, uint32_t start) {
  if (js_lists(p))
    js_list_test(p, VTC_CONSTRUCT_CONDITIONAL, start,
                 (vtc_range){(int32_t)start, (int32_t)p->token.previous_end});
  js_next(p);
  start = p->token.start;
  js_assignment(p, JS_IN_BRANCH);
  if (js_lists(p)) js_list_first_arm(p, start);
  js_expect(p, VTC_T_COLON);
}

// Reads up to an operator that has a whole assignment on its right, and returns whether it met one.
static bool assignment_step(js_parser *p, js_in in, vtc_shape *shape) {
  js_beginning begun = js_begin(p);
  uint32_t start = begun.start;
  *shape = VTC_SHAPE_OTHER;
  if (js_word(p) == VTC_JS_YIELD && p->function.is_generator && !p->function.in_parameters)
    return yield_keyword(p);
  js_reading reading = p->is_typed && js_at_typed_arrow(p, in) ? JS_ARROW : js_known_reading(p);
  if (reading == JS_UNKNOWN) {
    js_checkpoint checkpoint = js_mark(p);
    *shape = term(p, VTC_T_END, in);
    if (js_at_any(p, CLOSERS)) return false;
    *shape = binary(p, in, checkpoint.begun, *shape);
    reading = reading_given_away(p, *shape, in);
    if (reading != JS_UNKNOWN) js_read_again(p, checkpoint, reading);
  }
  if (reading == JS_ARROW) {
    js_arrow(p, in);
    *shape = VTC_SHAPE_FUNCTION;
    return false;
  }
  if (reading == JS_PATTERN) {
    // V8 refuses some valid ones, such as that in `f(a += 1, [b] = c)`.
    js_leave_to_engine(p);
    js_pattern(p, JS_ASSIGNED);
    *shape = VTC_SHAPE_PATTERN;
    if (js_lists(p) && js_at(p, VTC_T_ASSIGN)) js_list_operator(p, start, *shape);
    return js_eat(p, VTC_T_ASSIGN);
  }
  if (js_at(p, VTC_T_QUESTION)) {
    first_arm(p, start);
    return true;
  }
  if (!js_at(p, VTC_T_ASSIGN) && !js_at(p, VTC_T_COMPOUND_ASSIGN)) return false;
  js_check_target(p, *shape);
  JS_END_IN_FULL(p, begun, .kind = VTC_PART_ASSIGNED);
  if (js_lists(p)) js_list_operator(p, start, *shape);
  js_next(p);
  return true;
}

// assignment = ("yield" "*"? | target "=" | binary "?" assignment ":")* (arrow | binary | "yield")
vtc_shape js_assignment(js_parser *p, js_in in) {
  if (!js_descend(p)) return VTC_SHAPE_OTHER;
  vtc_shape shape = VTC_SHAPE_OTHER;
  js_beginning begun = js_begin(p);
  bool is_compound = false;
  while (assignment_step(p, in, &shape)) is_compound = true;
  if (js_lists(p)) js_end_pending(p, begun.start);
  js_end_as_one(p, begun, VTC_PART_OTHER);
  js_ascend(p);
  return is_compound ? VTC_SHAPE_OTHER : shape;
}

// expression = assignment ("," assignment)*
vtc_shape js_expression(js_parser *p, js_in in) {
  vtc_shape shape = js_assignment(p, in);
  for (; js_eat(p, VTC_T_COMMA); shape = VTC_SHAPE_OTHER) js_assignment(p, in);
  return shape;
}
