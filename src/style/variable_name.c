#include "style/variable_name.h"

#include "base/buffer.h"
#include "base/chars.h"
#include "base/hash_sum.h"

void vtc_put_variable_name(vtc_buffer *b, vtc_str short_id, vtc_str expression, bool is_development) {
  if (is_development) {
    VTC_FORMAT(b, "%0-", short_id);
    for (uint32_t i = 0; i < expression.length; i++) {
      uint16_t unit = expression.units[i];
      vtc_put_unit(b, unit == '-' || vtc_in_class(unit, VTC_CHAR_WORD) ? unit : '_');
    }
    return;
  }
  vtc_hash_sum hash = vtc_start_hash_sum();
  vtc_add_to_hash_sum(&hash, short_id);
  vtc_add_to_hash_sum(&hash, expression);
  vtc_put_hash_sum(b, hash);
}
