#include "template/tree/faults.h"

#include "template/code/body.h"
#include "template/code/interpolation.h"

bool vtc_has_error(const vtc_template *t, vtc_range range) {
  uint16_t key[] = {(uint16_t)range.start, (uint16_t)((uint32_t)range.start >> 16)};
  return vtc_dict_find(&t->refused, (vtc_str){key, VTC_COUNT(key)}) != NULL;
}

void vtc_claim_error(vtc_template *t, vtc_range range) {
  uint16_t key[] = {(uint16_t)range.start, (uint16_t)((uint32_t)range.start >> 16)};
  if (range.start >= 0)
    vtc_dict_enter(t->context, &t->refused, vtc_copy(t->context, (vtc_str){key, VTC_COUNT(key)}));
}

vtc_range vtc_narrow_to_fault(vtc_template *t, const vtc_node *node, vtc_range whole) {
  // A hook may have given the node any range.
  if (!vtc_flag_on(t, VTC_FLAG_NARROW_RANGES) || !node || vtc_type_of(node) != VTC_INTERPOLATION ||
      t->reads_back)
    return whole;
  vtc_str text = vtc_text_in(t->context, vtc_node_range(node));
  for (vtc_interpolation found = {0}; vtc_next_interpolation(t, text, &found);) {
    if (!vtc_is_valid_body(t, found.body))
      return vtc_range_of(t->context, vtc_slice(text, found.start, found.end));
  }
  return whole;
}
