#include "template/settings.h"

#include "template/tree/node.h"

vtc_template_settings vtc_default_template_settings(void) {
  return (vtc_template_settings){.static_keys = VTC_FIELD(STATIC_CLASS) | VTC_FIELD(STATIC_STYLE),
                                 .vue_patch = VTC_LIMIT_VUE_PATCH};
}

static void read_pair(vtc_reader *r, vtc_str *first, vtc_str *second) {
  *first = vtc_read_text(r);
  *second = vtc_read_text(r);
}

bool vtc_read_template_setting(vtc_reader *r, vtc_setting setting, vtc_template_settings *s) {
  vtc_context *c = r->context;
  switch (setting) {
    case VTC_SETTING_DELIMITERS: read_pair(r, &s->open_delimiter, &s->close_delimiter); break;
    case VTC_SETTING_SCOPE_ID: s->scope_id = vtc_read_text(r); break;
    case VTC_SETTING_BINDING: {
      vtc_entry *binding = vtc_dict_enter(c, &s->bindings, vtc_read_text(r));
      binding->value.number = vtc_read_unit(r);
      break;
    }
    case VTC_SETTING_STATIC_KEYS:
      s->static_keys = vtc_read_number(r);
      s->static_keys |= (uint64_t)vtc_read_number(r) << 32;
      break;
    case VTC_SETTING_VUE_PATCH: s->vue_patch = vtc_read_unit(r); break;
    case VTC_SETTING_HOOKS: s->hooks = vtc_read_number(r); break;
    case VTC_SETTING_DIRECTIVE: vtc_dict_enter(c, &s->directives, vtc_read_text(r)); break;
    case VTC_SETTING_ASSET_RULE: {
      vtc_asset_rule *rule = &VTC_PUSH(c, s->asset_rules, vtc_asset_rule);
      read_pair(r, &rule->tag, &rule->attribute);
      break;
    }
    case VTC_SETTING_ASSET_BASE: read_pair(r, &s->asset_host, &s->asset_path); break;
    case VTC_SETTING_NAME_PREFIX: s->name_prefix = vtc_read_text(r); break;
    case VTC_SETTING_ASSET_PREFIX: s->asset_prefix = vtc_read_text(r); break;
    case VTC_SETTING_SITES: s->has_sites = true; break;
    case VTC_SETTING_MEMOIZE: s->memoizes = true; break;
    case VTC_SETTING_LIST_MEMOS: s->lists_memos = true; break;
    case VTC_SETTING_LIST_READS: s->lists_reads = true; break;
    default: return false;
  }
  return true;
}
