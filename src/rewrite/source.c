#include "rewrite/source.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/scan.h"

void vtc_normalize_line_ends(vtc_context *c, vtc_source *source, vtc_lone_returns lone) {
  vtc_str text = source->text;
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t copied = 0;
  for (uint32_t at = vtc_find_far(text, 0, '\r'); at < text.length; at = vtc_find(text, at + 1, '\r')) {
    bool is_alone = vtc_at(text, at + 1) != '\n';
    if (is_alone && lone == VTC_KEEP_LONE_RETURNS) continue;
    vtc_put(b, vtc_slice(text, copied, at));
    if (is_alone) {
      vtc_put_unit(b, '\n');
    } else {
      VTC_PUSH(c, source->dropped_returns, uint32_t) = b->length - from.offset;
    }
    copied = at + 1;
  }
  if (copied == 0) return;
  vtc_put(b, vtc_from(text, copied));
  source->text = vtc_keep(b, from);
}

uint32_t vtc_returns_dropped_before(const vtc_source *source, uint32_t offset) {
  uint32_t low = 0, high = source->dropped_returns.count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (VTC_ITEMS(source->dropped_returns, uint32_t)[middle] < offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}
