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

static void parse(vtc_types *types, ts_module *module, vtc_str text, uint32_t dialect) {
  vtc_outline outline = vtc_outline_module(types->context, text, dialect);
  if (outline.error.units) {
    module->fault = TS_UNRESOLVED(types, VTC_TYPE_BROKEN_MODULE, VTC_UNDEFINED, module->path,
                                  line_of(types->context, text, outline.error_place), outline.error);
  } else {
    module->root = outline.root;
  }
}

// The reply has the path, a dialect and the text, which is empty for a path that was given before.
// Without a path, the text says why there is none.
static ts_module *ask(vtc_types *types, vtc_str importer, vtc_str request) {
  vtc_context *c = types->context;
  vtc_log(c, VTC_OP_READ_MODULE);
  vtc_log_string(c, importer);
  vtc_log_string(c, request);
  vtc_reader reply = vtc_ask(c);
  vtc_str path = vtc_read_string(&reply);
  uint32_t dialect = vtc_read_unit(&reply);
  vtc_str text = vtc_or(vtc_read_string(&reply), VTC_STR(""));
  const vtc_entry *known = path.length ? vtc_dict_find(&types->modules, path) : NULL;
  if (known) return known->value.pointer;
  ts_module *module = VTC_NEW(c, ts_module);
  module->path = path;
  if (path.length) {
    vtc_dict_enter(c, &types->modules, path)->value.pointer = module;
    parse(types, module, text, dialect);
  } else {
    module->fault = TS_UNRESOLVED(types, VTC_TYPE_NO_MODULE, VTC_UNDEFINED, request, text);
  }
  return module;
}

ts_module *ts_read_module(vtc_types *types, ts_module *importer, vtc_str request) {
  const vtc_entry *known = vtc_dict_find(&importer->requests, request);
  if (known) return known->value.pointer;
  ts_module *module = ask(types, importer->path, request);
  vtc_dict_enter(types->context, &importer->requests, request)->value.pointer = module;
  return module;
}
