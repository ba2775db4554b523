// From a type as it is written to its value.
#include "base/scan.h"
#include "script/types/reader.h"

static vtc_type *union_of(vtc_types *types, const vtc_part *part, vtc_type_scope *scope) {
  vtc_dict options = {0};
  for (const vtc_part *option = part->first; option && !types->limit; option = option->next)
    ts_add_options(types, &options, vtc_evaluate_type(types, option, scope));
  return ts_union(types, &options);
}

static vtc_type *intersection_of(vtc_types *types, const vtc_part *part, vtc_type_scope *scope) {
  vtc_vector operands = {0};
  for (const vtc_part *operand = part->first; operand && !types->limit; operand = operand->next) {
    vtc_type *value = vtc_evaluate_type(types, operand, scope);
    VTC_PUSH(types->context, operands, vtc_type *) = value;
  }
  return ts_intersection(types, operands);
}

static vtc_type *deferred(vtc_types *types, vtc_type_kind kind, const vtc_part *part, vtc_type_scope *scope) {
  return ts_new(types, (vtc_type){.kind = kind,
                                  .written = ts_lazy(types, (vtc_lazy_type){.part = part, .scope = scope})});
}

static vtc_type *value_of(vtc_types *types, const vtc_part *part, vtc_type_scope *scope) {
  switch (part->kind) {
    case VTC_PART_REFERENCE: return ts_reference(types, part, scope);
    case VTC_PART_STRING: return ts_literal(types, VTC_TYPE_STRING_LITERAL, part->name);
    case VTC_PART_NUMBER: return ts_literal(types, VTC_TYPE_NUMBER_LITERAL, part->text);
    case VTC_PART_TEMPLATE: return ts_template(types, part, scope);
    case VTC_PART_UNION: return union_of(types, part, scope);
    case VTC_PART_INTERSECTION: return intersection_of(types, part, scope);
    case VTC_PART_CONDITIONAL: return ts_conditional(types, part, scope);
    case VTC_PART_INDEXED: return ts_indexed(types, part, scope);
    case VTC_PART_KEYOF: return ts_keys_of(types, vtc_evaluate_type(types, part->last, scope));
    case VTC_PART_PARENTHESES:
    case VTC_PART_ITEM:
    case VTC_PART_READONLY:
      return part->last ? vtc_evaluate_type(types, part->last, scope) : ts_needs_checker(types, part);
    case VTC_PART_ARRAY_OF: return deferred(types, VTC_TYPE_ARRAY, part->last, scope);
    case VTC_PART_CONSTRUCTOR: return &types->instances[VTC_NEW_FUNCTION];
    case VTC_PART_MEMBERS:
      if (vtc_part_is(part->first, VTC_PART_MAPPING)) return ts_mapped(types, part->first, scope);
      return deferred(types, VTC_TYPE_WRITTEN, part, scope);
    case VTC_PART_TUPLE:
    case VTC_PART_SIGNATURE: return deferred(types, VTC_TYPE_WRITTEN, part, scope);
    default: return ts_needs_checker(types, part);
  }
}

static bool is_ignored(vtc_types *types, const vtc_part *part) {
  enum { USUAL_COMMENT = 256 };
  vtc_str comments = part->other;
  if (!comments.length || (comments.length > USUAL_COMMENT && !ts_spend(types, comments))) return false;
  return vtc_find_text(comments, 0, VTC_STR("@vue-ignore")) < comments.length;
}

// It has no members, and any value may be of it.
static vtc_type *ignored_type(vtc_types *types) {
  vtc_type *type = ts_new_object(types);
  type->constructors = VTC_NEW(types->context, vtc_constructors);
  vtc_add_constructor(type->constructors, VTC_UNCHECKED);
  type->constructors->is_open = true;
  return type;
}

vtc_type *vtc_evaluate_type(vtc_types *types, const vtc_part *part, vtc_type_scope *scope) {
  if (!ts_descend(types)) return types->limit;
  vtc_type *type = is_ignored(types, part) ? ignored_type(types) : value_of(types, part, scope);
  ts_ascend(types);
  return type;
}

vtc_type *vtc_read_type(vtc_types *types, const vtc_part *part) {
  return vtc_evaluate_type(types, part, types->top);
}

static vtc_type *combined(vtc_types *types, const vtc_lazy_type *lazy) {
  if (!ts_descend(types)) return types->limit;
  vtc_type *both[] = {vtc_force_type(types, lazy->left), NULL};
  both[1] = vtc_force_type(types, lazy->right);
  ts_ascend(types);
  return lazy->unites ? ts_either(types, both[0], both[1])
                      : ts_intersection(types, (vtc_vector){.items = (void *)both, .count = VTC_COUNT(both)});
}

vtc_type *vtc_force_type(vtc_types *types, vtc_lazy_type *lazy) {
  if (lazy->value) return lazy->value;
  if (!lazy->part) return lazy->value = combined(types, lazy);
  if (lazy->is_busy)
    return TS_UNRESOLVED(types, VTC_TYPE_CIRCULAR, lazy->part->text,
                         vtc_quote_type(types->context, lazy->part->text));
  lazy->is_busy = true;
  return lazy->value = vtc_evaluate_type(types, lazy->part, lazy->scope);
}
