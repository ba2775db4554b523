#include "job/commands.h"

#include "base/buffer.h"
#include "base/escape.h"
#include "component/blocks.h"
#include "component/compile.h"
#include "css/class_names.h"
#include "job/settings.h"
#include "js/constructs.h"
#include "js/lower.h"
#include "rewrite/output.h"
#include "script/compile.h"
#include "script/survey/survey.h"
#include "style/compile.h"
#include "style/variables.h"
#include "template/built_in.h"
#include "template/compile.h"

// The module in browser.js is built with VTC_TEMPLATES_ONLY, and the linker then drops all that these need.
#ifndef VTC_TEMPLATES_ONLY
static void compile_style(vtc_context *c, uint32_t flags, vtc_style_settings settings) {
  vtc_buffer *css = vtc_borrow_buffer(c);
  if (vtc_compile_style(css, flags, settings)) vtc_log_output(css, VTC_MAP_CSS);
  vtc_return_buffer(c);
}

static void compile_script(vtc_context *c, uint32_t flags, const vtc_component_settings *settings) {
  // With the range of a block, the text is the whole file.
  c->placement.is_known = settings->script.plain.units || settings->script.setup.units;
  vtc_buffer *code = vtc_borrow_buffer(c);
  if (vtc_compile_component_script(code, flags, settings)) vtc_log_code(code, VTC_MAP_SCRIPT);
  vtc_return_buffer(c);
}

static void split_component(vtc_context *c, uint32_t flags, const vtc_settings *settings) {
  vtc_template t;
  vtc_open_template(&t, c, flags, &settings->template, c->given);
  vtc_parse_component(&t, true);
  vtc_close_template(&t);
  vtc_log_identity(c, settings->scope);
}

static void list_class_names(vtc_context *c) {
  vtc_dict names = vtc_class_names(c, c->given);
  vtc_log_names(c, &names);
}

static bool run_beyond_templates(vtc_context *c, const vtc_job *job, const vtc_settings *settings) {
  switch (job->command) {
    case VTC_COMMAND_COMPILE_STYLE: compile_style(c, job->flags, settings->style); break;
    case VTC_COMMAND_LIST_CSS_VARIABLES:
      vtc_log_variables(c, c->given, settings->style.has_line_comments);
      break;
    case VTC_COMMAND_LIST_CLASS_NAMES: list_class_names(c); break;
    case VTC_COMMAND_COMPILE_SCRIPT: compile_script(c, job->flags, &settings->component); break;
    case VTC_COMMAND_REWRITE_DEFAULT: vtc_rewrite_default(c, &settings->component.script); break;
    case VTC_COMMAND_LIST_TEMPLATE_NAMES: vtc_list_template_names(c, job->flags, &settings->template); break;
    case VTC_COMMAND_SPLIT_COMPONENT: split_component(c, job->flags, settings); break;
    case VTC_COMMAND_COMPILE_COMPONENT:
      vtc_compile_component(c, job->flags, &settings->component, settings->style);
      break;
    case VTC_COMMAND_MAP_TEXT: vtc_log_identity_map(c); break;
    case VTC_COMMAND_LIST_CONSTRUCTS: vtc_log_constructs(c); break;
    case VTC_COMMAND_LOWER_SYNTAX: vtc_log_lowering(c); break;
    case VTC_COMMAND_SURVEY_SCRIPT: vtc_log_survey(c, c->given, settings->component.script.dialect); break;
    default: return false;
  }
  return true;
}
#endif

void vtc_run_command(vtc_context *c, const vtc_job *job) {
  vtc_settings settings;
  vtc_read_settings(c, job->settings, &settings);
#ifndef VTC_TEMPLATES_ONLY
  if (run_beyond_templates(c, job, &settings)) return;
#endif
  vtc_template t;
  vtc_open_template(&t, c, job->flags, &settings.template, c->given);
  switch (job->command) {
    case VTC_COMMAND_COMPILE: vtc_compile_template(&t); break;
    case VTC_COMMAND_PARSE_COMPONENT: vtc_parse_component(&t, false); break;
    case VTC_COMMAND_APPLY_BUILT_IN: vtc_apply_built_in(&t, settings.built_in); break;
    case VTC_COMMAND_WRAP_FOREIGN_CODE: vtc_wrap_foreign_code(&t, settings.foreign_code); break;
    default: vtc_fail(c, VTC_STATUS_UNKNOWN_COMMAND);
  }
  vtc_close_template(&t);
}
