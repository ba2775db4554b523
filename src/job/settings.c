#include "job/settings.h"

#include "template/settings.h"

static void read_component_setting(vtc_reader *r, vtc_setting setting, vtc_component_settings *component) {
  vtc_script_settings *script = &component->script;
  switch (setting) {
    case VTC_SETTING_DIALECT: script->dialect = vtc_read_unit(r); break;
    case VTC_SETTING_SCRIPT:
      component->id = vtc_read_text(r);
      script->component_name = vtc_read_text(r);
      break;
    case VTC_SETTING_DEFAULT_NAME: script->default_name = vtc_read_text(r); break;
    case VTC_SETTING_PLAIN_BLOCK: script->plain = vtc_read_slice(r); break;
    case VTC_SETTING_DEINDENT_PLAIN: component->deindents_plain = true; break;
    case VTC_SETTING_SETUP_BLOCK: script->setup = vtc_read_slice(r); break;
    case VTC_SETTING_TEMPLATE_BLOCK: component->template = vtc_read_slice(r); break;
    case VTC_SETTING_LIST_PROPS: script->lists_props = script->skips_plain_bindings = true; break;
    case VTC_SETTING_LANG_JS: script->is_lang_js = true; break;
    case VTC_SETTING_CSS_VARIABLE: {
      vtc_str expression = vtc_read_text(r);
      VTC_PUSH(r->context, component->variables, vtc_str) = expression;
      break;
    }
    case VTC_SETTING_STYLE_BLOCK: {
      vtc_style_block block = {.text = vtc_read_slice(r)};
      block.is_scoped = vtc_read_unit(r);
      VTC_PUSH(r->context, component->styles, vtc_style_block) = block;
      break;
    }
    default: break;
  }
}

static void read_setting(vtc_reader *r, vtc_settings *all) {
  vtc_setting setting = (vtc_setting)vtc_read_unit(r);
  if (vtc_read_template_setting(r, setting, &all->template)) return;
  switch (setting) {
    case VTC_SETTING_BUILT_IN: all->built_in = (vtc_built_in)vtc_read_unit(r); break;
    case VTC_SETTING_STYLE:
      all->style.id = vtc_read_text(r);
      all->style.is_scoped = vtc_read_unit(r);
      all->style.trims = vtc_read_unit(r);
      break;
    case VTC_SETTING_OLD_KEYFRAMES: all->style.has_old_keyframes = true; break;
    case VTC_SETTING_LINE_COMMENTS: all->style.has_line_comments = true; break;
    case VTC_SETTING_SCOPE_PATH:
      all->scope.path = vtc_read_text(r);
      all->scope.covers_source = vtc_read_unit(r);
      break;
    case VTC_SETTING_FOREIGN_CODE: {
      vtc_str code = vtc_read_text(r);
      VTC_PUSH(r->context, all->foreign_code, vtc_str) = code;
      break;
    }
    default: read_component_setting(r, setting, &all->component);
  }
}

void vtc_read_settings(vtc_context *c, vtc_message message, vtc_settings *settings) {
  *settings = (vtc_settings){.template = vtc_default_template_settings(), .style = {.id = VTC_STR("")}};
  settings->component.id = VTC_STR("");
  settings->component.template_settings = &settings->template;
  vtc_reader reader = {.context = c, .rest = {message.units, message.length}};
  while (reader.rest.length) read_setting(&reader, settings);
  settings->style.variables = settings->component.variables;
}
