#include "js/erase.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/chars.h"
#include "js/quick.h"

static bool is_name_part(uint16_t unit) {
  return unit >= 128 || unit == '\\' || vtc_in_class(unit, VTC_CHAR_IDENTIFIER);
}

// Whether the last token of `code` would run on into `next`, as in `a!in b`, `/a/!in b` and `1!.x`.
static bool would_join(vtc_str code, uint16_t next) {
  uint16_t last = vtc_last(code);
  if (next != '.') return is_name_part(next) && (is_name_part(last) || last == '/');
  uint32_t start = code.length;
  while (start > 0 && is_name_part(code.units[start - 1])) start--;
  return vtc_is_digit(vtc_at(code, start));
}

static void put_stand_in(vtc_buffer *out, const vtc_use *type) {
  switch (type->kind) {
    case VTC_USE_TYPE_AT_END: vtc_put_unit(out, ';'); break;
    case VTC_USE_ASSERTION_OPEN: vtc_put_unit(out, '('); break;
    case VTC_USE_ASSERTION_CLOSE: vtc_put_unit(out, ')'); break;
    default: break;
  }
}

static void put_code(vtc_buffer *out, vtc_cursor from, vtc_str code) {
  if (would_join(vtc_since(out, from), vtc_at(code, 0))) vtc_put_unit(out, ' ');
  vtc_put(out, code);
}

vtc_erasure vtc_erase_types(vtc_context *c, vtc_js_source source) {
  vtc_erasure result = {.code = source.code};
  if (vtc_accept_quickly(c, &source)) return result;
  vtc_vector uses = {0};
  source.uses = &uses;
  source.is_typed = true;
  result.error = vtc_parse_js(c, &source).error;
  vtc_cursor from = vtc_here(&c->scratch);
  uint32_t at = 0;
  for (uint32_t i = 0; i < uses.count; i++) {
    const vtc_use *type = VTC_ITEMS(uses, vtc_use) + i;
    if (type->kind < VTC_USE_TYPE) continue;
    result.has_types = true;
    if (result.error.units) return result;
    put_code(&c->scratch, from, vtc_slice(source.code, at, type->start));
    put_stand_in(&c->scratch, type);
    at = type->end;
  }
  if (!result.has_types) return result;
  put_code(&c->scratch, from, vtc_from(source.code, at));
  result.code = vtc_keep(&c->scratch, from);
  return result;
}
