#include "style/markers.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "css/values.h"

vtc_reach vtc_reach_of(const vtc_css_part *part) {
  vtc_str name = part->name;
  if (part->kind == VTC_CSS_COMBINATOR)
    return VTC_IS(name, ">>>") || VTC_IS(name, "/deep/") ? VTC_DEEP_COMBINATOR : VTC_CONFINED;
  if (VTC_IS(name, ":deep") || VTC_IS(name, "::v-deep")) return VTC_DEEP_PSEUDO;
  bool is_global = part->arguments.units && (VTC_IS(name, ":global") || VTC_IS(name, "::v-global"));
  return is_global ? VTC_GLOBAL : VTC_CONFINED;
}

static bool has_marker(vtc_str list, uint32_t level) { // NOLINT(misc-no-recursion): up to VTC_DEEPEST_MARKER
  for (uint32_t at = 0; at < list.length;) {
    vtc_css_part part = vtc_css_part_at(list, at);
    vtc_reach reach = vtc_reach_of(&part);
    if (reach == VTC_DEEP_COMBINATOR || reach == VTC_DEEP_PSEUDO) return true;
    if (part.arguments.length && level < VTC_DEEPEST_MARKER && has_marker(part.arguments, level + 1))
      return true;
    at = part.end;
  }
  return false;
}

bool vtc_has_deep_marker(vtc_str list) {
  bool may_have = vtc_find_text(list, 0, VTC_STR("deep")) < list.length ||
                  vtc_find_text(list, 0, VTC_STR(">>>")) < list.length;
  return may_have && has_marker(list, 0);
}

typedef struct {
  vtc_buffer *out;
  bool unwraps_global;
} unmarking;

// NOLINTBEGIN(misc-no-recursion): up to VTC_DEEPEST_MARKER
static void put_list(unmarking u, vtc_str list, uint32_t level);

static void put_unwrapped(unmarking u, vtc_str arguments, uint32_t level) {
  bool are_several = vtc_css_selector_end(arguments, 0) < arguments.length;
  if (are_several) VTC_PUT(u.out, ":is(");
  put_list(u, vtc_trim_css(arguments, false), level + 1);
  if (are_several) vtc_put_unit(u.out, ')');
}

static void put_list(unmarking u, vtc_str list, uint32_t level) {
  for (uint32_t at = 0; at < list.length;) {
    vtc_css_part part = vtc_css_part_at(list, at);
    vtc_reach reach = level > VTC_DEEPEST_MARKER ? VTC_CONFINED : vtc_reach_of(&part);
    if (reach == VTC_DEEP_COMBINATOR) {
      vtc_put_unit(u.out, ' ');
    } else if (reach == VTC_DEEP_PSEUDO) {
      if (part.arguments.units && at && !vtc_is_html_space(list.units[at - 1])) vtc_put_unit(u.out, ' ');
      if (part.arguments.units) put_unwrapped(u, part.arguments, level);
    } else if (reach == VTC_GLOBAL && u.unwraps_global) {
      put_unwrapped(u, part.arguments, level);
    } else if (part.arguments.length && level < VTC_DEEPEST_MARKER) {
      vtc_put_css(u.out, vtc_between(list.units + at, part.arguments.units));
      put_list(u, part.arguments, level + 1);
      vtc_put_css(u.out, vtc_between(vtc_end_of(part.arguments), list.units + part.end));
    } else {
      vtc_put_css(u.out, vtc_slice(list, at, part.end));
    }
    at = part.end;
  }
}
// NOLINTEND(misc-no-recursion)

void vtc_put_unmarked(vtc_buffer *out, vtc_str list, bool unwraps_global) {
  put_list((unmarking){out, unwraps_global}, list, 0);
}
