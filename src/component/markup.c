#include "component/markup.h"

#include "base/scan.h"

enum { DEEPEST = 32 };

// Each step returns the end of what it read, or UNUSUAL.
enum { UNUSUAL = 0 };

static bool holds_raw_text(vtc_str name) {
  return vtc_equal_caseless(name, VTC_STR("script")) || vtc_equal_caseless(name, VTC_STR("style")) ||
         vtc_equal_caseless(name, VTC_STR("textarea"));
}

// Between the marks, any text reads as attributes. Returns the offset of the ">".
// attributes = (text | name '="' [^"]* '"')* "/"? ">"
static uint32_t skip_attributes(vtc_str source, uint32_t at) {
  for (;;) {
    uint32_t mark =
        vtc_find_set_far(source, at, VTC_SET({'"', '\''}, VTC_ONLY('/'), {'<', '>'}, VTC_ONLY('[')));
    uint16_t unit = vtc_at(source, mark), next = vtc_at(source, mark + 1);
    if (unit == '=') {
      uint16_t before = source.units[mark - 1];
      if (next != '"' || mark == at || before <= ' ' || before >= 128) return UNUSUAL;
      at = vtc_find_far(source, mark + 2, '"') + 1;
    } else if (unit == '#') {
      at = mark + 1;
    } else {
      return unit == '>' ? mark : unit == '/' && next == '>' ? mark + 1 : UNUSUAL;
    }
  }
}

static uint32_t skip_comment(vtc_str source, uint32_t at) {
  if (!vtc_has_at(source, at, VTC_STR("<!--"))) return UNUSUAL;
  return vtc_find_text(source, at, VTC_STR("-->")) + 1;
}

uint32_t vtc_skip_usual_markup(vtc_str source, vtc_str name, uint32_t at) {
  vtc_str open[DEEPEST];
  open[0] = name;
  uint32_t depth = 1;
  for (uint32_t from = at; from != UNUSUAL;) {
    uint32_t angle = vtc_find_far(source, from, '<');
    uint16_t next = vtc_at(source, angle + 1);
    if (next == '/') {
      name = open[--depth];
      from = angle + 2 + name.length;
      if (!vtc_has_at(source, angle + 2, name) || vtc_at(source, from) != '>') break;
      if (depth == 0) return angle;
    } else if (vtc_in_class(next, VTC_CHAR_TAG_START)) {
      from = vtc_skip_set(source, angle + 1, VTC_SET({'a', 'z'}, {'A', 'Z'}, {'0', '9'}, VTC_ONLY('-')));
      name = vtc_slice(source, angle + 1, from);
      uint16_t after = vtc_at(source, from);
      if ((after > ' ' && after != '>' && after != '/') || holds_raw_text(name) || depth == DEEPEST) break;
      if (after != '>') from = skip_attributes(source, from);
      open[depth] = name;
      depth += vtc_at(source, from - 1) != '/';
    } else {
      from = next == ' ' || next == '=' ? angle + 1 : skip_comment(source, angle);
    }
  }
  return at;
}
