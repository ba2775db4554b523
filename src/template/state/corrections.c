#include "template/state/corrections.h"

#include "base/origins.h"
#include "host/corrections.h"

// By default each mend is noted, for its tip.
static bool is_noted(const vtc_template *t, vtc_correction cause) {
  if (t->notes_nothing) return false;
  return vtc_changes_habits(t) ? vtc_flag_on(t, VTC_FLAG_NOTE_CORRECTIONS)
                               : vtc_takes_correction(t->flags, cause);
}

bool vtc_corrects_at(vtc_template *t, vtc_correction cause, vtc_range range) {
  if (is_noted(t, cause)) vtc_note_correction(t->context, cause, range);
  return vtc_takes_correction(t->flags, cause);
}

bool vtc_corrects(vtc_template *t, vtc_correction cause, vtc_str subject) {
  return vtc_corrects_at(t, cause, is_noted(t, cause) ? vtc_origin_of(t->context, subject) : VTC_NO_RANGE);
}

vtc_str vtc_prefer(vtc_template *t, vtc_correction cause, vtc_str subject, vtc_str theirs, vtc_str right) {
  if (vtc_equal(theirs, right)) return theirs;
  vtc_corrects(t, cause, subject);
  return right;
}
