#include "host/engine.h"

#include "base/buffer.h"
#include "base/chars.h"
#include "host/journal.h"

vtc_str vtc_lower_case(vtc_context *c, vtc_str s) {
  bool has_upper = false;
  for (uint32_t i = 0; i < s.length; i++) {
    // The engine's Unicode tables are the ones to agree with, and they change between versions.
    if (s.units[i] >= 128) return vtc_ask_for_string(c, VTC_OP_LOWER_CASE, s);
    has_upper |= vtc_is_upper(s.units[i]);
  }
  if (!has_upper) return s;
  uint16_t *lower = vtc_alloc(c, (size_t)s.length * 2);
  for (uint32_t i = 0; i < s.length; i++) lower[i] = vtc_ascii_lower(s.units[i]);
  return (vtc_str){lower, s.length};
}

vtc_str vtc_hyphenate(vtc_context *c, vtc_str s) {
  vtc_cursor from = vtc_here(&c->scratch);
  for (uint32_t i = 0; i < s.length; i++) {
    if (vtc_is_upper(s.units[i]) && vtc_in_class(vtc_at(s, i - 1), VTC_CHAR_WORD))
      vtc_put_unit(&c->scratch, '-');
    vtc_put_unit(&c->scratch, s.units[i]);
  }
  return vtc_lower_case(c, vtc_keep(&c->scratch, from));
}

// Which letters a name may hold depends on the engine's version of Unicode, so the engine decides.
bool vtc_is_identifier(vtc_context *c, vtc_str name) {
  if (vtc_skip_class(name, 0, VTC_CHAR_IDENTIFIER) == name.length)
    return name.length && !vtc_is_digit(name.units[0]);
  vtc_log(c, VTC_OP_IS_IDENTIFIER);
  vtc_log_string(c, name);
  return vtc_ask_yes_or_no(c);
}

bool vtc_is_regexp(vtc_context *c, vtc_str pattern, vtc_str flags) {
  vtc_log(c, VTC_OP_CHECK_REGEXP);
  vtc_log_string(c, pattern);
  vtc_log_string(c, flags);
  return vtc_ask_yes_or_no(c);
}
