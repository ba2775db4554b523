#include "template/code/names.h"

#include "base/scan.h"
#include "base/text.h"

vtc_str vtc_escape_name(vtc_template *t, vtc_str name) {
  if (vtc_find_set(name, 0, VTC_SET(VTC_ONLY('"'), VTC_ONLY('\\'), VTC_CONTROLS)) == name.length) return name;
  vtc_str json = vtc_json(t->context, name);
  return vtc_prefer(t, VTC_FIX_NAME, name, name, vtc_slice(json, 1, json.length - 1));
}

uint32_t vtc_skip_plain_path(const vtc_template *t, vtc_str code) {
  uint32_t at = 0;
  while (vtc_at(code, at = vtc_skip_set_in(t->source.text, code, at, VTC_IDENTIFIER_UNITS)) == '.') at++;
  return at;
}

bool vtc_is_directive_name(vtc_str name) {
  uint16_t first = vtc_at(name, 0);
  return first == ':' || first == '@' || first == '#' || (first == 'v' && vtc_at(name, 1) == '-');
}
