#include "job/commands.h"

#include "base/escape.h"
#include "component/blocks.h"
#include "job/settings.h"
#include "style/compile.h"
#include "template/built_in.h"
#include "template/compile.h"

void vtc_run_command(vtc_context *c, const vtc_job *job) {
  vtc_settings settings = vtc_read_settings(c, job->settings);
// The module in browser.js is built with this, and the linker then drops all that styles need.
#ifndef VTC_TEMPLATES_ONLY
  if (job->command == VTC_COMMAND_COMPILE_STYLE) {
    vtc_compile_style(c, job->flags, settings.style, c->given);
    return;
  }
#endif
  vtc_template t;
  vtc_open_template(&t, c, job->flags, &settings.template, c->given);
  switch (job->command) {
    case VTC_COMMAND_COMPILE: vtc_compile_template(&t); break;
    case VTC_COMMAND_PARSE_COMPONENT: vtc_parse_component(&t); break;
    case VTC_COMMAND_APPLY_BUILT_IN: vtc_apply_built_in(&t, settings.built_in); break;
    case VTC_COMMAND_WRAP_FOREIGN_CODE: vtc_wrap_foreign_code(&t, settings.foreign_code); break;
    default: vtc_fail(c, VTC_STATUS_UNKNOWN_COMMAND);
  }
  vtc_close_template(&t);
}
