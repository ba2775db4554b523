// Finds a name behind `export *`. A barrel is walked once, as far as the names that are asked for need, and
// the modules on the way are parsed only if the host does not know their exports from an earlier job.
#include "script/types/reader.h"

enum { NAMES_PER_STEP = 16 };

typedef struct {
  ts_module *module;
  uint32_t next_star;
} visit;

typedef struct ts_barrel {
  vtc_dict holders; // from a name to the first module that exports it
  vtc_dict visited; // by path
  vtc_vector trail; // of visit: where the walk goes on
  ts_module *unread;
} ts_barrel;

static void list_exports(vtc_types *types, ts_module *module) {
  if (module->is_listed || module->fault) return;
  module->is_listed = true;
  bool was_open = module->symbol != NULL;
  if (!was_open && ts_recall_exports(types, module)) return;
  const vtc_type_scope *scope = ts_open_module(types, module)->inner;
  if (!scope) return;
  for (uint32_t i = 0; i < scope->exported.entries.count; i++)
    VTC_PUSH(types->context, module->names, vtc_str) = VTC_ITEMS(scope->exported.entries, vtc_entry)[i].key;
  if (!was_open) ts_note_exports(types, module);
}

static void enter(vtc_types *types, ts_barrel *barrel, ts_module *module) {
  list_exports(types, module);
  if (module->fault && !barrel->unread) barrel->unread = module;
  if (module->fault || vtc_dict_find(&barrel->visited, module->path)) return;
  vtc_dict_enter(types->context, &barrel->visited, module->path);
  for (uint32_t i = 0; i < module->names.count; i++) {
    vtc_str name = VTC_ITEMS(module->names, vtc_str)[i];
    if ((i + 1) % NAMES_PER_STEP == 0 && !ts_spend(types, name)) return;
    vtc_entry *holder = vtc_dict_enter(types->context, &barrel->holders, name);
    if (!holder->value.pointer) holder->value.pointer = module;
  }
  VTC_PUSH(types->context, barrel->trail, visit) = (visit){.module = module};
}

static void advance(vtc_types *types, ts_barrel *barrel) {
  visit *last = VTC_ITEMS(barrel->trail, visit) + barrel->trail.count - 1;
  if (last->next_star >= last->module->stars.count) {
    barrel->trail.count--;
    return;
  }
  vtc_str request = VTC_ITEMS(last->module->stars, vtc_str)[last->next_star++];
  if (ts_spend(types, request)) enter(types, barrel, ts_locate_module(types, last->module, request));
}

ts_module *ts_find_behind_stars(vtc_types *types, ts_module *module, vtc_str name) {
  if (module->stars.count == 0 || VTC_IS(name, "default")) return NULL;
  if (!module->barrel) {
    module->barrel = VTC_NEW(types->context, ts_barrel);
    enter(types, module->barrel, module);
  }
  ts_barrel *barrel = module->barrel;
  for (;; advance(types, barrel)) {
    const vtc_entry *holder = vtc_dict_find(&barrel->holders, name);
    if (holder) return holder->value.pointer;
    if (barrel->trail.count == 0 || types->limit) return barrel->unread;
  }
}
