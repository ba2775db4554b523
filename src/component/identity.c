#include "component/identity.h"

#include "base/buffer.h"
#include "base/hash_sum.h"
#include "base/scan.h"
#include "host/journal.h"

// The id does not depend on how the file was saved.
static void add_source(vtc_hash_sum *hash, vtc_str source) {
  uint32_t from = vtc_at(source, 0) == 0xfeff;
  for (uint32_t at = vtc_find_far(source, from, '\r'); at < source.length;
       at = vtc_find_far(source, at + 1, '\r')) {
    if (vtc_at(source, at + 1) != '\n') continue;
    vtc_add_to_hash_sum(hash, vtc_slice(source, from, at));
    from = at + 1;
  }
  vtc_add_to_hash_sum(hash, vtc_from(source, from));
}

static uint32_t dollars_for_free_prefix(vtc_str source) {
  const vtc_str stem = VTC_STR("_sfc_");
  uint32_t most = 0;
  for (uint32_t at = vtc_find_far(source, 0, '_'); at < source.length;
       at = vtc_find_far(source, at + 1, '_')) {
    if (!vtc_has_at(source, at, stem)) continue;
    uint32_t needed = vtc_skip_set(source, at + stem.length, VTC_SET(VTC_ONLY('$'))) - at - stem.length + 1;
    if (needed > most) most = needed;
  }
  return most;
}

void vtc_log_identity(vtc_context *c, vtc_scope_settings scope) {
  uint32_t start = vtc_journal_text(c)->length;
  if (scope.path.units) {
    vtc_hash_sum hash = vtc_start_hash_sum();
    vtc_add_to_hash_sum(&hash, scope.path);
    if (scope.covers_source) {
      vtc_add_to_hash_sum(&hash, VTC_STR("\n"));
      add_source(&hash, c->given);
    }
    vtc_put_hash_sum(vtc_journal_text(c), hash);
  }
  vtc_log(c, VTC_OP_COMPONENT_FACTS);
  vtc_log_text_since(c, start);
  vtc_log(c, (int32_t)dollars_for_free_prefix(c->given));
}
