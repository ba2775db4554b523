#include "script/state/script.h"

#include "base/buffer.h"
#include "host/corrections.h"
#include "host/diagnostics.h"
#include "host/journal.h"
#include "rewrite/source.h"

void vtc_refuse(vtc_script *s, vtc_script_message message, vtc_str place, const vtc_str *arguments) {
  if (s->fault.units) return;
  s->fault = vtc_build(s->context, vtc_script_text(message), arguments);
  s->fault_place = place;
}

bool vtc_script_corrects(const vtc_script *s, vtc_correction cause, vtc_str subject) {
  if (s->flags & VTC_FLAG_NOTE_CORRECTIONS)
    vtc_note_correction(s->context, cause, vtc_range_of(s->context, subject));
  return vtc_takes_correction(s->flags, cause);
}

void vtc_script_tip(const vtc_script *s, vtc_script_message message, vtc_str place, vtc_str argument) {
  if (vtc_gives_tips(s->flags))
    vtc_diagnose(s->context, &(vtc_diagnostic){vtc_script_text(message), VTC_SEVERITY_TIP},
                 vtc_range_of(s->context, place), &argument);
}

void vtc_open_default_export(const vtc_script *s) {
  vtc_str name = s->settings.default_name;
  VTC_FORMAT(s->out, name.length ? "const %0 = " : "export default ", name);
}

void vtc_log_names(vtc_context *c, const vtc_dict *names) {
  for (uint32_t i = 0; i < names->entries.count; i++) {
    vtc_log(c, VTC_OP_NAME);
    vtc_log_string(c, VTC_ITEMS(names->entries, vtc_entry)[i].key);
  }
}
