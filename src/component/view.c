#include "component/view.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "component/deindent.h"

// Lines end as they do in an editor. Blocks come in any order, so the count starts from the latest, if it
// can.
static vtc_placement placement_of(vtc_file *file, vtc_str saved) {
  vtc_str before = vtc_between(file->text.units, saved.units);
  if (before.length < file->counted) file->counted = file->line = file->line_start = 0;
  for (uint32_t at = vtc_find_either(before, file->counted, '\n', '\r'); at < before.length;
       at = vtc_find_either(before, at + 1, '\n', '\r')) {
    file->line += !vtc_has_at(before, at, VTC_STR("\r\n"));
    file->line_start = at + 1;
  }
  file->counted = before.length;
  return (vtc_placement){.is_known = true, .line = file->line, .column = before.length - file->line_start};
}

vtc_view vtc_view_of(vtc_file *file, vtc_str saved, bool deindents) {
  vtc_context *c = file->context;
  vtc_view view = {.text = saved};
  if (file->wants_map) view.placement = placement_of(file, saved);
  vtc_cursor from = vtc_here(&c->scratch);
  uint32_t lost = 0;
  if (deindents && vtc_put_deindented(&c->scratch, saved, &lost)) {
    view.text = vtc_keep(&c->scratch, from);
    view.placement.indentation = lost;
  }
  return view;
}
