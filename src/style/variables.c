#include "style/variables.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/scan.h"
#include "style/variable_name.h"

#define KEYWORD VTC_STR("v-bind")

bool vtc_may_bind(vtc_str css) {
  return vtc_find_text(css, 0, KEYWORD) < css.length;
}

// For each offset, where an expression that starts there is closed, or the length if it never is. Found from
// the end in one pass, since a search from each unclosed v-bind( would take quadratic time.
static const uint32_t *find_closers(vtc_context *c, vtc_str value) {
  uint32_t never = value.length, next_single = never, next_double = never;
  uint32_t *closers = vtc_alloc(c, ((size_t)never + 2) * sizeof *closers);
  closers[never] = closers[never + 1] = never;
  for (uint32_t at = never; at--;) {
    uint16_t unit = value.units[at];
    if (unit == '"' || unit == '\'') {
      uint32_t *next = unit == '"' ? &next_double : &next_single;
      closers[at] = closers[*next + 1];
      *next = at;
    } else if (unit == '(') {
      closers[at] = closers[closers[at + 1] + 1];
    } else {
      closers[at] = unit == ')' ? at : closers[at + 1];
    }
  }
  return closers;
}

static vtc_str unquoted(vtc_str text) {
  uint16_t first = vtc_at(text, 0);
  bool is_quoted = text.length >= 2 && (first == '"' || first == '\'') && vtc_last(text) == first;
  return is_quoted ? vtc_slice(text, 1, text.length - 1) : text;
}

vtc_str vtc_bind_variables(const vtc_style *s, vtc_str value) {
  const uint32_t *closers = find_closers(s->context, value);
  vtc_buffer *b = &s->context->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t copied = 0;
  for (uint32_t at = 0, start; (start = vtc_find_text(value, at, KEYWORD)) < value.length;) {
    at = vtc_skip_space(value, start + KEYWORD.length);
    if (vtc_at(value, at) != '(' || closers[at + 1] == value.length) continue;
    uint32_t closer = closers[at + 1];
    vtc_put(b, vtc_slice(value, copied, start));
    // The keyword's "v" lends var() its place in the source map.
    vtc_put(b, vtc_slice(value, start, start + 1));
    VTC_PUT(b, "ar(--");
    vtc_put_variable_name(b, s->short_id, unquoted(vtc_trim(vtc_slice(value, at + 1, closer))),
                          s->flags & VTC_FLAG_DEVELOPMENT);
    copied = at = closer;
  }
  vtc_put(b, vtc_from(value, copied));
  return vtc_keep(b, from);
}
