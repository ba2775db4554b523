// What the files of the JavaScript parser share.
#ifndef VTC_JS_PARSER_H
#define VTC_JS_PARSER_H

#include "base/arena.h"
#include "host/stack.h"
#include "js/lexer.h"
#include "js/outline.h"
#include "js/syntax.h"

typedef struct js_label {
  struct js_label *outer;
  vtc_str name;
  uint32_t statement; // where the statement that it labels starts
  bool is_loop;
} js_label;

// What the innermost function permits.
typedef struct {
  bool is_async, is_generator, in_parameters;
  bool has_super, has_super_call;
  bool forbids_arguments, forbids_return;
  bool in_loop, in_switch;
  bool is_top_level, is_outlined, outlines_returns;
  bool has_effect; // since the start of the latest item of a module
  js_label *labels;
} js_function;

typedef struct {
  vtc_lexer token;
  const vtc_js_source *source;
  vtc_vector *uses;
  vtc_scope *scope;
  js_function function;
  uint32_t depth_left;
  uint32_t last_word;      // of the latest name that was read as a variable
  uint32_t unfinished;     // where text stands that is valid only as a pattern or parameters, plus one
  uint8_t *second_reading; // by offset: what an expression there has turned out to be
  uint8_t *verdicts;       // by offset: what a trial there has shown
  vtc_part *parts;         // those that have no parent yet, the latest first
  uint32_t trailing_comma, first_await;
  bool is_typed, is_ambient;
  bool calls_import, has_newer_syntax;
} js_parser;

// The module in browser.js compiles only templates, and the linker drops all that depends on this.
#ifdef VTC_TEMPLATES_ONLY
enum { JS_READS_MODULES = false };
#else
enum { JS_READS_MODULES = true };
#endif

static inline bool js_in_module(const js_parser *p) {
  return JS_READS_MODULES && p->source->in_module;
}

static inline bool js_in_typed_module(const js_parser *p) {
  return p->is_typed && js_in_module(p);
}

// Between the "?" and the ":" of a condition, a colon may or may not start a return type.
typedef enum { JS_ALLOW_IN, JS_NO_IN, JS_IN_BRANCH } js_in;

static inline bool js_at(const js_parser *p, vtc_token_type type) {
  return p->token.type == type;
}

// `types` is a set of VTC_BIT(type).
static inline bool js_at_any(const js_parser *p, uint64_t types) {
  return (types >> p->token.type & 1) != 0;
}

// A word written with an escape is a name, never a keyword.
static inline vtc_js_word js_word(const js_parser *p) {
  return p->token.has_escape ? VTC_JS_OTHER : vtc_word_in(p->token.word);
}

// Whether the token is spelt so: an operator, or a word that JavaScript does not know.
static inline bool js_spelt(const js_parser *p, vtc_str text) {
  return vtc_equal(vtc_token_text(&p->token), text);
}

#define JS_IS(p, text) js_spelt(p, VTC_STR(text))

static inline uint16_t js_first_unit(const js_parser *p) {
  return vtc_at(p->token.text, p->token.start);
}

static inline void js_next(js_parser *p) {
  vtc_next_token(&p->token);
}

static inline bool js_eat(js_parser *p, vtc_token_type type) {
  if (!js_at(p, type)) return false;
  js_next(p);
  return true;
}

static inline bool js_eat_word(js_parser *p, vtc_js_word word) {
  if (js_word(p) != word) return false;
  js_next(p);
  return true;
}

static inline bool js_eat_spelt(js_parser *p, vtc_str text) {
  if (!js_spelt(p, text)) return false;
  js_next(p);
  return true;
}

#define JS_EAT(p, text) js_eat_spelt(p, VTC_STR(text))

static inline void js_fail(js_parser *p, const char *message) {
  vtc_syntax_error(&p->token, message);
}

// Whether the caller will rewrite the uses, and so can make valid what strict mode refuses.
static inline bool js_will_rewrite(const js_parser *p) {
  return p->source->uses != NULL;
}

// For valid code on which engines differ. A caller that rewrites takes it; others ask the engine what they
// refuse.
static inline void js_leave_to_engine(js_parser *p) {
  if (!js_will_rewrite(p) && !js_in_module(p)) js_fail(p, "Unexpected token '%0'");
}

// For what may run other code or change something. Reading a property is taken to do neither.
static inline void js_note_effect(js_parser *p) {
  p->function.has_effect = true;
}

// For what ES5 lacks.
static inline void js_note_newer(js_parser *p, bool is_newer) {
  p->has_newer_syntax |= is_newer;
}

static inline void js_note_await(js_parser *p) {
  js_note_effect(p);
  if (p->function.is_top_level && !p->first_await) p->first_await = p->token.start + 1;
}

// parts.c: a part of the outline takes as its children those that were made since it began.
typedef struct {
  vtc_part *before;
  uint32_t start;
} js_beginning;

void js_link_part(js_parser *p, js_beginning begun, vtc_part *part);
void js_join_parts(js_parser *p, js_beginning begun, vtc_part_kind kind);
void js_widen_part(js_parser *p, js_beginning begun);

VTC_INLINE void js_make_part(js_parser *p, js_beginning begun, const vtc_part *fields) {
  vtc_part *part = vtc_alloc(p->token.context, sizeof *part);
  *part = *fields;
  js_link_part(p, begun, part);
}

static inline bool js_outlines(const js_parser *p) {
  return JS_READS_MODULES && p->function.is_outlined;
}

static inline bool js_outlines_all(const js_parser *p) {
  return JS_READS_MODULES && p->source->outlines_all;
}

static inline js_beginning js_begin(const js_parser *p) {
  return (js_beginning){.before = p->parts, .start = p->token.start};
}

// Ends a part after the token before this one. The fields are worked out only for an outline.
#define JS_END(p, begun, ...) (js_outlines(p) ? js_make_part(p, begun, &(vtc_part){__VA_ARGS__}) : (void)0)

#define JS_END_IN_FULL(p, begun, ...) (js_outlines_all(p) ? JS_END(p, begun, __VA_ARGS__) : (void)0)

// Leaves one part for all that was read: the one that spans it, or else a new one.
static inline void js_end_as_one(js_parser *p, js_beginning begun, vtc_part_kind kind) {
  if (js_outlines(p)) js_join_parts(p, begun, kind);
}

// Passes a name, a string or a number, as a part with its value.
static inline void js_take_part(js_parser *p, vtc_part_kind kind) {
  js_beginning begun = js_begin(p);
  vtc_str value = js_outlines(p) ? vtc_token_value(&p->token) : VTC_UNDEFINED;
  js_next(p);
  JS_END(p, begun, .kind = kind, .name = value);
}

static inline vtc_str js_text_since(const js_parser *p, uint32_t start) {
  return vtc_slice(p->token.text, start, p->token.previous_end > start ? p->token.previous_end : start);
}

// parser.c
void js_unexpected(js_parser *p);
void js_expect(js_parser *p, vtc_token_type type);
vtc_lexer js_peek(const js_parser *p);
void js_too_deep(js_parser *p);

bool js_is_outermost(const js_parser *p);
uint8_t *js_table_by_offset(const js_parser *p);

// Each successful js_descend needs a js_ascend.
static inline bool js_descend(js_parser *p) {
  if (p->depth_left == 0) {
    js_too_deep(p);
    return false;
  }
  p->depth_left--;
  vtc_push_frame(p->token.context, VTC_PARSER_FRAME);
  return true;
}

static inline void js_ascend(js_parser *p) {
  p->depth_left++;
  vtc_pop_frame(p->token.context, VTC_PARSER_FRAME);
}

// Arrow parameters and patterns are first read as expressions, then again once what follows gives them away.
typedef enum { JS_UNKNOWN, JS_ARROW, JS_PATTERN } js_reading;

typedef struct {
  js_beginning begun;
  uint32_t uses, unfinished;
} js_checkpoint;

static inline js_checkpoint js_mark(const js_parser *p) {
  return (js_checkpoint){.begun = js_begin(p), .uses = p->uses->count, .unfinished = p->unfinished};
}

static inline js_reading js_known_reading(const js_parser *p) {
  return p->second_reading ? (js_reading)p->second_reading[p->token.start] : JS_UNKNOWN;
}

void js_read_again(js_parser *p, js_checkpoint checkpoint, js_reading reading);
void js_leave_unfinished(js_parser *p);

// scopes.c
typedef enum {
  JS_VAR = 1,
  JS_LEXICAL = 2,
  JS_PARAMETER = 4,
  JS_PASSED_BY_VAR = 8, // a var of an inner block was hoisted through this scope
  JS_SIMPLE_CATCH = 16,
  JS_GETTER = 32,
  JS_SETTER = 64,
  JS_STATIC = 128,
  JS_ASSIGNED = 256, // a pattern that declares nothing
  JS_MERGED = 512,   // TypeScript may declare the name again
} js_declaration;

// A function's head holds its parameters and its own `arguments`; that of an arrow is just a block.
typedef enum { JS_BLOCK, JS_FUNCTION_HEAD, JS_FUNCTION_BODY, JS_CATCH_BODY } js_scope_kind;

void js_open_scope(js_parser *p, js_scope_kind kind);
void js_close_scope(js_parser *p);
bool js_in_function_body(const js_parser *p);

// These take a name token and do not advance. Recording returns a use that is valid until the next one.
void js_declare(js_parser *p, const vtc_lexer *name, js_declaration kind, bool is_shorthand);
void js_declare_private(js_parser *p, const vtc_lexer *name, uint32_t kinds);
void js_refer(js_parser *p, const vtc_lexer *name, bool is_shorthand);
void js_name_label(js_parser *p, const vtc_lexer *name);
vtc_use *js_record(js_parser *p, const vtc_lexer *token, vtc_use_kind kind);
void js_resolve(js_parser *p);

// expressions.c
vtc_shape js_expression(js_parser *p, js_in in);
vtc_shape js_assignment(js_parser *p, js_in in);
void js_check_target(js_parser *p, vtc_shape shape);

// operands.c
vtc_shape js_operand(js_parser *p);
void js_arguments(js_parser *p, vtc_token_type closer);

// objects.c
typedef struct {
  vtc_lexer name; // the key's token; of type VTC_T_OPEN_BRACKET if it is computed
  bool is_async, is_generator;
  uint32_t accessor; // JS_GETTER, JS_SETTER or 0
} js_key;

bool js_starts_key(vtc_token_type type);

// How a key is written, as a set of vtc_part_flag.
uint32_t js_key_flags(const vtc_lexer *name);
void js_plain_key(js_parser *p, vtc_lexer *name);
void js_member_key(js_parser *p, js_key *key);
bool js_is_method(const js_parser *p, const js_key *key);
bool js_key_is(const vtc_lexer *name, vtc_str text);
void js_properties(js_parser *p, vtc_token_type closer);

// patterns.c
void js_pattern(js_parser *p, js_declaration kind);
void js_pattern_with_default(js_parser *p, js_declaration kind);

// functions.c
typedef struct {
  uint32_t count;
  bool is_simple, has_rest, lacks_body;
} js_parameter_list;

// After `export default`, a declaration needs no name.
typedef enum { JS_EXPRESSION, JS_DECLARATION, JS_DEFAULT_DECLARATION } js_form;
typedef enum { JS_OF_OBJECT, JS_OF_CLASS, JS_DERIVED_CONSTRUCTOR } js_method_kind;

js_parameter_list js_parameters(js_parser *p, vtc_token_type closer);
bool js_at_function(const js_parser *p);
void js_function_literal(js_parser *p, js_form form);
void js_method(js_parser *p, const js_key *key, js_method_kind kind);
void js_arrow(js_parser *p, js_in in);

// Returns whether the arrow has a return type.
bool js_arrow_head(js_parser *p, js_parameter_list *parameters, bool *is_async);

// types.c
void js_type(js_parser *p);
void js_return_type(js_parser *p);
void js_type_parameters(js_parser *p);
void js_signature(js_parser *p);

// A type that ends before a "|".
void js_intersection_type(js_parser *p);

// Returns whether a lone ">" closed them.
bool js_type_arguments(js_parser *p);

// typed.c: where types stand in code. Each reads its part if it is there, and records it.
void js_annotation(js_parser *p);
bool js_return_annotation(js_parser *p);
void js_generics(js_parser *p);
void js_this_parameter(js_parser *p);
void js_type_mark(js_parser *p, vtc_str mark);
bool js_typed_suffix(js_parser *p);
void js_rule_out_type_arguments(js_parser *p, uint32_t start);
bool js_cast(js_parser *p);
void js_open_assertion(js_parser *p);
void js_close_assertion(js_parser *p);
void js_end_typed_statement(js_parser *p);
bool js_at_typed_arrow(js_parser *p, js_in in);

// classes.c
bool js_at_class(const js_parser *p);
void js_class(js_parser *p, js_form form);

// modifiers.c
void js_decorators(js_parser *p);

// Reads decorators, and the words before a member or a parameter. Returns whether one was `static`.
bool js_modifiers(js_parser *p, bool of_member);

// type_members.c
void js_type_members(js_parser *p);
void js_type_member(js_parser *p);

// type_declarations.c. Returns whether one stood here.
bool js_type_declaration(js_parser *p);

// modules.c: up to a closing brace or the end.
void js_module_items(js_parser *p);

// listing.c: the constructs of js/constructs.h. Call these only if js_lists(p).
static inline bool js_lists(const js_parser *p) {
  return JS_READS_MODULES && p->source->constructs;
}

// These come after the last token of a construct that began at `start`.
void js_list(js_parser *p, vtc_construct kind, uint32_t start, uint32_t traits);
void js_list_function(js_parser *p, uint32_t start, uint32_t body_start);
void js_list_operand(js_parser *p, uint32_t start);
void js_list_chain(js_parser *p, uint32_t start, bool is_optional);

// Ends the constructs that began at `start` or later, and reach as far to the right as they can.
void js_end_pending(js_parser *p, uint32_t start);

// Forgets those, as their text is about to be read again.
void js_unlist(js_parser *p, uint32_t start);

// At the "?" of a conditional, or after the ")" of an `if`.
void js_list_test(js_parser *p, vtc_construct kind, uint32_t start, vtc_range test);

// After the first arm, which began at `start`.
void js_list_first_arm(js_parser *p, uint32_t start);

// At a binary or an assigning operator. `shape` is that of what stands on its left.
void js_list_operator(js_parser *p, uint32_t start, vtc_shape shape);

// At a token that may continue the chain that began at `start`.
void js_list_link(js_parser *p, uint32_t start, vtc_shape shape);

// After the operand of the `delete` at `keyword`.
void js_list_deletion(js_parser *p, uint32_t keyword, vtc_shape shape);

// At the "..." of an argument.
void js_list_spread(js_parser *p);

// At a string, a number or a regular expression.
void js_list_literal(js_parser *p);

// At a token that ends a string or a part of a template literal, which began at `start`.
void js_list_text(js_parser *p, uint32_t start);

void js_list_refusal(js_parser *p, const char *reason);

// jsx.c
void js_jsx(js_parser *p);

// statements.c
void js_statements(js_parser *p);
void js_block(js_parser *p, js_scope_kind kind);
void js_return_value(js_parser *p);
void js_end_statement(js_parser *p);
void js_statement(js_parser *p);

// The statement of an `if` or a loop.
void js_controlled_statement(js_parser *p);

// Returns whether a declaration stood here.
bool js_declaration_statement(js_parser *p);
void js_condition(js_parser *p);

// declarations.c
bool js_at_declaration(const js_parser *p);

// Returns whether it was one binding without a value, which for-in and for-of need.
bool js_declarations(js_parser *p, js_in in);
void js_loop(js_parser *p);

#endif
