// Unions, intersections, and which primitives belong to a type.
#include "script/types/reader.h"

void ts_add_options(vtc_types *types, vtc_dict *options, vtc_type *type) {
  for (uint32_t i = 0; i < vtc_option_count(type) && ts_spend(types, VTC_UNDEFINED); i++) {
    vtc_type *option = vtc_option_at(type, i);
    vtc_dict_enter(types->context, options, ts_key_of(types, (const void *)&option, 1))->value.pointer =
        option;
  }
}

// Equal unions are one object, so that a generic type is evaluated once for them.
vtc_type *ts_union(vtc_types *types, const vtc_dict *options) {
  if (types->limit) return types->limit;
  const vtc_entry *entries = options->entries.items;
  if (options->entries.count == 1) return entries[0].value.pointer;
  vtc_vector operands = {0};
  for (uint32_t i = 0; i < options->entries.count; i++)
    VTC_PUSH(types->context, operands, vtc_type *) = entries[i].value.pointer;
  vtc_entry *known =
      vtc_dict_enter(types->context, &types->unions, ts_key_of(types, operands.items, operands.count));
  if (!known->value.pointer)
    known->value.pointer = ts_new(types, (vtc_type){.kind = VTC_TYPE_UNION, .operands = operands});
  return known->value.pointer;
}

vtc_type *ts_either(vtc_types *types, vtc_type *a, vtc_type *b) {
  vtc_dict options = {0};
  ts_add_options(types, &options, a);
  ts_add_options(types, &options, b);
  return ts_union(types, &options);
}

static bool is_object(const vtc_type *type) {
  return type->kind > VTC_TYPE_INTERSECTION;
}

static ts_verdict extends_option(const vtc_type *option, const vtc_type *bound) {
  if (option == bound || bound->kind == VTC_TYPE_ANY) return TS_YES;
  if (option->kind == VTC_TYPE_STRING_LITERAL && bound->kind == VTC_TYPE_STRING) return TS_YES;
  if (option->kind == VTC_TYPE_NUMBER_LITERAL && bound->kind == VTC_TYPE_NUMBER) return TS_YES;
  if (ts_is_nullish(bound) && option->kind == VTC_TYPE_INTERSECTION) return TS_NO;
  if (ts_is_primitive(bound)) return ts_is_primitive(option) || is_object(option) ? TS_NO : TS_UNDECIDED;
  // A primitive has members, so it may well fit an object type.
  bool takes_no_primitive =
      bound->kind == VTC_TYPE_ARRAY || bound->kind == VTC_TYPE_INSTANCE ||
      (bound->kind == VTC_TYPE_WRITTEN && bound->written->part->kind != VTC_PART_MEMBERS);
  return (ts_is_nullish(option) && is_object(bound)) || (ts_is_primitive(option) && takes_no_primitive)
             ? TS_NO
             : TS_UNDECIDED;
}

ts_verdict ts_extends(vtc_types *types, const vtc_type *option, vtc_type *bound) {
  enum { COMPARISONS_PER_STEP = 256 };
  ts_verdict verdict = TS_NO;
  for (uint32_t i = 0; i < vtc_option_count(bound) && verdict != TS_YES; i++) {
    if (i % COMPARISONS_PER_STEP == 0 && !ts_spend(types, VTC_UNDEFINED)) return TS_UNDECIDED;
    ts_verdict next = extends_option(option, vtc_option_at(bound, i));
    if (next != TS_NO) verdict = next;
  }
  return verdict;
}

static bool holds_only_primitives(vtc_types *types, vtc_type *type) {
  for (uint32_t i = 0; i < vtc_option_count(type); i++) {
    if (!ts_spend(types, VTC_UNDEFINED) || !ts_is_primitive(vtc_option_at(type, i))) return false;
  }
  return true;
}

static void add_common(vtc_types *types, vtc_dict *common, vtc_type *source, vtc_type *bound) {
  for (uint32_t i = 0; i < vtc_option_count(source) && !types->limit; i++) {
    if (ts_extends(types, vtc_option_at(source, i), bound) == TS_YES)
      ts_add_options(types, common, vtc_option_at(source, i));
  }
}

// An object type beside primitives only brands them.
vtc_type *ts_intersection(vtc_types *types, vtc_vector operands) {
  vtc_type *primitives = NULL;
  vtc_vector others = {0};
  for (uint32_t i = 0; i < operands.count; i++) {
    vtc_type *operand = ts_operand_at(&operands, i);
    if (!holds_only_primitives(types, operand)) {
      bool is_repeated = others.count && ts_operand_at(&others, others.count - 1) == operand;
      if (operand->kind != VTC_TYPE_ANY && !is_repeated)
        VTC_PUSH(types->context, others, vtc_type *) = operand;
    } else if (primitives) {
      vtc_dict common = {0};
      add_common(types, &common, primitives, operand);
      add_common(types, &common, operand, primitives);
      primitives = ts_union(types, &common);
    } else {
      primitives = operand;
    }
  }
  for (uint32_t i = 0; primitives && i < others.count; i++) {
    // It may have been meant to pick among them, as `keyof T` does.
    if (ts_operand_at(&others, i)->kind == VTC_TYPE_UNRESOLVED) return ts_operand_at(&others, i);
  }
  if (primitives) return primitives;
  if (others.count < 2) return others.count ? ts_operand_at(&others, 0) : &types->plain[VTC_TYPE_ANY];
  return ts_new(types, (vtc_type){.kind = VTC_TYPE_INTERSECTION, .operands = others});
}
