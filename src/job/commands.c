#include "job/commands.h"

#include "base/escape.h"
#include "component/blocks.h"
#include "job/settings.h"
#include "script/compile.h"
#include "style/compile.h"
#include "style/variables.h"
#include "template/built_in.h"
#include "template/compile.h"

// The module in browser.js is built with VTC_TEMPLATES_ONLY, and the linker then drops all that these need.
#ifndef VTC_TEMPLATES_ONLY
static bool run_on_other_block(vtc_context *c, const vtc_job *job, const vtc_settings *settings) {
  switch (job->command) {
    case VTC_COMMAND_COMPILE_STYLE: vtc_compile_style(c, job->flags, settings->style, c->given); break;
    case VTC_COMMAND_LIST_CSS_VARIABLES:
      vtc_log_variables(c, c->given, settings->style.has_line_comments);
      break;
    case VTC_COMMAND_COMPILE_SCRIPT: vtc_compile_component_script(c, job->flags, settings->component); break;
    case VTC_COMMAND_REWRITE_DEFAULT: vtc_rewrite_default(c, &settings->component.script); break;
    case VTC_COMMAND_LIST_TEMPLATE_NAMES: vtc_list_template_names(c, job->flags, c->given); break;
    default: return false;
  }
  return true;
}
#endif

void vtc_run_command(vtc_context *c, const vtc_job *job) {
  vtc_settings settings = vtc_read_settings(c, job->settings);
#ifndef VTC_TEMPLATES_ONLY
  if (run_on_other_block(c, job, &settings)) return;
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
