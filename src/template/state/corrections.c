#include "template/state/corrections.h"

#include "base/origins.h"
#include "host/corrections.h"

bool vtc_corrects_at(vtc_template *t, vtc_correction cause, vtc_range range) {
  if (vtc_flag_on(t, VTC_FLAG_NOTE_CORRECTIONS)) vtc_note_correction(t->context, cause, range);
  return vtc_correcting(t);
}

bool vtc_corrects(vtc_template *t, vtc_correction cause, vtc_str subject) {
  return vtc_corrects_at(t, cause,
                         vtc_flag_on(t, VTC_FLAG_NOTE_CORRECTIONS) ? vtc_origin_of(t->context, subject)
                                                                   : VTC_NO_RANGE);
}

vtc_str vtc_prefer(vtc_template *t, vtc_correction cause, vtc_str subject, vtc_str theirs, vtc_str right) {
  if (vtc_equal(theirs, right)) return theirs;
  vtc_corrects(t, cause, subject);
  return right;
}
