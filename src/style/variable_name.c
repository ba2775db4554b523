#include "style/variable_name.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/chars.h"
#include "base/hash_sum.h"

static vtc_str readable_name(vtc_context *c, vtc_str short_id, vtc_str expression) {
  vtc_cursor from = vtc_here(&c->scratch);
  VTC_FORMAT(&c->scratch, "%0-", short_id);
  for (uint32_t i = 0; i < expression.length; i++) {
    uint16_t unit = expression.units[i];
    vtc_put_unit(&c->scratch, unit == '-' || vtc_in_class(unit, VTC_CHAR_WORD) ? unit : '_');
  }
  return vtc_keep(&c->scratch, from);
}

static vtc_str hashed_name(vtc_context *c, vtc_str short_id, vtc_str expression) {
  vtc_cursor from = vtc_here(&c->scratch);
  vtc_hash_sum hash = vtc_start_hash_sum();
  vtc_add_to_hash_sum(&hash, short_id);
  vtc_add_to_hash_sum(&hash, expression);
  vtc_put_hash_sum(&c->scratch, hash);
  return vtc_keep(&c->scratch, from);
}

vtc_variable_names vtc_variable_names_of(vtc_context *c, uint32_t flags, vtc_str short_id,
                                         vtc_vector expressions) {
  vtc_variable_names names = {.short_id = short_id, .is_development = flags & VTC_FLAG_DEVELOPMENT};
  if (!names.is_development || !(flags & VTC_FLAG_MENDS_FAULTS)) return names;
  for (uint32_t i = 0; i < expressions.count; i++) {
    vtc_str expression = VTC_ITEMS(expressions, vtc_str)[i];
    vtc_dict_enter(c, &names.owners, readable_name(c, short_id, expression))->value.text = expression;
    vtc_dict_enter(c, &names.expressions, expression);
  }
  return names;
}

vtc_variable_name vtc_name_variable(vtc_context *c, const vtc_variable_names *names, vtc_str expression) {
  if (!names->is_development) return (vtc_variable_name){.text = hashed_name(c, names->short_id, expression)};
  vtc_str readable = readable_name(c, names->short_id, expression);
  const vtc_entry *owner = vtc_dict_find(&names->owners, readable);
  // A preprocessor may have respelled the expression, which then keeps the readable name.
  if (owner && !vtc_equal(owner->value.text, expression) && vtc_dict_find(&names->expressions, expression))
    return (vtc_variable_name){.text = hashed_name(c, names->short_id, expression), .is_mended = true};
  return (vtc_variable_name){.text = readable, .is_unknown = !owner};
}
