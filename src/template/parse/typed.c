#include "template/parse/typed.h"

#include "base/buffer.h"
#include "base/chars.h"
#include "template/code/interpolation.h"
#include "template/code/types.h"
#include "template/state/messages.h"
#include "template/tree/faults.h"

// Read as JavaScript, such code would be blamed for its first type. Code without types is left to the binder.
static vtc_str accept(vtc_template *t, vtc_erasure erasure, vtc_range range) {
  if (erasure.error.units && erasure.has_types && !vtc_has_error(t, range)) {
    vtc_claim_error(t, range);
    vtc_str quote = vtc_trim(vtc_text_in(t->context, range));
    VTC_REPORT(t, VTC_MSG_BAD_MODULE_CODE, vtc_range_of(t->context, quote), erasure.error, quote);
  }
  return erasure.code;
}

vtc_start_tag vtc_untyped_tag(vtc_template *t, const vtc_start_tag *tag) {
  for (uint32_t i = 0; i < tag->attr_count; i++) {
    if (VTC_IS(tag->attrs[i].name, "v-pre")) return *tag;
  }
  vtc_vector attrs = {0};
  for (uint32_t i = 0; i < tag->attr_count; i++) {
    vtc_attr attr = tag->attrs[i];
    attr.value = accept(t, vtc_erase_from_attribute(t, attr.name, attr.value), attr.range);
    VTC_PUSH(t->context, attrs, vtc_attr) = attr;
  }
  vtc_start_tag untyped = *tag;
  untyped.attrs = attrs.items;
  return untyped;
}

vtc_str vtc_untyped_text(vtc_template *t, vtc_str text, vtc_range range) {
  vtc_buffer *b = &t->context->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t at = 0;
  for (vtc_interpolation found = {0}; vtc_next_interpolation(t, text, &found);) {
    vtc_str code = accept(t, vtc_erase_from_expression(t, found.body), range);
    if (code.units == found.body.units) continue;
    uint32_t start = (uint32_t)(found.body.units - text.units);
    vtc_put(b, vtc_slice(text, at, start));
    vtc_put(b, code);
    // In `{{ {a: 1} as T}}` the type kept the brace from the delimiter.
    if (!vtc_is_space(vtc_last(code))) vtc_put_unit(b, ' ');
    at = start + found.body.length;
  }
  if (at == 0) return text;
  vtc_put(b, vtc_from(text, at));
  return vtc_keep(b, from);
}
