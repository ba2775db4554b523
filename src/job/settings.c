#include "job/settings.h"

#include "base/escape.h"
#include "host/journal.h"
#include "template/tree/node.h"

static vtc_str read_required(vtc_reader *r) {
  return vtc_or(vtc_read_string(r), VTC_STR(""));
}

static void read_pair(vtc_reader *r, vtc_str *first, vtc_str *second) {
  *first = read_required(r);
  *second = read_required(r);
}

static vtc_str read_block(vtc_reader *r) {
  vtc_str given = r->context->given;
  uint32_t start = vtc_read_number(r), end = vtc_read_number(r);
  if (start > end || end > given.length) vtc_fail(r->context, VTC_STATUS_MALFORMED_TREE);
  return vtc_slice(given, start, end);
}

static void read_setting(vtc_reader *r, vtc_settings *all) {
  vtc_template_settings *s = &all->template;
  vtc_script_settings *script = &all->component.script;
  vtc_context *c = r->context;
  switch ((vtc_setting)vtc_read_unit(r)) {
    case VTC_SETTING_DELIMITERS: read_pair(r, &s->open_delimiter, &s->close_delimiter); break;
    case VTC_SETTING_SCOPE_ID: s->scope_id = read_required(r); break;
    case VTC_SETTING_BINDING: {
      vtc_entry *binding = vtc_dict_enter(c, &s->bindings, read_required(r));
      binding->value.number = vtc_read_unit(r);
      break;
    }
    case VTC_SETTING_STATIC_KEYS:
      s->static_keys = vtc_read_number(r);
      s->static_keys |= (uint64_t)vtc_read_number(r) << 32;
      break;
    case VTC_SETTING_VUE_PATCH: s->vue_patch = vtc_read_unit(r); break;
    case VTC_SETTING_HOOKS: s->hooks = vtc_read_number(r); break;
    case VTC_SETTING_DIRECTIVE: vtc_dict_enter(c, &s->directives, read_required(r)); break;
    case VTC_SETTING_ASSET_RULE: {
      vtc_asset_rule *rule = &VTC_PUSH(c, s->asset_rules, vtc_asset_rule);
      read_pair(r, &rule->tag, &rule->attribute);
      break;
    }
    case VTC_SETTING_ASSET_BASE: read_pair(r, &s->asset_host, &s->asset_path); break;
    case VTC_SETTING_NAME_PREFIX: s->name_prefix = read_required(r); break;
    case VTC_SETTING_ASSET_PREFIX: s->asset_prefix = read_required(r); break;
    case VTC_SETTING_BUILT_IN: all->built_in = (vtc_built_in)vtc_read_unit(r); break;
    case VTC_SETTING_STYLE:
      all->style.id = read_required(r);
      all->style.is_scoped = vtc_read_unit(r);
      all->style.trims = vtc_read_unit(r);
      break;
    case VTC_SETTING_LINE_COMMENTS: all->style.has_line_comments = true; break;
    case VTC_SETTING_DIALECT: script->dialect = vtc_read_unit(r); break;
    case VTC_SETTING_SCRIPT: read_pair(r, &all->component.id, &script->component_name); break;
    case VTC_SETTING_DEFAULT_NAME: script->default_name = read_required(r); break;
    case VTC_SETTING_PLAIN_BLOCK: script->plain = read_block(r); break;
    case VTC_SETTING_SETUP_BLOCK: script->setup = read_block(r); break;
    case VTC_SETTING_TEMPLATE_BLOCK: all->component.template = read_block(r); break;
    case VTC_SETTING_LANG_JS: script->is_lang_js = true; break;
    case VTC_SETTING_CSS_VARIABLE: {
      vtc_str expression = read_required(r);
      VTC_PUSH(c, script->variables, vtc_css_variable) = (vtc_css_variable){.expression = expression};
      break;
    }
    case VTC_SETTING_FOREIGN_CODE: {
      vtc_str code = read_required(r);
      VTC_PUSH(c, all->foreign_code, vtc_str) = code;
      break;
    }
  }
}

vtc_settings vtc_read_settings(vtc_context *c, vtc_message message) {
  vtc_settings settings = {.template = {.static_keys = VTC_FIELD(STATIC_CLASS) | VTC_FIELD(STATIC_STYLE),
                                        .vue_patch = VTC_LIMIT_VUE_PATCH},
                           .style = {.id = VTC_STR("")},
                           .component = {.id = VTC_STR("")}};
  vtc_reader reader = {.context = c, .rest = {message.units, message.length}};
  while (reader.rest.length) read_setting(&reader, &settings);
  settings.component.open_delimiter = settings.template.open_delimiter;
  settings.component.close_delimiter = settings.template.close_delimiter;
  vtc_script_settings *script = &settings.component.script;
  if (!script->plain.units && !script->setup.units) script->plain = c->given;
  return settings;
}
