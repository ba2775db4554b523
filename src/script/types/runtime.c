// The constructors that the values of a type have.
#include "script/types/reader.h"

static const vtc_constructors *constructors_of(vtc_types *types, vtc_type *type);

static bool is_only_object(const vtc_constructors *list) {
  return list->set == 1U << VTC_NEW_OBJECT && !list->is_open;
}

static bool is_callable(vtc_types *types, const vtc_part *body) {
  for (const vtc_part *member = body->first; member && ts_spend(types, VTC_UNDEFINED);
       member = member->next) {
    if (member->kind == VTC_PART_SIGNATURE || member->kind == VTC_PART_CONSTRUCTOR) return true;
  }
  return false;
}

// Returns false if `type` is no more than an object, and so does not tell what a value of it is.
static bool adopt(vtc_types *types, vtc_constructors *list, vtc_type *type) {
  const vtc_constructors *found = constructors_of(types, type);
  if (is_only_object(found)) return false;
  vtc_add_constructors(list, found);
  return true;
}

// Without reading its members, which could lead to modules that nothing else needs.
static void add_interface(vtc_types *types, vtc_constructors *list, const vtc_type *type) {
  for (uint32_t i = 0; i < type->symbol->declarations.count && ts_spend(types, VTC_UNDEFINED); i++) {
    const vtc_part *declaration = ts_declaration_at(type->symbol, i);
    if (declaration->kind != VTC_PART_INTERFACE) continue;
    if (is_callable(types, declaration->last)) {
      vtc_add_constructor(list, VTC_NEW_FUNCTION);
      return;
    }
    vtc_type_scope *scope = ts_scope_with(types, type->symbol, declaration, &type->operands);
    for (const vtc_part *base = ts_first_base(declaration); base != declaration->last; base = base->next) {
      if (adopt(types, list, vtc_evaluate_type(types, base, scope))) return;
    }
  }
  vtc_add_constructor(list, VTC_NEW_OBJECT);
}

static void add_intersection(vtc_types *types, vtc_constructors *list, const vtc_type *type) {
  for (uint32_t i = 0; i < type->operands.count; i++) {
    if (adopt(types, list, ts_operand_at(&type->operands, i))) return;
  }
  vtc_add_constructor(list, VTC_NEW_OBJECT);
}

static vtc_constructor constructor_of_written(vtc_types *types, const vtc_part *part) {
  if (part->kind == VTC_PART_TUPLE) return VTC_NEW_ARRAY;
  return part->kind == VTC_PART_SIGNATURE || is_callable(types, part) ? VTC_NEW_FUNCTION : VTC_NEW_OBJECT;
}

static vtc_constructor constructor_of(vtc_types *types, const vtc_type *type) {
  switch (type->kind) {
    case VTC_TYPE_TRUE:
    case VTC_TYPE_FALSE: return VTC_NEW_BOOLEAN;
    case VTC_TYPE_SYMBOL: return VTC_NEW_SYMBOL;
    case VTC_TYPE_STRING:
    case VTC_TYPE_STRING_LITERAL: return VTC_NEW_STRING;
    case VTC_TYPE_NUMBER:
    case VTC_TYPE_NUMBER_LITERAL: return VTC_NEW_NUMBER;
    case VTC_TYPE_ARRAY: return VTC_NEW_ARRAY;
    case VTC_TYPE_WRITTEN: return constructor_of_written(types, type->written->part);
    case VTC_TYPE_MADE: return VTC_NEW_OBJECT;
    case VTC_TYPE_INSTANCE: return type->constructor;
    default: return VTC_UNCHECKED;
  }
}

// A circle meets its own list, which is still empty.
static const vtc_constructors *constructors_of(vtc_types *types, vtc_type *type) {
  if (type->constructors) return type->constructors;
  vtc_constructors *list = type->constructors = VTC_NEW(types->context, vtc_constructors);
  if (!ts_descend(types)) return list;
  if (type->kind == VTC_TYPE_UNION) {
    for (uint32_t i = 0; i < type->operands.count; i++)
      vtc_add_constructors(list, constructors_of(types, vtc_option_at(type, i)));
  } else if (type->kind == VTC_TYPE_INTERSECTION) {
    add_intersection(types, list, type);
  } else if (type->kind == VTC_TYPE_INTERFACE) {
    add_interface(types, list, type);
  } else {
    vtc_add_constructor(list, constructor_of(types, type));
    list->is_open = list->items[0] == VTC_UNCHECKED && !ts_is_nullish(type);
  }
  ts_ascend(types);
  return list;
}

vtc_constructors vtc_constructors_of(vtc_types *types, vtc_type *type) {
  vtc_constructors list = *constructors_of(types, type);
  bool is_telling =
      vtc_has_constructor(&list, VTC_NEW_BOOLEAN) || vtc_has_constructor(&list, VTC_NEW_FUNCTION);
  if (list.is_open && !is_telling) list = (vtc_constructors){0};
  if (list.count == 0) vtc_add_constructor(&list, VTC_UNCHECKED);
  return list;
}
