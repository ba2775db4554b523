// The language of a block, from its `lang`.
#ifndef VTC_COMPONENT_LANGUAGE_H
#define VTC_COMPONENT_LANGUAGE_H

#include "template/tree/attributes.h"

typedef struct {
  vtc_language language;
  bool is_exact; // Vue knows a language only in lower case
} vtc_block_language;

// `type` is the block's tag, as it is compared. Without `lang`, that decides.
vtc_block_language vtc_language_of(const vtc_start_tag *tag, vtc_str type);

static inline bool vtc_is_javascript(vtc_language language) {
  return language >= VTC_LANGUAGE_JS && language <= VTC_LANGUAGE_TSX;
}

#endif
