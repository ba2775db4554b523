#include "script/setup/macro_types.h"

#include "base/arena.h"

static bool is_simple_reference(const vtc_part *type) {
  return type->kind == VTC_PART_REFERENCE && !vtc_part_has(type, VTC_PART_IS_IMPORTED) &&
         !vtc_part_is(type->first, VTC_PART_NAME);
}

static bool is_body(const vtc_part *type, bool allows_function) {
  return type->kind == VTC_PART_MEMBERS ? !vtc_part_is(type->first, VTC_PART_MAPPING)
                                        : allows_function && type->kind == VTC_PART_SIGNATURE;
}

static const vtc_part *find_body(const vtc_part *root, vtc_str name, bool allows_function) {
  VTC_EACH_PART(statement, root) {
    const vtc_part *declaration = vtc_without_export(statement);
    bool is_type = declaration->kind == VTC_PART_INTERFACE || declaration->kind == VTC_PART_ALIAS;
    if (is_type && vtc_equal(declaration->name, name) && is_body(declaration->last, allows_function))
      return declaration->last;
  }
  return NULL;
}

const vtc_part *vtc_body_as_vue(const vtc_setup *s, const vtc_part *type, bool allows_function) {
  if (!is_simple_reference(type)) return is_body(type, allows_function) ? type : NULL;
  const vtc_part *body = find_body(s->setup.root, type->name, allows_function);
  return body || !s->plain.root ? body : find_body(s->plain.root, type->name, allows_function);
}

static vtc_constructor constructor_of_name(vtc_str name) {
  static const vtc_str KEYWORDS[] = {[VTC_NEW_STRING] = VTC_LITERAL("string"),
                                     [VTC_NEW_NUMBER] = VTC_LITERAL("number"),
                                     [VTC_NEW_BOOLEAN] = VTC_LITERAL("boolean"),
                                     [VTC_NEW_SYMBOL] = VTC_LITERAL("symbol")};
  static const vtc_str OBJECTS[] = {
      VTC_LITERAL("object"),   VTC_LITERAL("Record"),      VTC_LITERAL("Partial"), VTC_LITERAL("Readonly"),
      VTC_LITERAL("Pick"),     VTC_LITERAL("Omit"),        VTC_LITERAL("Exclude"), VTC_LITERAL("Extract"),
      VTC_LITERAL("Required"), VTC_LITERAL("InstanceType")};
  if (VTC_IS(name, "true") || VTC_IS(name, "false")) return VTC_NEW_BOOLEAN;
  for (vtc_constructor each = VTC_NEW_STRING; each <= VTC_NEW_PROMISE; each++) {
    if (vtc_equal(name, each < VTC_COUNT(KEYWORDS) ? KEYWORDS[each] : vtc_constructor_name(each)))
      return each;
  }
  for (uint32_t i = 0; i < VTC_COUNT(OBJECTS); i++) {
    if (vtc_equal(name, OBJECTS[i])) return VTC_NEW_OBJECT;
  }
  return VTC_UNCHECKED;
}

static vtc_constructor constructor_of(const vtc_part *type) {
  switch (type->kind) {
    case VTC_PART_STRING: return VTC_NEW_STRING;
    case VTC_PART_NUMBER: return vtc_at(type->text, 0) == '-' ? VTC_UNCHECKED : VTC_NEW_NUMBER;
    case VTC_PART_MEMBERS: return is_body(type, false) ? VTC_NEW_OBJECT : VTC_UNCHECKED;
    case VTC_PART_INTERSECTION: return VTC_NEW_OBJECT;
    case VTC_PART_SIGNATURE: return VTC_NEW_FUNCTION;
    case VTC_PART_ARRAY_OF:
    case VTC_PART_TUPLE: return VTC_NEW_ARRAY;
    default: return is_simple_reference(type) ? constructor_of_name(type->name) : VTC_UNCHECKED;
  }
}

// The parser has walked the same nesting, in larger frames.
static void add_constructors(vtc_constructors *list, const vtc_dict *declared, const vtc_part *type) {
  while (type->kind == VTC_PART_PARENTHESES) type = type->first->last;
  const vtc_entry *known = is_simple_reference(type) ? vtc_dict_find(declared, type->name) : NULL;
  if (known) {
    vtc_add_constructors(list, known->value.pointer);
  } else if (type->kind == VTC_PART_UNION) {
    VTC_EACH_PART(option, type) add_constructors(list, declared, option);
  } else {
    vtc_add_constructor(list, constructor_of(type));
  }
}

vtc_constructors vtc_constructors_as_vue(const vtc_dict *declared, const vtc_part *type) {
  vtc_constructors list = {0};
  add_constructors(&list, declared, type);
  return list;
}

vtc_dict vtc_declared_as_vue(const vtc_setup *s) {
  vtc_dict declared = {0};
  VTC_EACH_PART(statement, s->setup.root) {
    const vtc_part *declaration = vtc_without_export(statement);
    if (declaration->kind != VTC_PART_INTERFACE && declaration->kind != VTC_PART_ALIAS) continue;
    vtc_constructors *list = vtc_alloc(s->context, sizeof *list);
    *list = vtc_constructors_as_vue(&declared, declaration->last);
    vtc_dict_enter(s->context, &declared, declaration->name)->value.pointer = list;
  }
  return declared;
}

vtc_types *vtc_types_of(vtc_setup *s) {
  if (!s->types) s->types = vtc_open_types(s->context, s->setup.root, s->plain.root);
  return s->types;
}

void vtc_refuse_type(vtc_setup *s, vtc_str macro, const vtc_part *type, const vtc_type *unresolved) {
  vtc_str place = vtc_lies_in(unresolved->place, s->context->given) ? unresolved->place : type->text;
  VTC_REFUSE(s->script, VTC_SCRIPT_UNREADABLE_TYPE, place, macro, vtc_quote_type(s->context, type->text),
             unresolved->text);
}
