// Where Vue's reading is wrong, a stage works out the right one beside it, and names the correction from the
// table in lib/core/corrections. The job's flags choose between the two.
#ifndef VTC_HOST_CORRECTIONS_H
#define VTC_HOST_CORRECTIONS_H

#include "base/context.h"

static inline bool vtc_takes_correction(uint32_t flags, vtc_correction cause) {
  return (flags & (cause < VTC_FIRST_HABIT ? VTC_FLAG_MENDS_FAULTS : VTC_FLAG_CHANGES_HABITS)) != 0;
}

// Says that the readings differ here.
void vtc_note_correction(vtc_context *c, vtc_correction correction, vtc_range range);

static inline bool vtc_gives_tips(uint32_t flags) {
  return (flags & VTC_FLAG_DEVELOPMENT) && (flags & VTC_FLAG_MENDS_FAULTS);
}

#endif
