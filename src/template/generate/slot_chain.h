// v-if chains of slots in the slot-scope syntax.
#ifndef VTC_TEMPLATE_GENERATE_SLOT_CHAIN_H
#define VTC_TEMPLATE_GENERATE_SLOT_CHAIN_H

#include "template/tree/node.h"

// How the branches of a v-if chain with slot-scope relate to the function of the slot.
typedef enum {
  VTC_FIRST_TEST_INSIDE, // the reference's way, which for a <template> loses all other branches
  VTC_CHAIN_INSIDE,
  VTC_CHAIN_OUTSIDE, // each branch has a function of its own, as with v-slot
} vtc_chain_place;

vtc_chain_place vtc_correct_slot_chain(vtc_template *t, const vtc_node *head);

#endif
