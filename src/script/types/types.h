// Reads TypeScript's types as far as that needs no checker: their members, their literals and their
// constructors. Only what is asked for is evaluated, once, and a module is read only when a name leads there.
// What cannot be read is a value too, since it matters only if the answer depends on it.
#ifndef VTC_SCRIPT_TYPES_TYPES_H
#define VTC_SCRIPT_TYPES_TYPES_H

#include "base/arena.h"
#include "js/outline.h"
#include "script/types/constructors.h"

typedef struct vtc_types vtc_types;
typedef struct vtc_type vtc_type;
typedef struct vtc_type_scope vtc_type_scope;

typedef enum {
  VTC_TYPE_UNRESOLVED,
  VTC_TYPE_ANY,
  // Primitives. Two that are the same are one object.
  VTC_TYPE_NULL,
  VTC_TYPE_UNDEFINED,
  VTC_TYPE_TRUE,
  VTC_TYPE_FALSE,
  VTC_TYPE_SYMBOL,
  VTC_TYPE_STRING,
  VTC_TYPE_NUMBER,
  VTC_TYPE_STRING_LITERAL,
  VTC_TYPE_NUMBER_LITERAL,
  // Others
  VTC_TYPE_UNION, // flat; without options it is `never`
  VTC_TYPE_INTERSECTION,
  VTC_TYPE_ARRAY,
  VTC_TYPE_WRITTEN,   // a tuple, a function type or members, as `written` has them
  VTC_TYPE_INTERFACE, // with its arguments as operands
  VTC_TYPE_MADE,      // members that a mapping or a utility has made
  VTC_TYPE_INSTANCE,  // its members are not known
} vtc_type_kind;

// A type that is evaluated when it is needed: one as it is written, or two others combined.
typedef struct vtc_lazy_type {
  const vtc_part *part;
  vtc_type_scope *scope;
  struct vtc_lazy_type *left, *right;
  vtc_type *value;
  bool unites, is_busy;
} vtc_lazy_type;

typedef struct {
  vtc_str name;
  vtc_lazy_type *type;
  bool is_optional;
  bool is_numeric; // its key is a number
} vtc_member;

typedef struct {
  vtc_dict by_name;                     // to a vtc_member
  vtc_dict signatures;                  // its values are each a vtc_lazy_type
  vtc_lazy_type *at_string, *at_number; // the values of its index signatures
  vtc_type *fault;                      // why they cannot all be listed
} vtc_members;

struct vtc_type {
  vtc_type_kind kind;
  vtc_constructor constructor; // of an instance
  vtc_str text;                // a literal's value, or why the type is unresolved
  vtc_str place;               // of what is unresolved
  vtc_vector operands;         // of vtc_type *
  vtc_lazy_type *written;      // for an array, its element
  struct vtc_symbol *symbol;
  vtc_members *members;           // once they are known
  vtc_constructors *constructors; // likewise
  bool is_busy;
};

// The two scripts share one scope. `second` may be NULL.
vtc_types *vtc_open_types(vtc_context *c, const vtc_part *first, const vtc_part *second);

// Of a type that is written at the top of the scripts.
vtc_type *vtc_read_type(vtc_types *types, const vtc_part *part);

vtc_type *vtc_evaluate_type(vtc_types *types, const vtc_part *part, vtc_type_scope *scope);
vtc_type *vtc_force_type(vtc_types *types, vtc_lazy_type *lazy);
const vtc_members *vtc_members_of(vtc_types *types, vtc_type *type);

// Never empty. Where other values are right too, it keeps only what changes how Vue treats a prop.
vtc_constructors vtc_constructors_of(vtc_types *types, vtc_type *type);

// NULL unless a limit has cut some answer short.
const vtc_type *vtc_passed_limit(const vtc_types *types);

// The start of a type's text, for a message.
vtc_str vtc_quote_type(vtc_context *c, vtc_str text);

static inline const vtc_member *vtc_member_at(const vtc_members *members, uint32_t index) {
  return VTC_ITEMS(members->by_name.entries, vtc_entry)[index].value.pointer;
}

// A type that is no union is its own one option.
static inline uint32_t vtc_option_count(const vtc_type *type) {
  return type->kind == VTC_TYPE_UNION ? type->operands.count : 1;
}

static inline vtc_type *vtc_option_at(vtc_type *type, uint32_t index) {
  return type->kind == VTC_TYPE_UNION ? VTC_ITEMS(type->operands, vtc_type *)[index] : type;
}

static inline bool vtc_is_literal_type(const vtc_type *type) {
  return type->kind == VTC_TYPE_STRING_LITERAL || type->kind == VTC_TYPE_NUMBER_LITERAL;
}

#endif
