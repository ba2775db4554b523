// The members and the call signatures of a type.
#include "script/types/reader.h"

const vtc_member *ts_find_member(const vtc_members *members, vtc_str name) {
  const vtc_entry *entry = vtc_dict_find(&members->by_name, name);
  return entry ? entry->value.pointer : NULL;
}

void ts_set_member(vtc_types *types, vtc_members *members, vtc_member member) {
  if (!ts_spend(types, member.name)) return;
  vtc_member *kept = vtc_alloc(types->context, sizeof *kept);
  *kept = member;
  vtc_dict_enter(types->context, &members->by_name, member.name)->value.pointer = kept;
}

void ts_set_members(vtc_types *types, vtc_members *members, vtc_type *keys, vtc_member member) {
  for (uint32_t i = 0; i < vtc_option_count(keys) && ts_spend(types, VTC_UNDEFINED); i++) {
    vtc_type *key = vtc_option_at(keys, i);
    member.name = key->text;
    member.is_numeric = key->kind == VTC_TYPE_NUMBER_LITERAL;
    if (key->kind == VTC_TYPE_UNRESOLVED) members->fault = key;
    if (key->kind == VTC_TYPE_STRING) members->at_string = member.type;
    if (key->kind == VTC_TYPE_NUMBER) members->at_number = member.type;
    if (vtc_is_literal_type(key)) ts_set_member(types, members, member);
  }
}

void ts_add_index_signatures(vtc_members *members, const vtc_members *more) {
  if (more->at_string) members->at_string = more->at_string;
  if (more->at_number) members->at_number = more->at_number;
}

vtc_type *ts_new_object(vtc_types *types) {
  return ts_new(types, (vtc_type){.kind = VTC_TYPE_MADE, .members = VTC_NEW(types->context, vtc_members)});
}

static void add_signature(vtc_types *types, vtc_members *members, vtc_lazy_type *signature) {
  if (ts_spend(types, VTC_UNDEFINED))
    vtc_dict_enter(types->context, &members->signatures, ts_key_of(types, (const void *)&signature, 1))
        ->value.pointer = signature;
}

// It has no name for a symbol, which cannot be a prop.
static vtc_member key_of(vtc_types *types, vtc_members *members, const vtc_part *member,
                         vtc_type_scope *scope) {
  if (!vtc_part_has(member, VTC_PART_IS_COMPUTED))
    return (vtc_member){.name = member->name, .is_numeric = vtc_part_has(member, VTC_PART_IS_NUMERIC)};
  if (VTC_IS(member->name, "Symbol")) return (vtc_member){0};
  const vtc_type *key = vtc_evaluate_type(types, member->first, scope);
  if (vtc_is_literal_type(key))
    return (vtc_member){.name = key->text, .is_numeric = key->kind == VTC_TYPE_NUMBER_LITERAL};
  members->fault = ts_needs_checker(types, member->first);
  return (vtc_member){0};
}

static vtc_lazy_type type_of(vtc_types *types, const vtc_part *member, vtc_type_scope *scope) {
  if (member->kind == VTC_PART_METHOD && !vtc_part_has(member, VTC_PART_IS_ACCESSOR))
    return (vtc_lazy_type){.value = &types->instances[VTC_NEW_FUNCTION]};
  // A setter's last part is its parameter.
  bool has_type = vtc_part_has(member, VTC_PART_HAS_TYPE) ||
                  (vtc_part_is(member->last, VTC_PART_ITEM) && vtc_part_has(member->last, VTC_PART_HAS_TYPE));
  return has_type ? (vtc_lazy_type){.part = member->last, .scope = scope}
                  : (vtc_lazy_type){.value = &types->plain[VTC_TYPE_ANY]};
}

// Its parts are a name, the keys and the value. One for strings takes numbers too.
static void add_index_signature(vtc_types *types, vtc_members *members, const vtc_part *member,
                                vtc_type_scope *scope) {
  vtc_type *keys = vtc_evaluate_type(types, member->first->next, scope);
  vtc_lazy_type *value = ts_lazy(types, type_of(types, member, scope));
  for (uint32_t i = 0; i < vtc_option_count(keys) && ts_spend(types, VTC_UNDEFINED); i++) {
    vtc_type_kind kind = vtc_option_at(keys, i)->kind;
    if (kind == VTC_TYPE_STRING) members->at_string = value;
    if (kind == VTC_TYPE_NUMBER || (kind == VTC_TYPE_STRING && !members->at_number))
      members->at_number = value;
  }
}

static void add_written(vtc_types *types, vtc_members *members, const vtc_part *body, vtc_type_scope *scope) {
  for (const vtc_part *member = body->first; member && ts_spend(types, VTC_UNDEFINED);
       member = member->next) {
    if (member->kind == VTC_PART_SIGNATURE)
      add_signature(types, members, ts_lazy(types, (vtc_lazy_type){.part = member, .scope = scope}));
    if (member->kind == VTC_PART_OTHER) add_index_signature(types, members, member, scope);
    if (member->kind != VTC_PART_PROPERTY && member->kind != VTC_PART_METHOD) continue;
    vtc_member made = key_of(types, members, member, scope);
    if (!made.name.units) continue;
    made.type = ts_lazy(types, type_of(types, member, scope));
    made.is_optional = vtc_part_has(member, VTC_PART_IS_OPTIONAL);
    ts_set_member(types, members, made);
  }
}

// With `unites`, a member that both have may be either; otherwise it must be both.
static void merge(vtc_types *types, vtc_members *members, const vtc_members *more, bool unites) {
  if (!members->fault) members->fault = more->fault;
  ts_add_index_signatures(members, more);
  for (uint32_t i = 0; i < more->by_name.entries.count && !types->limit; i++) {
    vtc_member member = *vtc_member_at(more, i);
    const vtc_member *known = ts_find_member(members, member.name);
    if (known)
      member.is_optional =
          unites ? member.is_optional || known->is_optional : member.is_optional && known->is_optional;
    if (known && known->type != member.type)
      member.type =
          ts_lazy(types, (vtc_lazy_type){.left = known->type, .right = member.type, .unites = unites});
    ts_set_member(types, members, member);
  }
  for (uint32_t i = 0; i < more->signatures.entries.count && !types->limit; i++)
    add_signature(types, members, VTC_ITEMS(more->signatures.entries, vtc_entry)[i].value.pointer);
}

// A member that some option lacks is optional.
static void add_options(vtc_types *types, vtc_members *members, vtc_type *type) {
  vtc_dict holders = {0};
  uint32_t options = 0;
  for (uint32_t i = 0; i < type->operands.count && !types->limit; i++) {
    if (ts_is_nullish(vtc_option_at(type, i))) continue;
    const vtc_members *more = vtc_members_of(types, vtc_option_at(type, i));
    merge(types, members, more, true);
    for (uint32_t at = 0; at < more->by_name.entries.count; at++)
      vtc_dict_enter(types->context, &holders, vtc_member_at(more, at)->name)->value.number++;
    options++;
  }
  for (uint32_t i = 0; i < members->by_name.entries.count && !types->limit; i++) {
    vtc_member *member = VTC_ITEMS(members->by_name.entries, vtc_entry)[i].value.pointer;
    member->is_optional |= vtc_dict_find(&holders, member->name)->value.number < options;
  }
}

// Every declaration's own members replace those of every base.
static void add_interface(vtc_types *types, vtc_members *members, const vtc_type *type) {
  vtc_vector bodies = {0};
  for (uint32_t i = 0; i < type->symbol->declarations.count && ts_spend(types, VTC_UNDEFINED); i++) {
    const vtc_part *declaration = ts_declaration_at(type->symbol, i);
    if (declaration->kind != VTC_PART_INTERFACE) continue;
    vtc_type_scope *scope = ts_scope_with(types, type->symbol, declaration, &type->operands);
    for (const vtc_part *base = ts_first_base(declaration); base != declaration->last && !types->limit;
         base = base->next)
      merge(types, members, vtc_members_of(types, vtc_evaluate_type(types, base, scope)), false);
    VTC_PUSH(types->context, bodies, vtc_lazy_type) =
        (vtc_lazy_type){.part = declaration->last, .scope = scope};
  }
  for (uint32_t i = 0; i < bodies.count; i++) {
    const vtc_lazy_type *body = VTC_ITEMS(bodies, vtc_lazy_type) + i;
    add_written(types, members, body->part, body->scope);
  }
}

static void add_members(vtc_types *types, vtc_members *members, vtc_type *type) {
  vtc_part_kind written = type->kind == VTC_TYPE_WRITTEN ? type->written->part->kind : VTC_PART_OTHER;
  if (type->kind == VTC_TYPE_UNRESOLVED) {
    members->fault = type;
  } else if (type->kind == VTC_TYPE_UNION) {
    add_options(types, members, type);
  } else if (type->kind == VTC_TYPE_INTERSECTION) {
    for (uint32_t i = 0; i < type->operands.count; i++)
      merge(types, members, vtc_members_of(types, ts_operand_at(&type->operands, i)), false);
  } else if (type->kind == VTC_TYPE_INTERFACE) {
    add_interface(types, members, type);
  } else if (written == VTC_PART_MEMBERS) {
    add_written(types, members, type->written->part, type->written->scope);
  } else if (written == VTC_PART_SIGNATURE) {
    add_signature(types, members, type->written);
  } else {
    members->fault = ts_unresolved(types, VTC_TYPE_NO_OBJECT, VTC_UNDEFINED, NULL);
  }
}

const vtc_members *vtc_members_of(vtc_types *types, vtc_type *type) {
  if (type->members) return type->members;
  vtc_members *members = VTC_NEW(types->context, vtc_members);
  // Only through an interface can a type come to hold itself.
  if (type->is_busy && type->kind == VTC_TYPE_INTERFACE) {
    members->fault =
        TS_UNRESOLVED(types, VTC_TYPE_CIRCULAR, ts_declaration_at(type->symbol, 0)->name, type->symbol->name);
    return members;
  }
  if (ts_descend(types)) {
    type->is_busy = true;
    add_members(types, members, type);
    ts_ascend(types);
  }
  if (types->limit) members->fault = types->limit;
  return type->members = members;
}
