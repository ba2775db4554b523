// The choice between Vue's reading of a template and the right one. host/corrections.h has the scheme.
#ifndef VTC_TEMPLATE_STATE_CORRECTIONS_H
#define VTC_TEMPLATE_STATE_CORRECTIONS_H

#include "template/state/template.h"

// These guard the work of finding the right reading. The first holds by default, so what it guards has to be
// quick for usual code.
static inline bool vtc_mends(const vtc_template *t) {
  return vtc_flag_on(t, VTC_FLAG_MENDS_FAULTS);
}

static inline bool vtc_changes_habits(const vtc_template *t) {
  return vtc_flag_on(t, VTC_FLAG_CHANGES_HABITS);
}

// A module is always mended where the reference's would not even parse.
static inline bool vtc_mends_syntax(const vtc_template *t) {
  return (t->flags & (VTC_FLAG_MENDS_FAULTS | VTC_FLAG_MODULE)) != 0;
}

// For a place where the two readings differ. These return whether to take the right one.
bool vtc_corrects_at(vtc_template *t, vtc_correction cause, vtc_range range);
bool vtc_corrects(vtc_template *t, vtc_correction cause, vtc_str subject);

// Returns the right reading.
vtc_str vtc_prefer(vtc_template *t, vtc_correction cause, vtc_str subject, vtc_str theirs, vtc_str right);

#endif
