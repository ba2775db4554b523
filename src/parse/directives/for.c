// v-for = aliases \s+ ("in" | "of") \s+ source
#include "parse/directives/directives.h"

#include "base/diagnostics.h"
#include "base/text.h"

static uint32_t find_separator(vtc_str s) {
  for (uint32_t at = 1; at + 2 < s.length; at++) {
    if (!vtc_has_at(s, at, VTC_STR("in")) && !vtc_has_at(s, at, VTC_STR("of"))) continue;
    if (vtc_is_space(s.units[at - 1]) && vtc_is_space(s.units[at + 2])) return at;
  }
  return s.length;
}

static vtc_str without_parentheses(vtc_str aliases) {
  if (vtc_at(aliases, 0) == '(') aliases = vtc_from(aliases, 1);
  if (vtc_last(aliases) == ')') aliases.length--;
  return aliases;
}

// Takes the last alias off, unless it is the first or the end of a pattern.
static vtc_str take_iterator(vtc_str *aliases) {
  for (uint32_t at = aliases->length; at-- > 0;) {
    uint16_t unit = aliases->units[at];
    if (unit == '}' || unit == ']') break;
    if (unit != ',') continue;
    vtc_str iterator = vtc_from(*aliases, at + 1);
    aliases->length = at;
    return iterator;
  }
  return VTC_UNDEFINED;
}

static vtc_loop split_loop(vtc_str value) {
  uint32_t separator = find_separator(value);
  if (separator == value.length) return (vtc_loop){0};
  vtc_str aliases = without_parentheses(vtc_trim(vtc_slice(value, 0, separator)));
  vtc_str last = take_iterator(&aliases), middle = take_iterator(&aliases);
  return (vtc_loop){{vtc_trim(vtc_from(value, separator + 2)), last.units ? vtc_trim(aliases) : aliases,
                     vtc_trim(middle.units ? middle : last),
                     middle.units && last.length ? vtc_trim(last) : VTC_UNDEFINED}};
}

void vtc_process_for(vtc_context *c, vtc_node *element) {
  vtc_str value = vtc_take_attr(c, element, VTC_ATTR_V_FOR);
  if (value.length == 0) return;
  vtc_loop loop = vtc_correct_loop(c, value, split_loop(value));
  if (!loop.parts[0].units && vtc_developing(c))
    VTC_REPORT(c, VTC_MSG_BAD_FOR, vtc_raw_range(c, element, VTC_ATTR_V_FOR), value);
  _Static_assert(VTC_F_ITERATOR2 == VTC_F_FOR + 3, "the fields are in the order of the parts");
  for (uint32_t i = 0; i < VTC_COUNT(loop.parts) && loop.parts[i].units; i++) {
    vtc_set_string(c, element, (vtc_field)(VTC_F_FOR + i),
                   vtc_correct_comment(c, loop.parts[i], VTC_OPEN_COMMENT));
  }
}
