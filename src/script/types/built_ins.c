// The types that TypeScript itself provides.
#include "base/chars.h"
#include "script/types/reader.h"

vtc_type *ts_keyword(vtc_types *types, vtc_str name) {
  static const struct {
    vtc_str name;
    vtc_type_kind kind;
  } KEYWORDS[] = {{VTC_LITERAL("string"), VTC_TYPE_STRING},
                  {VTC_LITERAL("number"), VTC_TYPE_NUMBER},
                  {VTC_LITERAL("symbol"), VTC_TYPE_SYMBOL},
                  {VTC_LITERAL("true"), VTC_TYPE_TRUE},
                  {VTC_LITERAL("false"), VTC_TYPE_FALSE},
                  {VTC_LITERAL("null"), VTC_TYPE_NULL},
                  {VTC_LITERAL("undefined"), VTC_TYPE_UNDEFINED},
                  {VTC_LITERAL("void"), VTC_TYPE_UNDEFINED},
                  {VTC_LITERAL("any"), VTC_TYPE_ANY},
                  {VTC_LITERAL("unknown"), VTC_TYPE_ANY}};
  for (uint32_t i = 0; i < VTC_COUNT(KEYWORDS); i++) {
    if (vtc_equal(name, KEYWORDS[i].name)) return &types->plain[KEYWORDS[i].kind];
  }
  if (VTC_IS(name, "boolean"))
    return ts_either(types, &types->plain[VTC_TYPE_TRUE], &types->plain[VTC_TYPE_FALSE]);
  if (VTC_IS(name, "never")) return ts_union(types, &(vtc_dict){0});
  if (VTC_IS(name, "bigint")) return &types->instances[VTC_UNCHECKED];
  return VTC_IS(name, "object") ? ts_new_object(types) : NULL;
}

// Those from PICK on take two arguments.
typedef enum {
  ARRAY,
  READONLY_ARRAY,
  READONLY,
  NO_INFER,
  PARTIAL,
  REQUIRED,
  NON_NULLABLE,
  UPPERCASE,
  LOWERCASE,
  CAPITALIZE,
  UNCAPITALIZE,
  PICK,
  OMIT,
  EXCLUDE,
  EXTRACT,
  RECORD,
  NO_UTILITY
} utility;

static utility utility_named(vtc_str name) {
  static const vtc_str NAMES[NO_UTILITY] = {
      VTC_LITERAL("Array"),       VTC_LITERAL("ReadonlyArray"), VTC_LITERAL("Readonly"),
      VTC_LITERAL("NoInfer"),     VTC_LITERAL("Partial"),       VTC_LITERAL("Required"),
      VTC_LITERAL("NonNullable"), VTC_LITERAL("Uppercase"),     VTC_LITERAL("Lowercase"),
      VTC_LITERAL("Capitalize"),  VTC_LITERAL("Uncapitalize"),  VTC_LITERAL("Pick"),
      VTC_LITERAL("Omit"),        VTC_LITERAL("Exclude"),       VTC_LITERAL("Extract"),
      VTC_LITERAL("Record")};
  utility found = ARRAY;
  while (found < NO_UTILITY && !vtc_equal(name, NAMES[found])) found++;
  return found;
}

static vtc_type *with_optional(vtc_types *types, vtc_type *source, bool is_optional) {
  if (ts_survives_mapping(types, source)) return source;
  const vtc_members *members = vtc_members_of(types, source);
  vtc_type *object = ts_new_object(types);
  object->members->fault = members->fault;
  ts_add_index_signatures(object->members, members);
  for (uint32_t i = 0; i < members->by_name.entries.count && !types->limit; i++) {
    vtc_member member = *vtc_member_at(members, i);
    member.is_optional = is_optional;
    ts_set_member(types, object->members, member);
  }
  return object;
}

static vtc_type *with_keys(vtc_types *types, vtc_type *source, vtc_type *keys, bool picks) {
  const vtc_members *members = vtc_members_of(types, source);
  vtc_type *object = ts_new_object(types);
  vtc_members named = {0};
  ts_set_members(types, &named, keys, (vtc_member){0});
  object->members->fault = members->fault ? members->fault : named.fault;
  if (!picks) ts_add_index_signatures(object->members, members);
  for (uint32_t i = 0; i < members->by_name.entries.count && ts_spend(types, vtc_member_at(members, i)->name);
       i++) {
    const vtc_member *member = vtc_member_at(members, i);
    if ((ts_find_member(&named, member->name) != NULL) == picks)
      ts_set_member(types, object->members, *member);
  }
  return object;
}

static vtc_type *filtered(vtc_types *types, vtc_type *source, vtc_type *bound, ts_verdict kept,
                          const vtc_part *reference) {
  vtc_dict options = {0};
  for (uint32_t i = 0; i < vtc_option_count(source); i++) {
    vtc_type *option = vtc_option_at(source, i);
    ts_verdict verdict = ts_extends(types, option, bound);
    if (verdict == TS_UNDECIDED)
      return option->kind == VTC_TYPE_UNRESOLVED ? option : ts_needs_checker(types, reference);
    if (verdict == kept) ts_add_options(types, &options, option);
  }
  return ts_union(types, &options);
}

static vtc_type *without_nullish(vtc_types *types, vtc_type *source) {
  vtc_dict options = {0};
  for (uint32_t i = 0; i < vtc_option_count(source) && !types->limit; i++) {
    if (!ts_is_nullish(vtc_option_at(source, i))) ts_add_options(types, &options, vtc_option_at(source, i));
  }
  return ts_union(types, &options);
}

// The case of letters beyond ASCII is not known here.
static vtc_type *recased(vtc_types *types, vtc_str text, utility change, const vtc_part *reference) {
  uint16_t *units = vtc_alloc(types->context, ((size_t)text.length + 1) * sizeof *units);
  for (uint32_t i = 0; i < text.length; i++) {
    units[i] = text.units[i];
    if (i > 0 && change >= CAPITALIZE) continue;
    if (units[i] >= 128) return ts_needs_checker(types, reference);
    units[i] = (change == UPPERCASE || change == CAPITALIZE ? vtc_ascii_upper : vtc_ascii_lower)(units[i]);
  }
  return ts_literal(types, VTC_TYPE_STRING_LITERAL, (vtc_str){units, text.length});
}

static vtc_type *with_case(vtc_types *types, vtc_type *source, utility change, const vtc_part *reference) {
  vtc_dict options = {0};
  for (uint32_t i = 0; i < vtc_option_count(source) && ts_spend(types, vtc_option_at(source, i)->text); i++) {
    vtc_type *option = vtc_option_at(source, i);
    ts_add_options(types, &options,
                   vtc_is_literal_type(option) ? recased(types, option->text, change, reference) : option);
  }
  return ts_union(types, &options);
}

static vtc_type *record_of(vtc_types *types, vtc_type *keys, vtc_lazy_type value) {
  vtc_type *object = ts_new_object(types);
  ts_set_members(types, object->members, keys, (vtc_member){.type = ts_lazy(types, value)});
  return object;
}

static vtc_type *apply(vtc_types *types, utility name, const vtc_part *reference, vtc_type_scope *scope) {
  const vtc_part *first = reference->last->first, *second = first->next;
  if (name <= READONLY_ARRAY)
    return ts_new(types,
                  (vtc_type){.kind = VTC_TYPE_ARRAY,
                             .written = ts_lazy(types, (vtc_lazy_type){.part = first, .scope = scope})});
  if (name >= PICK && !second) return ts_needs_checker(types, reference);
  vtc_type *source = vtc_evaluate_type(types, first, scope);
  switch (name) {
    case READONLY:
    case NO_INFER: return source;
    case PARTIAL:
    case REQUIRED: return with_optional(types, source, name == PARTIAL);
    case NON_NULLABLE: return without_nullish(types, source);
    case PICK:
    case OMIT: return with_keys(types, source, vtc_evaluate_type(types, second, scope), name == PICK);
    case EXCLUDE:
    case EXTRACT:
      return filtered(types, source, vtc_evaluate_type(types, second, scope),
                      name == EXTRACT ? TS_YES : TS_NO, reference);
    case RECORD: return record_of(types, source, (vtc_lazy_type){.part = second, .scope = scope});
    default: return with_case(types, source, name, reference);
  }
}

vtc_type *ts_built_in(vtc_types *types, const vtc_part *reference, vtc_type_scope *scope) {
  vtc_str name = reference->name;
  utility found = reference->last ? utility_named(name) : NO_UTILITY;
  if (found != NO_UTILITY) return apply(types, found, reference, scope);
  if (VTC_IS(name, "ReadonlyMap") || VTC_IS(name, "ReadonlySet"))
    name = vtc_from(name, VTC_STR("Readonly").length);
  for (vtc_constructor each = VTC_NEW_OBJECT; each < VTC_CONSTRUCTOR_COUNT; each++) {
    if (vtc_equal(name, vtc_constructor_name(each))) return &types->instances[each];
  }
  if (VTC_IS(name, "InstanceType")) return &types->instances[VTC_NEW_OBJECT];
  if (VTC_IS(name, "Parameters") || VTC_IS(name, "ConstructorParameters"))
    return &types->instances[VTC_NEW_ARRAY];
  return VTC_IS(name, "ReturnType") || VTC_IS(name, "Awaited") ? ts_needs_checker(types, reference) : NULL;
}
