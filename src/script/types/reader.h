// What the files of the type reader share.
#ifndef VTC_SCRIPT_TYPES_READER_H
#define VTC_SCRIPT_TYPES_READER_H

#include "script/state/messages.h"
#include "script/types/types.h"

// A module, a namespace, or the parameters of a type.
struct vtc_type_scope {
  vtc_type_scope *outer;
  struct ts_module *module;
  vtc_dict declared; // to a vtc_symbol
  vtc_dict exported; // likewise
};

typedef struct vtc_symbol {
  vtc_str name;
  vtc_type_scope *home;
  vtc_vector declarations;  // of const vtc_part *, since interfaces and namespaces merge
  vtc_str module, imported; // for an import or a re-export. Without a module, it is another name in `home`
  vtc_type *type;           // of a parameter, or of what was not found
  vtc_type_scope *inner;    // of a namespace
  vtc_dict instances;       // by their arguments; NULL while one is being evaluated
  bool is_busy;
} vtc_symbol;

struct vtc_types {
  vtc_context *context;
  vtc_type_scope *top;
  vtc_dict modules; // by path
  vtc_dict strings, numbers, unions;
  vtc_type plain[VTC_TYPE_NUMBER + 1], instances[VTC_CONSTRUCTOR_COUNT];
  vtc_type *limit;
  uint32_t depth, steps;
};

static inline vtc_type *ts_operand_at(const vtc_vector *operands, uint32_t index) {
  return VTC_ITEMS(*operands, vtc_type *)[index];
}

static inline const vtc_part *ts_declaration_at(const vtc_symbol *symbol, uint32_t index) {
  return VTC_ITEMS(symbol->declarations, const vtc_part *)[index];
}

// The bases of an interface stand between its type parameters and its members.
static inline const vtc_part *ts_first_base(const vtc_part *interface) {
  return interface->first->kind == VTC_PART_TYPE_PARAMETERS ? interface->first->next : interface->first;
}

static inline bool ts_is_primitive(const vtc_type *type) {
  return type->kind >= VTC_TYPE_NULL && type->kind <= VTC_TYPE_NUMBER_LITERAL;
}

static inline bool ts_is_nullish(const vtc_type *type) {
  return type->kind == VTC_TYPE_NULL || type->kind == VTC_TYPE_UNDEFINED;
}

// reader.c. These return false once a limit is passed. Each successful ts_descend needs a ts_ascend.
bool ts_spend(vtc_types *types, vtc_str text);
bool ts_descend(vtc_types *types);
void ts_ascend(vtc_types *types);

vtc_type *ts_new(vtc_types *types, vtc_type fields);
vtc_type *ts_unresolved(vtc_types *types, vtc_script_message why, vtc_str place, const vtc_str *arguments);
#define TS_UNRESOLVED(types, why, place, ...) ts_unresolved(types, why, place, (const vtc_str[]){__VA_ARGS__})
vtc_type *ts_needs_checker(vtc_types *types, const vtc_part *part);
vtc_type *ts_literal(vtc_types *types, vtc_type_kind kind, vtc_str text);
vtc_lazy_type *ts_lazy(vtc_types *types, vtc_lazy_type fields);

// A key for a dictionary that stands for the identities of some objects.
vtc_str ts_key_of(vtc_types *types, const void *pointers, uint32_t count);

// sets.c
typedef enum { TS_NO, TS_YES, TS_UNDECIDED } ts_verdict;

// `options` is an empty dictionary at first.
void ts_add_options(vtc_types *types, vtc_dict *options, vtc_type *type);
vtc_type *ts_union(vtc_types *types, const vtc_dict *options);
vtc_type *ts_either(vtc_types *types, vtc_type *a, vtc_type *b);
vtc_type *ts_intersection(vtc_types *types, vtc_vector operands);

// Whether a type that is no union may stand for `bound`.
ts_verdict ts_extends(vtc_types *types, const vtc_type *option, vtc_type *bound);

// scopes.c. A lookup that fails gives a symbol with an unresolved type, except that ts_find gives NULL.
vtc_type_scope *ts_top_scope(vtc_types *types, const vtc_part *first, const vtc_part *second);
vtc_type_scope *ts_inner_scope(vtc_types *types, vtc_type_scope *outer);
void ts_bind(vtc_types *types, vtc_type_scope *scope, vtc_str name, vtc_type *type);
vtc_symbol *ts_find(vtc_types *types, vtc_type_scope *scope, vtc_str name);
vtc_symbol *ts_find_module(vtc_types *types, vtc_type_scope *scope, vtc_str request);
vtc_symbol *ts_open_module(vtc_types *types, struct ts_module *module);
vtc_symbol *ts_find_inside(vtc_types *types, vtc_symbol *outer, vtc_str name);

// modules.c
typedef struct ts_module {
  vtc_str path;            // empty for the component
  vtc_str request;         // the first that led here
  vtc_type *fault;         // why it cannot be read
  vtc_symbol *symbol;      // as a namespace, once it is opened
  vtc_dict requests;       // to the modules that they name
  vtc_vector names, stars; // of vtc_str: the types that it exports, and the requests of its `export *`
  bool is_listed;
  struct ts_barrel *barrel;
} ts_module;

ts_module *ts_locate_module(vtc_types *types, ts_module *importer, vtc_str request);

// NULL if it cannot be read.
const vtc_part *ts_parse_module(vtc_types *types, ts_module *module);

// The host keeps the names and the stars of a module from job to job. Returns whether it had them.
bool ts_recall_exports(vtc_types *types, ts_module *module);
void ts_note_exports(vtc_types *types, const ts_module *module);

// barrels.c. The module whose export of this name comes through an `export *`, else one that cannot be read
// and might have had it, else NULL.
ts_module *ts_find_behind_stars(vtc_types *types, ts_module *module, vtc_str name);

// references.c
vtc_type *ts_reference(vtc_types *types, const vtc_part *reference, vtc_type_scope *scope);

// The scope in which a declaration's type parameters have these values.
vtc_type_scope *ts_scope_with(vtc_types *types, const vtc_symbol *symbol, const vtc_part *declaration,
                              const vtc_vector *arguments);

// built_ins.c. These return NULL for a name that they do not know.
vtc_type *ts_keyword(vtc_types *types, vtc_str name);
vtc_type *ts_built_in(vtc_types *types, const vtc_part *reference, vtc_type_scope *scope);

// members.c
void ts_set_member(vtc_types *types, vtc_members *members, vtc_member member);

// Sets one under each literal in `keys`. `string` and `number` make index signatures.
void ts_set_members(vtc_types *types, vtc_members *members, vtc_type *keys, vtc_member member);
void ts_add_index_signatures(vtc_members *members, const vtc_members *more);
const vtc_member *ts_find_member(const vtc_members *members, vtc_str name);

// Starts a type of the kind VTC_TYPE_MADE.
vtc_type *ts_new_object(vtc_types *types);

// operators.c
vtc_type *ts_keys_of(vtc_types *types, vtc_type *type);
vtc_type *ts_indexed(vtc_types *types, const vtc_part *part, vtc_type_scope *scope);
vtc_type *ts_template(vtc_types *types, const vtc_part *part, vtc_type_scope *scope);
vtc_type *ts_conditional(vtc_types *types, const vtc_part *part, vtc_type_scope *scope);
vtc_type *ts_mapped(vtc_types *types, const vtc_part *mapping, vtc_type_scope *scope);

// Whether a mapping over its keys leaves a type what it is, and so makes no object of it.
bool ts_survives_mapping(vtc_types *types, vtc_type *type);

#endif
