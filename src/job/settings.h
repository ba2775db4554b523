// The options of a job that do not fit a flag.
#ifndef VTC_JOB_SETTINGS_H
#define VTC_JOB_SETTINGS_H

#include "component/identity.h"
#include "component/script.h"
#include "style/style.h"
#include "template/state/template.h"

typedef struct {
  vtc_template_settings template;
  vtc_style_settings style;
  vtc_component_settings component;
  vtc_scope_settings scope;
  vtc_built_in built_in;
  vtc_vector foreign_code; // of vtc_str
} vtc_settings;

void vtc_read_settings(vtc_context *c, vtc_message message, vtc_settings *settings);

#endif
