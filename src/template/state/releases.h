// Code is written for the project's own Vue. These are the changes to Vue's compiler that show in what a
// template renders or does, each with the patch number of the release of 2.6 that brought it.
#ifndef VTC_TEMPLATE_STATE_RELEASES_H
#define VTC_TEMPLATE_STATE_RELEASES_H

#include "template/state/template.h"

typedef enum {
  VTC_DECODES_APOSTROPHE = 1,
  VTC_TESTS_INSIDE_SLOT_SCOPE = 2,
  VTC_UPDATES_NESTED_SLOTS = 3,
  VTC_PASSES_DYNAMIC_SLOT_PROPS = 3,
  VTC_UPDATES_FORWARDED_SLOTS = 6,
  VTC_TESTS_TYPE_OF_KEY_EVENT = 6,
  VTC_UPDATES_SLOTS_IN_CONTROL = 7, // under v-for and v-if; the runtime's _u gets other parameters
  VTC_UPDATES_SLOTS_OF_LOOP = 8,
  VTC_ALLOWS_DOT_IN_ARGUMENT = 8,
  VTC_KEEPS_PRE_UNCONDENSED = 9,
  VTC_KNOWS_NAMED_FUNCTIONS = 10,
  VTC_ENDS_FUNCTION_KEYWORD = 11, // 2.6.10 takes `functionOf(a)` for a function
  VTC_KNOWS_HASH_AS_DIRECTIVE = 11,
  VTC_DEFERS_SLOT_FALLBACK = 13,
  VTC_PASSES_ALL_ARGUMENTS = 13,
  VTC_CONDENSES_ONLY_HTML_SPACE = 13,
  VTC_DROPS_ROOT_SCRIPT = 13,
  VTC_KNOWS_FOREIGN_OBJECT = 13,
  VTC_KEEPS_VALUE_OF_TRANSLATE = 13,
  // These came with 2.7, whose code 2.6.13 and 2.6.14 get.
  VTC_NORMALIZES_STATIC_CLASS = 13,
  VTC_KEEPS_SCRIPTS_INDENTED = 13,
} vtc_change;

static inline bool vtc_vue(const vtc_template *t, vtc_change change) {
  return t->settings.vue_patch >= (uint32_t)change;
}

#endif
