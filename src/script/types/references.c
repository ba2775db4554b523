// From a name and its arguments to a type.
#include "script/types/reader.h"

vtc_type_scope *ts_scope_with(vtc_types *types, const vtc_symbol *symbol, const vtc_part *declaration,
                              const vtc_vector *arguments) {
  if (!vtc_part_is(declaration->first, VTC_PART_TYPE_PARAMETERS)) return symbol->home;
  vtc_type_scope *scope = ts_inner_scope(types, symbol->home);
  uint32_t index = 0;
  VTC_EACH_PART(parameter, declaration->first) {
    if (!ts_spend(types, parameter->name)) break;
    vtc_type *value = index < arguments->count ? ts_operand_at(arguments, index++)
                      : parameter->last        ? vtc_evaluate_type(types, parameter->last, scope)
                                               : &types->plain[VTC_TYPE_ANY];
    ts_bind(types, scope, parameter->name, value);
  }
  return scope;
}

static vtc_type *enum_value(vtc_types *types, const vtc_part *member) {
  const vtc_part *value = member->last;
  if (vtc_part_is(value, VTC_PART_STRING)) return ts_literal(types, VTC_TYPE_STRING_LITERAL, value->name);
  if (value && vtc_at(value->text, 0) == '`') return &types->plain[VTC_TYPE_STRING];
  // Another member, or a constant, may be either.
  return !value || value->kind == VTC_PART_FRESH ? &types->plain[VTC_TYPE_NUMBER]
                                                 : ts_needs_checker(types, value);
}

// The values of an enum, or with a `name` that of one member. NULL if there is none.
static vtc_type *enum_values(vtc_types *types, const vtc_symbol *symbol, vtc_str name) {
  vtc_dict options = {0};
  for (uint32_t i = 0; i < symbol->declarations.count && ts_spend(types, VTC_UNDEFINED); i++) {
    if (ts_declaration_at(symbol, i)->kind != VTC_PART_ENUM) continue;
    VTC_EACH_PART(member, ts_declaration_at(symbol, i)) {
      if (!ts_spend(types, name)) break;
      if (!name.units || vtc_equal(member->name, name))
        ts_add_options(types, &options, enum_value(types, member));
    }
  }
  return options.entries.count ? ts_union(types, &options) : NULL;
}

static vtc_type *instantiate(vtc_types *types, vtc_symbol *symbol, vtc_vector arguments,
                             const vtc_part *reference) {
  for (uint32_t i = 0; i < symbol->declarations.count && ts_spend(types, VTC_UNDEFINED); i++) {
    const vtc_part *declaration = ts_declaration_at(symbol, i);
    switch (declaration->kind) {
      case VTC_PART_ALIAS:
        return vtc_evaluate_type(types, declaration->last,
                                 ts_scope_with(types, symbol, declaration, &arguments));
      case VTC_PART_INTERFACE:
        return ts_new(types, (vtc_type){.kind = VTC_TYPE_INTERFACE, .symbol = symbol, .operands = arguments});
      case VTC_PART_CLASS:
        // What it extends may be an Array or an Error.
        return &types->instances[vtc_part_has(declaration, VTC_PART_IS_DERIVED) ? VTC_UNCHECKED
                                                                                : VTC_NEW_OBJECT];
      default: break;
    }
  }
  vtc_type *values = enum_values(types, symbol, VTC_UNDEFINED);
  return values ? values : ts_needs_checker(types, reference);
}

static vtc_type *instance_of(vtc_types *types, vtc_symbol *symbol, const vtc_part *reference,
                             vtc_type_scope *scope) {
  vtc_vector arguments = {0};
  if (vtc_part_is(reference->last, VTC_PART_TYPE_ARGUMENTS)) {
    VTC_EACH_PART(argument, reference->last) {
      vtc_type *value = vtc_evaluate_type(types, argument, scope);
      if (types->limit) return types->limit;
      VTC_PUSH(types->context, arguments, vtc_type *) = value;
    }
  }
  vtc_str key = ts_key_of(types, arguments.items, arguments.count);
  const vtc_entry *known = vtc_dict_find(&symbol->instances, key);
  if (known)
    return known->value.pointer ? known->value.pointer
                                : TS_UNRESOLVED(types, VTC_TYPE_CIRCULAR, reference->text, symbol->name);
  vtc_dict_enter(types->context, &symbol->instances, key);
  vtc_type *type = instantiate(types, symbol, arguments, reference);
  vtc_dict_find(&symbol->instances, key)->value.pointer = type;
  return type;
}

// A lookup does not know where it was asked from.
static vtc_type *placed(vtc_types *types, vtc_type *type, const vtc_part *reference) {
  if (type->kind != VTC_TYPE_UNRESOLVED || type->place.units) return type;
  return ts_new(types, (vtc_type){.kind = VTC_TYPE_UNRESOLVED, .text = type->text, .place = reference->text});
}

static vtc_type *global_type(vtc_types *types, const vtc_part *reference, vtc_type_scope *scope) {
  vtc_type *type = vtc_part_is(reference->first, VTC_PART_NAME) ? NULL : ts_built_in(types, reference, scope);
  return type ? type : TS_UNRESOLVED(types, VTC_TYPE_NOT_DECLARED, reference->text, reference->name);
}

vtc_type *ts_reference(vtc_types *types, const vtc_part *reference, vtc_type_scope *scope) {
  bool is_import = vtc_part_has(reference, VTC_PART_IS_IMPORTED);
  vtc_type *keyword = is_import || reference->first ? NULL : ts_keyword(types, reference->name);
  if (keyword) return keyword;
  vtc_symbol *symbol = (is_import ? ts_find_module : ts_find)(types, scope, reference->name);
  if (!symbol) return global_type(types, reference, scope);
  for (const vtc_part *name = reference->first; vtc_part_is(name, VTC_PART_NAME); name = name->next) {
    vtc_type *member = enum_values(types, symbol, name->name);
    if (member) return member;
    if (types->limit) return types->limit;
    symbol = ts_find_inside(types, symbol, name->name);
  }
  return symbol->type ? placed(types, symbol->type, reference) : instance_of(types, symbol, reference, scope);
}
