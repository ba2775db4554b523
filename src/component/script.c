#include "component/script.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "script/compile.h"
#include "style/variable_name.h"
#include "template/compile.h"

static vtc_dict names_in(vtc_context *c, uint32_t flags, vtc_str template,
                         const vtc_template_settings *settings) {
  uint32_t reading = flags & (VTC_FLAG_TYPESCRIPT | VTC_FLAG_MENDS_FAULTS | VTC_FLAG_CHANGES_HABITS);
  vtc_template t;
  vtc_open_template(&t, c, reading | VTC_FLAG_MODULE, settings, template);
  vtc_dict names = vtc_names_in_template(&t);
  vtc_close_template(&t);
  return names;
}

static vtc_vector named_variables(vtc_context *c, uint32_t flags, const vtc_component_settings *settings) {
  vtc_variable_names names = vtc_variable_names_of(c, flags, settings->id, settings->variables);
  vtc_vector variables = {0};
  for (uint32_t i = 0; i < settings->variables.count; i++) {
    vtc_str expression = VTC_ITEMS(settings->variables, vtc_str)[i];
    vtc_str name = vtc_name_variable(c, &names, expression).text;
    VTC_PUSH(c, variables, vtc_css_variable) = (vtc_css_variable){name, expression};
  }
  return variables;
}

bool vtc_compile_component_script(vtc_buffer *out, uint32_t flags, const vtc_component_settings *settings) {
  vtc_context *c = out->context;
  vtc_script_settings script = settings->script;
  vtc_dict names;
  if (!script.setup.units && !script.plain.units) script.plain = c->given;
  if (settings->template.units) {
    names = names_in(c, flags, settings->template, settings->template_settings);
    script.template_names = &names;
  }
  script.variables = named_variables(c, flags, settings);
  return vtc_compile_script(out, flags, &script);
}

void vtc_list_template_names(vtc_context *c, uint32_t flags, const vtc_template_settings *settings) {
  vtc_dict names = names_in(c, flags, c->given, settings);
  vtc_log_names(c, &names);
}
