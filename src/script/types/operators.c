// Types that are computed from others: keyof, indexed access, templates, conditions and mappings.
#include "base/buffer.h"
#include "base/chars.h"
#include "script/types/reader.h"

vtc_type *ts_keys_of(vtc_types *types, vtc_type *type) {
  const vtc_members *members = vtc_members_of(types, type);
  if (members->fault) return members->fault;
  vtc_dict keys = {0};
  for (uint32_t i = 0; i < members->by_name.entries.count && !types->limit; i++) {
    const vtc_member *member = vtc_member_at(members, i);
    ts_add_options(types, &keys,
                   ts_literal(types, member->is_numeric ? VTC_TYPE_NUMBER_LITERAL : VTC_TYPE_STRING_LITERAL,
                              member->name));
  }
  if (members->at_string) ts_add_options(types, &keys, &types->plain[VTC_TYPE_STRING]);
  if (members->at_number) ts_add_options(types, &keys, &types->plain[VTC_TYPE_NUMBER]);
  return ts_union(types, &keys);
}

// NULL for a place that a rest makes uncertain.
static vtc_type *item_of(vtc_types *types, const vtc_lazy_type *tuple, const vtc_type *index) {
  vtc_dict options = {0};
  uint32_t position = 0, wanted = 0;
  for (uint32_t i = 0; i < index->text.length && wanted < UINT16_MAX; i++)
    wanted = wanted * 10 + vtc_digit_value(index->text.units[i]);
  for (const vtc_part *item = tuple->part->first; item && ts_spend(types, VTC_UNDEFINED); item = item->next) {
    if (vtc_part_has(item, VTC_PART_IS_REST)) return NULL;
    if (index->kind == VTC_TYPE_NUMBER || position++ == wanted)
      ts_add_options(types, &options, vtc_evaluate_type(types, item, tuple->scope));
  }
  return ts_union(types, &options);
}

static vtc_type *index_into(vtc_types *types, vtc_type *object, vtc_type *index, const vtc_part *part) {
  if (index->kind == VTC_TYPE_UNRESOLVED) return index;
  bool is_number = index->kind == VTC_TYPE_NUMBER || index->kind == VTC_TYPE_NUMBER_LITERAL;
  if (is_number && object->kind == VTC_TYPE_ARRAY) return vtc_force_type(types, object->written);
  if (is_number && object->kind == VTC_TYPE_WRITTEN && object->written->part->kind == VTC_PART_TUPLE) {
    vtc_type *item = item_of(types, object->written, index);
    return item ? item : ts_needs_checker(types, part);
  }
  bool is_key = is_number || index->kind == VTC_TYPE_STRING || index->kind == VTC_TYPE_STRING_LITERAL;
  if (!is_key || !ts_spend(types, index->text)) return ts_needs_checker(types, part);
  const vtc_members *members = vtc_members_of(types, object);
  const vtc_member *member = vtc_is_literal_type(index) ? ts_find_member(members, index->text) : NULL;
  if (member) return vtc_force_type(types, member->type);
  if (members->fault) return members->fault;
  vtc_lazy_type *value = is_number && members->at_number ? members->at_number : members->at_string;
  if (value) return vtc_force_type(types, value);
  if (!vtc_is_literal_type(index)) return ts_needs_checker(types, part);
  return TS_UNRESOLVED(types, VTC_TYPE_NO_MEMBER, part->text,
                       vtc_quote_type(types->context, part->first->text), index->text);
}

vtc_type *ts_indexed(vtc_types *types, const vtc_part *part, vtc_type_scope *scope) {
  vtc_type *object = vtc_evaluate_type(types, part->first, scope);
  vtc_type *index = vtc_evaluate_type(types, part->last, scope);
  vtc_dict options = {0};
  for (uint32_t i = 0; i < vtc_option_count(index) && !types->limit; i++)
    ts_add_options(types, &options, index_into(types, object, vtc_option_at(index, i), part));
  return ts_union(types, &options);
}

static vtc_type *joined(vtc_types *types, vtc_type *head, vtc_type *tail) {
  if (head->kind == VTC_TYPE_UNRESOLVED) return head;
  if (tail->kind == VTC_TYPE_UNRESOLVED) return tail;
  if (!vtc_is_literal_type(head) || !vtc_is_literal_type(tail)) return &types->plain[VTC_TYPE_STRING];
  return ts_literal(types, VTC_TYPE_STRING_LITERAL,
                    VTC_BUILD(types->context, "%0%1", head->text, tail->text));
}

vtc_type *ts_template(vtc_types *types, const vtc_part *part, vtc_type_scope *scope) {
  vtc_type *heads = vtc_evaluate_type(types, part->first, scope);
  for (const vtc_part *piece = part->first->next; piece && !types->limit; piece = piece->next) {
    vtc_type *tails = vtc_evaluate_type(types, piece, scope);
    vtc_dict options = {0};
    for (uint32_t head = 0; head < vtc_option_count(heads) && ts_spend(types, VTC_UNDEFINED); head++) {
      for (uint32_t tail = 0; tail < vtc_option_count(tails) && !types->limit; tail++)
        ts_add_options(types, &options,
                       joined(types, vtc_option_at(heads, head), vtc_option_at(tails, tail)));
    }
    heads = ts_union(types, &options);
  }
  return heads;
}

// A union must agree: whether it would be tested option by option depends on how it came here.
static ts_verdict decide(vtc_types *types, vtc_type *subject, vtc_type *bound) {
  ts_verdict verdict = TS_UNDECIDED;
  for (uint32_t i = 0; i < vtc_option_count(subject); i++) {
    ts_verdict next = ts_extends(types, vtc_option_at(subject, i), bound);
    if (next == TS_UNDECIDED || (i > 0 && next != verdict)) return TS_UNDECIDED;
    verdict = next;
  }
  return verdict;
}

vtc_type *ts_conditional(vtc_types *types, const vtc_part *part, vtc_type_scope *scope) {
  for (const vtc_part *test = part->first; test != part->last; test = test->next->next->next) {
    vtc_type *subject = vtc_evaluate_type(types, test, scope);
    ts_verdict verdict = decide(types, subject, vtc_evaluate_type(types, test->next, scope));
    if (verdict == TS_UNDECIDED) return ts_needs_checker(types, part);
    if (verdict == TS_YES) return vtc_evaluate_type(types, test->next->next, scope);
  }
  return vtc_evaluate_type(types, part->last, scope);
}

bool ts_survives_mapping(vtc_types *types, vtc_type *type) {
  for (uint32_t i = 0; i < vtc_option_count(type) && ts_spend(types, VTC_UNDEFINED); i++) {
    const vtc_type *option = vtc_option_at(type, i);
    bool is_tuple = option->kind == VTC_TYPE_WRITTEN && option->written->part->kind == VTC_PART_TUPLE;
    if (option->kind <= VTC_TYPE_ANY || option->kind == VTC_TYPE_ARRAY || option->kind == VTC_TYPE_INSTANCE ||
        is_tuple || (ts_is_primitive(option) && !ts_is_nullish(option)))
      return true;
  }
  return false;
}

typedef struct {
  const vtc_part *mapping;
  vtc_type_scope *scope;
  const vtc_members *source; // of `keyof T`, whose members stay optional or required
  vtc_members *members;
} mapper;

static void map_key(vtc_types *types, const mapper *m, vtc_type *key) {
  const vtc_part *mapping = m->mapping;
  vtc_type_scope *scope = ts_inner_scope(types, m->scope);
  ts_bind(types, scope, mapping->name, key);
  vtc_type *names = vtc_part_has(mapping, VTC_PART_HAS_NEW_KEY)
                        ? vtc_evaluate_type(types, mapping->first->next, scope)
                        : key;
  // An index signature lists no member, whatever becomes of it.
  if ((key->kind == VTC_TYPE_STRING || key->kind == VTC_TYPE_NUMBER) && names->kind == VTC_TYPE_UNRESOLVED)
    return;
  const vtc_member *old = m->source && vtc_is_literal_type(key) ? ts_find_member(m->source, key->text) : NULL;
  vtc_lazy_type value = vtc_part_has(mapping, VTC_PART_HAS_TYPE)
                            ? (vtc_lazy_type){.part = mapping->last, .scope = scope}
                            : (vtc_lazy_type){.value = &types->plain[VTC_TYPE_ANY]};
  ts_set_members(
      types, m->members, names,
      (vtc_member){.type = ts_lazy(types, value),
                   .is_optional = vtc_part_has(mapping, VTC_PART_IS_OPTIONAL) ||
                                  (old && old->is_optional && !vtc_part_has(mapping, VTC_PART_IS_REQUIRED))});
}

vtc_type *ts_mapped(vtc_types *types, const vtc_part *mapping, vtc_type_scope *scope) {
  vtc_type *source =
      mapping->first->kind == VTC_PART_KEYOF ? vtc_evaluate_type(types, mapping->first->last, scope) : NULL;
  if (source && ts_survives_mapping(types, source)) return source;
  vtc_type *keys = source ? ts_keys_of(types, source) : vtc_evaluate_type(types, mapping->first, scope);
  vtc_type *object = ts_new_object(types);
  mapper m = {.mapping = mapping,
              .scope = scope,
              .source = source ? vtc_members_of(types, source) : NULL,
              .members = object->members};
  for (uint32_t i = 0; i < vtc_option_count(keys) && ts_spend(types, VTC_UNDEFINED); i++)
    map_key(types, &m, vtc_option_at(keys, i));
  return object;
}
