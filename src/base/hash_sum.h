// The hash that the hash-sum package gives for one string. Vue's tools name scopes and variables by it.
#ifndef VTC_BASE_HASH_SUM_H
#define VTC_BASE_HASH_SUM_H

#include "base/context.h"

typedef struct {
  uint64_t value;
  bool has_text;
} vtc_hash_sum;

vtc_hash_sum vtc_start_hash_sum(void);

// The string may come in parts.
void vtc_add_to_hash_sum(vtc_hash_sum *hash, vtc_str text);

void vtc_put_hash_sum(vtc_buffer *b, vtc_hash_sum hash);

#endif
