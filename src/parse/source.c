#include "parse/source.h"

#include "base/text.h"
#include "corrections/corrections.h"

static vtc_str without_returns(vtc_context *c, vtc_str text) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t copied = 0;
  for (uint32_t at = vtc_find(text, 0, '\r'); at < text.length; at = vtc_find(text, at + 1, '\r')) {
    bool is_alone = vtc_at(text, at + 1) != '\n';
    if (is_alone && !vtc_correcting(c)) continue;
    vtc_put(b, vtc_slice(text, copied, at));
    if (is_alone) {
      vtc_put_unit(b, '\n');
    } else {
      VTC_PUSH(c, c->dropped_returns, uint32_t) = b->length - from.offset;
    }
    copied = at + 1;
  }
  if (copied == 0) return text;
  vtc_put(b, vtc_from(text, copied));
  return vtc_keep(b, from);
}

void vtc_prepare_template(vtc_context *c) {
  c->source = vtc_trim(c->given);
  c->leading_space = (uint32_t)(c->source.units - c->given.units);
  if (vtc_flag_on(c, VTC_FLAG_MODULE) || vtc_correcting(c)) c->source = without_returns(c, c->source);
}

uint32_t vtc_returns_dropped_before(const vtc_context *c, uint32_t offset) {
  uint32_t low = 0, high = c->dropped_returns.count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (VTC_ITEMS(c->dropped_returns, uint32_t)[middle] < offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}
