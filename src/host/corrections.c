#include "host/corrections.h"

#include "host/journal.h"

void vtc_note_correction(vtc_context *c, vtc_correction correction, vtc_range range) {
  vtc_log(c, VTC_OP_CORRECTION);
  vtc_log(c, (int32_t)correction);
  vtc_log_range(c, range);
}
