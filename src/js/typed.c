// The places where TypeScript puts types among code. Each is recorded as a use, for a caller to erase.
#include "base/arena.h"
#include "js/parser.h"

// Some places read as types only if that works out, so they are tried first. Remembering the verdict keeps
// nested trials from doubling the work at each level.
typedef enum {
  ARROW = 1,
  NO_ARROW = 2,
  ARROW_IN_BRANCH = 4,
  NO_ARROW_IN_BRANCH = 8,
  NO_TYPE_ARGUMENTS = 16
} verdict;

typedef struct {
  js_parser before;
  uint32_t uses;
} trial;

static uint8_t *verdict_here(js_parser *p) {
  if (!p->verdicts) p->verdicts = js_table_by_offset(p);
  return &p->verdicts[p->token.start];
}

static void take_back(js_parser *p, const trial *begun) {
  uint8_t *second_reading = p->second_reading;
  *p = begun->before;
  p->second_reading = second_reading;
  p->uses->count = begun->uses;
}

static void record(js_parser *p, vtc_use_kind kind, uint32_t start, uint32_t end) {
  if (!p->token.error && !js_in_module(p)) js_record(p, &(vtc_lexer){.start = start, .end = end}, kind);
}

// A type that follows code takes the blanks before it along.
static void record_since(js_parser *p, uint32_t code_end) {
  record(p, VTC_USE_TYPE, code_end, p->token.previous_end);
}

static bool annotation(js_parser *p, void (*read_type)(js_parser *p)) {
  uint32_t code_end = p->token.previous_end;
  if (!p->is_typed || !js_eat(p, VTC_T_COLON)) return false;
  read_type(p);
  record_since(p, code_end);
  return true;
}

void js_annotation(js_parser *p) {
  annotation(p, js_type);
}

bool js_return_annotation(js_parser *p) {
  return annotation(p, js_return_type);
}

void js_generics(js_parser *p) {
  if (!p->is_typed || !JS_IS(p, "<")) return;
  uint32_t start = p->token.start;
  js_type_parameters(p);
  record(p, VTC_USE_TYPE, start, p->token.start);
}

void js_this_parameter(js_parser *p) {
  if (!p->is_typed || js_word(p) != VTC_JS_THIS || js_peek(p).type != VTC_T_COLON) return;
  uint32_t start = p->token.start;
  js_next(p);
  js_next(p);
  js_type(p);
  if (!js_at(p, VTC_T_CLOSE_PAREN)) js_expect(p, VTC_T_COMMA);
  record(p, VTC_USE_TYPE, start, p->token.start);
}

// The "?" of an optional parameter, or the "!" of a value that is there.
void js_type_mark(js_parser *p, vtc_str mark) {
  if (!p->is_typed || !js_spelt(p, mark) || p->token.after_newline) return;
  uint32_t code_end = p->token.previous_end;
  js_next(p);
  record_since(p, code_end);
}

static bool at_cast(const js_parser *p) {
  return JS_IS(p, "as") || JS_IS(p, "satisfies");
}

// In `f(a < b, c > d)` the "d" shows that the two compare.
static bool may_follow_type_arguments(const js_parser *p) {
  if (js_at(p, VTC_T_OPEN_PAREN) || js_at(p, VTC_T_BACKTICK)) return true;
  if (js_at(p, VTC_T_SIGN) || JS_IS(p, "<") || JS_IS(p, ">")) return false;
  if (p->token.after_newline) return true;
  switch (p->token.type) {
    case VTC_T_NAME: return js_word(p) == VTC_JS_IN || js_word(p) == VTC_JS_INSTANCEOF || at_cast(p);
    case VTC_T_PRIVATE_NAME:
    case VTC_T_NUMBER:
    case VTC_T_STRING:
    case VTC_T_OPEN_BRACKET:
    case VTC_T_OPEN_BRACE:
    case VTC_T_INCREMENT:
    case VTC_T_NOT: return false;
    default: return true;
  }
}

// In `a < b < c` the first trial has shown this for every "<".
void js_rule_out_type_arguments(js_parser *p, uint32_t start) {
  if (p->verdicts) p->verdicts[start] |= NO_TYPE_ARGUMENTS;
}

static bool try_type_arguments(js_parser *p) {
  uint8_t *known = verdict_here(p);
  if (*known & NO_TYPE_ARGUMENTS) return false;
  trial begun = {.before = *p, .uses = p->uses->count};
  if (js_type_arguments(p) && !p->token.error && may_follow_type_arguments(p)) {
    record_since(p, begun.before.token.previous_end);
    return true;
  }
  take_back(p, &begun);
  *known |= NO_TYPE_ARGUMENTS;
  return false;
}

// suffix = "!" | type arguments
bool js_typed_suffix(js_parser *p) {
  if (JS_IS(p, "<") || JS_IS(p, "<<")) return try_type_arguments(p);
  uint32_t start = p->token.start;
  js_type_mark(p, VTC_STR("!"));
  return p->token.start != start;
}

// cast = ("as" | "satisfies") type
bool js_cast(js_parser *p) {
  if (!at_cast(p) || p->token.after_newline) return false;
  uint32_t code_end = p->token.previous_end;
  js_next(p);
  (p->source->is_piped && js_is_outermost(p) ? js_intersection_type : js_type)(p);
  record_since(p, code_end);
  return true;
}

void js_open_assertion(js_parser *p) {
  uint32_t start = p->token.start;
  js_type_arguments(p);
  record(p, VTC_USE_ASSERTION_OPEN, start, p->token.previous_end);
}

void js_close_assertion(js_parser *p) {
  record(p, VTC_USE_ASSERTION_CLOSE, p->token.previous_end, p->token.previous_end);
}

// A line that starts with "(" cannot go on from a type, but could from the code before it.
void js_end_typed_statement(js_parser *p) {
  if (p->uses->count == 0 || js_at(p, VTC_T_END) || js_at(p, VTC_T_CLOSE_BRACE)) return;
  vtc_use *last = VTC_ITEMS(*p->uses, vtc_use) + p->uses->count - 1;
  if (last->kind == VTC_USE_TYPE && last->end == p->token.previous_end) last->kind = VTC_USE_TYPE_AT_END;
}

// In `a ? (b) : c => d` the colon is the condition's, unless another follows the arrow.
static bool reads_as_arrow(js_parser *p, js_in in) {
  trial begun = {.before = *p, .uses = p->uses->count};
  js_parameter_list parameters;
  bool is_async = false;
  bool is_doubtful = js_arrow_head(p, &parameters, &is_async) && in == JS_IN_BRANCH;
  if (is_doubtful && !p->token.error) {
    take_back(p, &begun);
    js_arrow(p, in);
    js_expect(p, VTC_T_COLON);
  }
  bool is_arrow = !p->token.error;
  take_back(p, &begun);
  return is_arrow;
}

bool js_at_typed_arrow(js_parser *p, js_in in) {
  uint16_t first = js_word(p) == VTC_JS_ASYNC ? vtc_at(p->token.text, js_peek(p).start) : js_first_unit(p);
  if (first != '(' && first != '<') return false;
  uint8_t *known = verdict_here(p);
  uint8_t yes = in == JS_IN_BRANCH ? ARROW_IN_BRANCH : ARROW,
          no = in == JS_IN_BRANCH ? NO_ARROW_IN_BRANCH : NO_ARROW;
  if (!(*known & (yes | no))) {
    // A trial keeps a copy of the parser on the stack.
    vtc_push_frame(p->token.context, VTC_PARSER_FRAME);
    *known |= reads_as_arrow(p, in) ? yes : no;
    vtc_pop_frame(p->token.context, VTC_PARSER_FRAME);
  }
  return (*known & yes) != 0;
}
