// Checks JavaScript and finds the names in it that no scope declares. It builds no tree.
// The grammar is that of ES2023 in strict mode, so what it accepts is valid in a script and in a module.
// Code of a module may also hold what only a transpiler reads; js/outline.h describes a whole one.
#ifndef VTC_JS_SYNTAX_H
#define VTC_JS_SYNTAX_H

#include "base/dict.h"

typedef enum {
  VTC_GOAL_EXPRESSION,
  VTC_GOAL_VALUE,        // an expression without the comma operator
  VTC_GOAL_STATEMENTS,   // a function's body
  VTC_GOAL_AFTER_RETURN, // a function's body that follows "return "
  VTC_GOAL_PARAMETERS,
  VTC_GOAL_PROPERTIES, // the inside of an object literal
  VTC_GOAL_ARGUMENTS,
  VTC_GOAL_MODULE,
} vtc_goal;

// What an expression is, as far as the grammar or a caller needs to know.
typedef enum {
  VTC_SHAPE_OTHER,
  VTC_SHAPE_NAME,
  VTC_SHAPE_MEMBER,
  VTC_SHAPE_OPTIONAL_MEMBER,
  VTC_SHAPE_PRIVATE_MEMBER,
  VTC_SHAPE_OPTIONAL_PRIVATE_MEMBER,
  VTC_SHAPE_CALL,
  VTC_SHAPE_FUNCTION,
  VTC_SHAPE_UNARY,
  VTC_SHAPE_LITERAL, // an array or an object, which may turn out to be a pattern
  VTC_SHAPE_PATTERN,
} vtc_shape;

typedef struct vtc_scope vtc_scope;

typedef enum {
  VTC_USE_NAME,
  VTC_USE_LABEL,
  VTC_USE_PRIVATE_NAME,
  VTC_USE_WITH_OPEN,
  VTC_USE_WITH_CLOSE,
  // What TypeScript adds, and what has to stand in its place.
  VTC_USE_TYPE,            // nothing
  VTC_USE_TYPE_AT_END,     // a semicolon
  VTC_USE_ASSERTION_OPEN,  // "(" for <T>
  VTC_USE_ASSERTION_CLOSE, // ")" after its operand
} vtc_use_kind;

// A place in the code that a rewriter may have to change.
typedef struct {
  vtc_str name;
  const vtc_scope *scope;
  uint32_t start, end;
  uint32_t word; // its vtc_word_group bits
  uint8_t kind;
  bool is_shorthand;
  bool is_deleted;
  bool is_local; // known once the parse is over
} vtc_use;

typedef struct {
  vtc_str code;
  vtc_goal goal;
  vtc_scope *scope; // the one around the code; may be NULL
  vtc_vector *uses; // if given it is filled, and the names that only strict mode reserves are allowed
  struct vtc_constructs *constructs; // if given it is filled
  bool is_generated; // code that a compiler wrote, which may hold with(this){} and nest deeper
  bool is_typed;     // TypeScript
  bool is_piped;     // a "|" outside all brackets is followed by any word, and never joins two types
  bool in_module;    // may hold decorators, and if typed declarations; no engine is asked about it
  bool has_jsx;
  bool outlines_all; // of a module: its functions, classes, members and assignments too
  bool is_ambient;   // declares values without defining them
} vtc_js_source;

// What a module uses beside declarations of imports and exports. A name that it declares does not count.
typedef struct {
  bool calls_import;
  bool uses_require;
  bool uses_exports; // or `module`
} vtc_loading;

typedef struct {
  vtc_str error; // undefined if the code is accepted
  vtc_str error_place;
  vtc_shape shape;
  vtc_scope *scope;        // for parameters, the scope that declares them
  uint32_t trailing_comma; // its offset plus one, or 0
  bool ends_in_comment;
  bool has_newer_syntax;          // than ES5, as far as shows without a look at operators and literals
  const struct vtc_part *outline; // of a module
  uint32_t first_await;           // at its top level: the offset plus one, or 0
  vtc_loading loading;
} vtc_js_result;

#define VTC_DELETED_NAME "Delete of the unqualified identifier '%0' in strict mode"

vtc_js_result vtc_parse_js(vtc_context *c, const vtc_js_source *source);

bool vtc_is_declared(const vtc_use *use);
const vtc_dict *vtc_names_in(const vtc_scope *scope);

#endif
