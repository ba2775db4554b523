#include "corrections/corrections.h"

#include "base/origins.h"
#include "base/text.h"

bool vtc_corrects_at(vtc_context *c, vtc_message_id cause, vtc_range range) {
  if (vtc_flag_on(c, VTC_FLAG_NOTE_CORRECTIONS)) vtc_report(c, cause, range, NULL);
  return vtc_correcting(c);
}

bool vtc_corrects(vtc_context *c, vtc_message_id cause, vtc_str subject) {
  return vtc_corrects_at(
      c, cause, vtc_flag_on(c, VTC_FLAG_NOTE_CORRECTIONS) ? vtc_origin_of(c, subject) : VTC_NO_RANGE);
}

vtc_str vtc_prefer(vtc_context *c, vtc_message_id cause, vtc_str subject, vtc_str theirs, vtc_str right) {
  if (vtc_equal(theirs, right)) return theirs;
  vtc_corrects(c, cause, subject);
  return right;
}

vtc_str vtc_escape_name(vtc_context *c, vtc_str name) {
  if (vtc_find_any(name, 0, VTC_UNIT('"'), VTC_UNIT('\\'), VTC_CONTROLS, VTC_CONTROLS) == name.length)
    return name;
  vtc_str json = vtc_json(c, name);
  return vtc_prefer(c, VTC_MSG_FIX_NAME, name, name, vtc_slice(json, 1, json.length - 1));
}
