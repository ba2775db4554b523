// `corrections: true`. A stage reads the template as the reference does, and works out the right reading
// beside it. Where the two differ it names the correction, from the table in lib/core/corrections.js.
#ifndef VTC_TEMPLATE_STATE_CORRECTIONS_H
#define VTC_TEMPLATE_STATE_CORRECTIONS_H

#include "template/state/template.h"

static inline bool vtc_correcting(const vtc_template *t) {
  return vtc_flag_on(t, VTC_FLAG_CHANGES_HABITS);
}

// A module is always mended where the reference's would not even parse.
static inline bool vtc_mends_syntax(const vtc_template *t) {
  return (t->flags & (VTC_FLAG_CHANGES_HABITS | VTC_FLAG_MODULE)) != 0;
}

// For a place where the two readings differ. These return whether to take the right one.
bool vtc_corrects_at(vtc_template *t, vtc_correction cause, vtc_range range);
bool vtc_corrects(vtc_template *t, vtc_correction cause, vtc_str subject);

// Returns the right reading.
vtc_str vtc_prefer(vtc_template *t, vtc_correction cause, vtc_str subject, vtc_str theirs, vtc_str right);

#endif
