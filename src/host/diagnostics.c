#include "host/diagnostics.h"

#include "base/buffer.h"
#include "base/escape.h"
#include "host/journal.h"

void vtc_diagnose(vtc_context *c, const vtc_diagnostic *diagnostic, vtc_range range,
                  const vtc_str *arguments) {
  uint32_t offset = vtc_journal_text(c)->length;
  vtc_put_format(vtc_journal_text(c), diagnostic->text, arguments);
  vtc_session_of(c)->error_count +=
      diagnostic->severity != VTC_SEVERITY_TIP && diagnostic->severity != VTC_SEVERITY_CONSOLE;
  vtc_log(c, VTC_OP_DIAGNOSTIC);
  vtc_log(c, (int32_t)diagnostic->severity);
  vtc_log_range(c, range);
  vtc_log_text_since(c, offset);
}

void vtc_name_limit(vtc_context *c, const char *text, vtc_range range) {
  vtc_clear_journal(c);
  vtc_diagnose(c, &(vtc_diagnostic){.text = text, .severity = VTC_SEVERITY_LIMIT}, range, NULL);
}

_Noreturn void vtc_fail_past_limit(vtc_context *c, const char *text, vtc_range range) {
  vtc_name_limit(c, text, range);
  vtc_fail(c, VTC_STATUS_PAST_LIMIT);
}
