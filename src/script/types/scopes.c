// Which declaration a name means, through imports, re-exports and namespaces.
#include "script/types/reader.h"

static vtc_symbol *new_symbol(vtc_types *types, vtc_symbol fields) {
  vtc_symbol *symbol = vtc_alloc(types->context, sizeof *symbol);
  *symbol = fields;
  return symbol;
}

static vtc_symbol *not_found(vtc_types *types, vtc_type *why) {
  return new_symbol(types, (vtc_symbol){.type = why});
}

static vtc_symbol *symbol_in(const vtc_dict *symbols, vtc_str name) {
  const vtc_entry *entry = vtc_dict_find(symbols, name);
  return entry ? entry->value.pointer : NULL;
}

static vtc_symbol *own_symbol(vtc_types *types, vtc_type_scope *scope, vtc_str name) {
  vtc_entry *entry = vtc_dict_enter(types->context, &scope->declared, name);
  if (!entry->value.pointer)
    entry->value.pointer = new_symbol(types, (vtc_symbol){.name = name, .home = scope});
  return entry->value.pointer;
}

vtc_type_scope *ts_inner_scope(vtc_types *types, vtc_type_scope *outer) {
  vtc_type_scope *scope = vtc_alloc(types->context, sizeof *scope);
  *scope = (vtc_type_scope){.outer = outer, .module = outer->module};
  return scope;
}

void ts_bind(vtc_types *types, vtc_type_scope *scope, vtc_str name, vtc_type *type) {
  own_symbol(types, scope, name)->type = type;
}

static void add_export(vtc_types *types, vtc_type_scope *scope, vtc_str name, vtc_str module, vtc_str taken) {
  vtc_dict_enter(types->context, &scope->exported, name)->value.pointer =
      new_symbol(types, (vtc_symbol){.name = name, .home = scope, .module = module, .imported = taken});
}

static bool declares_type(const vtc_part *part) {
  return part->kind >= VTC_PART_CLASS && part->kind <= VTC_PART_ALIAS && part->name.length;
}

static void declare(vtc_types *types, vtc_type_scope *scope, const vtc_part *statement) {
  const vtc_part *declaration = vtc_without_export(statement);
  bool is_default = vtc_part_has(statement, VTC_PART_IS_DEFAULT);
  if (declares_type(declaration))
    VTC_PUSH(types->context, own_symbol(types, scope, declaration->name)->declarations, const vtc_part *) =
        declaration;
  if (statement != declaration &&
      (declares_type(declaration) || (is_default && declaration->kind == VTC_PART_NAME)))
    add_export(types, scope, is_default ? VTC_STR("default") : declaration->name, VTC_UNDEFINED,
               declaration->name);
}

static void add_statements(vtc_types *types, vtc_type_scope *scope, const vtc_part *root) {
  VTC_EACH_PART(statement, root) {
    if (statement->kind == VTC_PART_IMPORT) {
      VTC_EACH_PART(specifier, statement) {
        vtc_symbol *symbol = own_symbol(types, scope, specifier->name);
        symbol->module = statement->name;
        symbol->imported = specifier->other;
      }
    } else if (statement->kind == VTC_PART_EXPORT_LIST) {
      VTC_EACH_PART(specifier, statement)
      add_export(types, scope, specifier->name, statement->name, specifier->other);
    } else if (statement->kind == VTC_PART_EXPORT_ALL) {
      if (!scope->outer) VTC_PUSH(types->context, scope->module->stars, vtc_str) = statement->name;
    } else {
      declare(types, scope, statement);
    }
  }
}

static vtc_type_scope *module_scope(vtc_types *types, ts_module *module, const vtc_part *root) {
  vtc_type_scope *scope = VTC_NEW(types->context, vtc_type_scope);
  scope->module = module;
  module->stars.count = 0; // they may have been recalled
  add_statements(types, scope, root);
  return scope;
}

vtc_type_scope *ts_top_scope(vtc_types *types, const vtc_part *first, const vtc_part *second) {
  ts_module *module = vtc_alloc(types->context, sizeof *module);
  *module = (ts_module){.path = VTC_STR("")};
  vtc_type_scope *scope = module_scope(types, module, first);
  if (second) add_statements(types, scope, second);
  return scope;
}

vtc_symbol *ts_open_module(vtc_types *types, ts_module *module) {
  if (module->symbol) return module->symbol;
  const vtc_part *root = ts_parse_module(types, module);
  return module->symbol = root ? new_symbol(types, (vtc_symbol){.name = module->request,
                                                                .inner = module_scope(types, module, root)})
                               : not_found(types, module->fault);
}

vtc_symbol *ts_find_module(vtc_types *types, vtc_type_scope *scope, vtc_str request) {
  if (!ts_spend(types, request)) return not_found(types, types->limit);
  return ts_open_module(types, ts_locate_module(types, scope->module, request));
}

// NULL for a symbol that is no namespace.
static vtc_type_scope *inner_scope_of(vtc_types *types, vtc_symbol *symbol) {
  if (symbol->inner) return symbol->inner;
  for (uint32_t i = 0; i < symbol->declarations.count && ts_spend(types, VTC_UNDEFINED); i++) {
    if (ts_declaration_at(symbol, i)->kind != VTC_PART_NAMESPACE) continue;
    if (!symbol->inner) symbol->inner = ts_inner_scope(types, symbol->home);
    add_statements(types, symbol->inner, ts_declaration_at(symbol, i));
  }
  return symbol->inner;
}

static vtc_symbol *take_step(vtc_types *types, const vtc_symbol *link) {
  if (!link->module.units) {
    vtc_symbol *found = ts_find(types, link->home, link->imported);
    return found
               ? found
               : not_found(types, TS_UNRESOLVED(types, VTC_TYPE_NOT_DECLARED, VTC_UNDEFINED, link->imported));
  }
  vtc_symbol *module = ts_find_module(types, link->home, link->module);
  return VTC_IS(link->imported, "*") ? module : ts_find_inside(types, module, link->imported);
}

// From an import or an export to what it names. A type of the same name as an imported value comes first.
static vtc_symbol *follow(vtc_types *types, vtc_symbol *symbol) {
  if (!symbol->imported.units || symbol->declarations.count) return symbol;
  if (symbol->is_busy)
    return not_found(types, TS_UNRESOLVED(types, VTC_TYPE_CIRCULAR, VTC_UNDEFINED, symbol->name));
  if (!ts_descend(types)) return not_found(types, types->limit);
  symbol->is_busy = true;
  vtc_symbol *target = take_step(types, symbol);
  symbol->is_busy = false;
  ts_ascend(types);
  return target;
}

vtc_symbol *ts_find(vtc_types *types, vtc_type_scope *scope, vtc_str name) {
  for (; ts_spend(types, name); scope = scope->outer) {
    vtc_symbol *symbol = symbol_in(&scope->declared, name);
    if (symbol) return follow(types, symbol);
    if (scope->outer) continue;
    // What the module itself adds under `declare global`.
    vtc_symbol *global = symbol_in(&scope->declared, VTC_STR("global"));
    const vtc_type_scope *added = global ? inner_scope_of(types, global) : NULL;
    symbol = added ? symbol_in(&added->declared, name) : NULL;
    return symbol ? follow(types, symbol) : NULL;
  }
  return not_found(types, types->limit);
}

// `*unread` gets a module that might have had the name.
static vtc_symbol *find_export(vtc_types *types, vtc_type_scope *scope, vtc_str name, vtc_symbol **unread) {
  vtc_symbol *found = symbol_in(&scope->exported, name);
  ts_module *holder = found || scope->outer ? NULL : ts_find_behind_stars(types, scope->module, name);
  if (!holder) return found;
  vtc_symbol *opened = ts_open_module(types, holder);
  if (opened->inner) return symbol_in(&opened->inner->exported, name);
  *unread = opened;
  return NULL;
}

vtc_symbol *ts_find_inside(vtc_types *types, vtc_symbol *outer, vtc_str name) {
  if (outer->type && outer->type->kind == VTC_TYPE_UNRESOLVED) return outer;
  vtc_type_scope *scope = inner_scope_of(types, outer);
  if (!scope)
    return not_found(types, TS_UNRESOLVED(types, VTC_TYPE_NO_MEMBER, VTC_UNDEFINED, outer->name, name));
  vtc_symbol *unread = NULL;
  if (!ts_spend(types, name)) return not_found(types, types->limit);
  vtc_symbol *found = find_export(types, scope, name, &unread);
  // A file of declarations, and a namespace in one, export without saying so.
  if (!found) found = symbol_in(&scope->declared, name);
  if (found) return follow(types, found);
  if (unread) return unread;
  return not_found(
      types, scope->outer ? TS_UNRESOLVED(types, VTC_TYPE_NO_MEMBER, VTC_UNDEFINED, outer->name, name)
                          : TS_UNRESOLVED(types, VTC_TYPE_NOT_EXPORTED, VTC_UNDEFINED, name, outer->name));
}
