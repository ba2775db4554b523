// Asks the host for the modules that types are imported from.
#include "base/buffer.h"
#include "base/scan.h"
#include "host/journal.h"
#include "script/types/reader.h"

static vtc_str line_of(vtc_context *c, vtc_str text, vtc_str place) {
  vtc_str before = vtc_between(text.units, place.units);
  uint32_t line = 1;
  for (uint32_t at = vtc_find(before, 0, '\n'); at < before.length; at = vtc_find(before, at + 1, '\n'))
    line++;
  vtc_cursor from = vtc_here(&c->scratch);
  vtc_put_number(&c->scratch, line);
  return vtc_keep(&c->scratch, from);
}

// The reply is a path, or none and the reason.
static ts_module *ask_for_place(vtc_types *types, vtc_str importer, vtc_str request) {
  vtc_context *c = types->context;
  vtc_log(c, VTC_OP_FIND_MODULE);
  vtc_log_string(c, importer);
  vtc_log_string(c, request);
  vtc_reader reply = vtc_ask(c);
  vtc_str path = vtc_read_text(&reply);
  const vtc_entry *known = vtc_dict_find(&types->modules, path);
  if (known) return known->value.pointer;
  ts_module *module = vtc_alloc(c, sizeof *module);
  *module = (ts_module){.path = path, .request = request};
  if (path.length) {
    vtc_dict_enter(c, &types->modules, path)->value.pointer = module;
  } else {
    module->fault = TS_UNRESOLVED(types, VTC_TYPE_NO_MODULE, VTC_UNDEFINED, request, vtc_read_text(&reply));
  }
  return module;
}

ts_module *ts_locate_module(vtc_types *types, ts_module *importer, vtc_str request) {
  const vtc_entry *known = vtc_dict_find(&importer->requests, request);
  if (known) return known->value.pointer;
  ts_module *module = ask_for_place(types, importer->path, request);
  vtc_dict_enter(types->context, &importer->requests, request)->value.pointer = module;
  return module;
}

static vtc_reader ask_about(vtc_context *c, vtc_op question, const ts_module *module) {
  vtc_log(c, (int32_t)question);
  vtc_log_string(c, module->path);
  return vtc_ask(c);
}

// The reply is a dialect and the text. Without a dialect, the text says why there is none.
const vtc_part *ts_parse_module(vtc_types *types, ts_module *module) {
  if (module->fault) return NULL;
  vtc_reader reply = ask_about(types->context, VTC_OP_READ_MODULE, module);
  uint32_t dialect = vtc_read_unit(&reply);
  vtc_str text = vtc_read_text(&reply);
  if (!dialect) {
    module->fault = TS_UNRESOLVED(types, VTC_TYPE_NO_MODULE, VTC_UNDEFINED, module->request, text);
    return NULL;
  }
  vtc_outline outline = vtc_outline_module(types->context, text, dialect);
  if (!outline.error.units) return outline.root;
  module->fault = TS_UNRESOLVED(types, VTC_TYPE_BROKEN_MODULE, VTC_UNDEFINED, module->path,
                                line_of(types->context, text, outline.error_place), outline.error);
  return NULL;
}

static vtc_vector read_list(vtc_reader *reply) {
  vtc_vector list = {0};
  for (uint32_t count = vtc_read_number(reply); count > 0; count--) {
    vtc_str item = vtc_read_text(reply);
    VTC_PUSH(reply->context, list, vtc_str) = item;
  }
  return list;
}

bool ts_recall_exports(vtc_types *types, ts_module *module) {
  vtc_reader reply = ask_about(types->context, VTC_OP_RECALL_EXPORTS, module);
  if (!vtc_read_unit(&reply)) return false;
  module->names = read_list(&reply);
  module->stars = read_list(&reply);
  return true;
}

static void log_list(vtc_context *c, const vtc_vector *list) {
  vtc_log(c, (int32_t)list->count);
  for (uint32_t i = 0; i < list->count; i++) vtc_log_string(c, VTC_ITEMS(*list, vtc_str)[i]);
}

void ts_note_exports(vtc_types *types, const ts_module *module) {
  vtc_context *c = types->context;
  vtc_log(c, VTC_OP_NOTE_EXPORTS);
  vtc_log_string(c, module->path);
  log_list(c, &module->names);
  log_list(c, &module->stars);
  vtc_ask(c);
}
