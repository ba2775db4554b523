// The outline of a module: its top-level statements, and the literals, calls and types in them.
// Functions and classes are passed over, but for what the methods of an object return. A full outline has
// them too: the children of a function are its parameters and all that its statements hold.
#ifndef VTC_JS_OUTLINE_H
#define VTC_JS_OUTLINE_H

#include "js/syntax.h"

// Beside each kind stand its `name`, its `other` and its children, as far as it has them.
typedef enum {
  VTC_PART_OTHER,

  // Values
  VTC_PART_FRESH, // a function, a class, a primitive or the result of an operator
  VTC_PART_NAME,
  VTC_PART_STRING, // its value
  VTC_PART_ARRAY,  // elements
  VTC_PART_OBJECT, // properties, methods and spreads
  VTC_PART_CALL,   // callee, type arguments?, arguments
  VTC_PART_SPREAD,
  VTC_PART_PROPERTY, // its key; the value or type is the last child, unless it has none
  VTC_PART_METHOD,   // its key; all after the key; its body, or in a type its items and result
  VTC_PART_BODY,     // the values of the return statements directly in it

  // Only in a full outline. There a function or a class is a value too, and `this` and `import` are names.
  VTC_PART_MEMBER,   // its key, unless that is computed; object, key?
  VTC_PART_ASSIGNED, // the target, whose value is the next part
  VTC_PART_RETURN,
  VTC_PART_DECORATOR, // its last name; its arguments
  VTC_PART_BASE,

  // Statements
  VTC_PART_STATEMENT,   // the expressions in it
  VTC_PART_IMPORT,      // the module; specifiers
  VTC_PART_EXPORT_LIST, // the module, if any; specifiers
  VTC_PART_EXPORT_ALL,  // the module
  VTC_PART_SPECIFIER,   // the name that it gives; the name that it takes
  VTC_PART_EXPORT,      // its keywords as `other`; the declaration or value
  VTC_PART_VARIABLES,   // declarators
  VTC_PART_DECLARATOR,  // target, value?
  VTC_PART_TARGET,      // bindings, among other parts
  VTC_PART_BINDING,
  VTC_PART_FUNCTION,
  VTC_PART_CLASS,     // its keyword as `other`
  VTC_PART_ENUM,      // properties
  VTC_PART_NAMESPACE, // statements
  VTC_PART_INTERFACE, // type parameters?, bases, members
  VTC_PART_ALIAS,     // type parameters?, type
  VTC_PART_IMPORT_ALIAS,

  // Types. A literal is a string, a number or a reference. The `other` of an operand is the white space and
  // the comments before it.
  VTC_PART_REFERENCE, // its first name, or the module of import(); further names, type arguments?
  VTC_PART_TYPE_ARGUMENTS,
  VTC_PART_TYPE_PARAMETERS, // a property for each, with its default
  VTC_PART_NUMBER,
  VTC_PART_TEMPLATE, // strings and types in turn
  VTC_PART_UNION,
  VTC_PART_INTERSECTION,
  VTC_PART_CONDITIONAL, // (subject, bound, result)+, the last result
  VTC_PART_PARENTHESES, // one item
  VTC_PART_ARRAY_OF,
  VTC_PART_TUPLE,   // items
  VTC_PART_ITEM,    // its type is the last child
  VTC_PART_INDEXED, // object, index
  VTC_PART_KEYOF,
  VTC_PART_READONLY,
  VTC_PART_SIGNATURE, // items, result?
  VTC_PART_CONSTRUCTOR,
  VTC_PART_MEMBERS, // properties, methods, signatures and mappings
  VTC_PART_MAPPING, // its parameter; keys, new key?, type?
} vtc_part_kind;

typedef enum {
  VTC_PART_IS_COMPUTED = 1 << 0,
  VTC_PART_IS_QUOTED = 1 << 1,
  VTC_PART_IS_NUMERIC = 1 << 2,
  VTC_PART_IS_ASYNC = 1 << 3,
  VTC_PART_IS_GENERATOR = 1 << 4,
  VTC_PART_IS_ACCESSOR = 1 << 5,
  VTC_PART_IS_OPTIONAL = 1 << 6,
  VTC_PART_IS_REQUIRED = 1 << 7, // by "-?"
  VTC_PART_IS_REST = 1 << 8,
  VTC_PART_IS_CONST = 1 << 9,
  VTC_PART_IS_PATTERN = 1 << 10,
  VTC_PART_IS_DEFAULT = 1 << 11,
  VTC_PART_IS_NAMESPACE = 1 << 12,
  VTC_PART_IS_TYPE_ONLY = 1 << 13, // also what is only declared, and a function without a body
  VTC_PART_IS_IMPORTED = 1 << 14,
  VTC_PART_IS_DERIVED = 1 << 15,
  VTC_PART_IS_DECORATED = 1 << 16,
  VTC_PART_HAS_TYPE = 1 << 17,
  VTC_PART_HAS_NEW_KEY = 1 << 18,
  VTC_PART_HAS_EFFECT = 1 << 19, // a statement that calls, constructs or assigns as it runs
  VTC_PART_IS_STATIC = 1 << 20,
} vtc_part_flag;

typedef struct vtc_part {
  vtc_part_kind kind;
  uint32_t flags;
  vtc_str text, name, other;
  struct vtc_part *first, *last, *next;
} vtc_part;

// NOLINTNEXTLINE(bugprone-macro-parentheses): `part` is the name of a variable
#define VTC_EACH_PART(part, parent) for (const vtc_part *part = (parent)->first; part; part = part->next)

static inline bool vtc_part_is(const vtc_part *part, vtc_part_kind kind) {
  return part && part->kind == kind;
}

static inline bool vtc_part_has(const vtc_part *part, uint32_t flags) {
  return (part->flags & flags) != 0;
}

// Whether an expression makes its value on the spot.
static inline bool vtc_is_fresh(const vtc_part *value) {
  return value->kind == VTC_PART_FRESH || value->kind == VTC_PART_STRING || value->kind == VTC_PART_ARRAY ||
         value->kind == VTC_PART_OBJECT;
}

// Whether a property or a method is keyed by a name without quotes.
static inline bool vtc_has_bare_key(const vtc_part *member) {
  return (member->kind == VTC_PART_PROPERTY || member->kind == VTC_PART_METHOD) &&
         !vtc_part_has(member, VTC_PART_IS_COMPUTED | VTC_PART_IS_QUOTED | VTC_PART_IS_NUMERIC);
}

static inline bool vtc_is_call_of(const vtc_part *value, vtc_str callee) {
  return vtc_part_is(value, VTC_PART_CALL) && vtc_part_is(value->first, VTC_PART_NAME) &&
         vtc_equal(value->first->name, callee);
}

// NULL if the call has none.
static inline const vtc_part *vtc_first_argument(const vtc_part *call) {
  const vtc_part *second = call->first->next;
  return vtc_part_is(second, VTC_PART_TYPE_ARGUMENTS) ? second->next : second;
}

// The declaration that an export holds, or else the statement itself.
static inline const vtc_part *vtc_without_export(const vtc_part *statement) {
  return statement->kind == VTC_PART_EXPORT && statement->first ? statement->first : statement;
}

typedef struct {
  vtc_str code;           // without a shebang
  vtc_str before_shebang; // white space, which keeps the code on its lines
  const vtc_part *root;   // its children are the statements
  vtc_str first_await;    // at the top level; undefined if there is none
  const vtc_dict *names;  // the variables of the module
  vtc_loading loading;
  vtc_str error, error_place;
  bool is_partial; // a part may end too early
} vtc_outline;

// `dialect` is a set of vtc_dialect.
vtc_outline vtc_outline_module(vtc_context *c, vtc_str code, uint32_t dialect);
vtc_outline vtc_outline_in_full(vtc_context *c, vtc_str code, uint32_t dialect);

// Takes a part of `code` further, over the white space and comments after it and then over `mark`, if that
// comes next.
vtc_str vtc_with_next(vtc_context *c, vtc_str code, vtc_str part, uint16_t mark);

// For a module in a syntax that the parser does not know. Only the heads of its exports are outlined.
vtc_outline vtc_outline_exports(vtc_context *c, vtc_str code);

#endif
