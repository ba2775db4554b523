// A dictionary with the key order of a JavaScript object. All zeros is an empty one.
#ifndef VTC_BASE_DICT_H
#define VTC_BASE_DICT_H

#include "base/context.h"

typedef struct {
  vtc_str key;
  union {
    void *pointer;
    vtc_str text;
    uint32_t number;
  } value;
} vtc_entry;

typedef struct {
  vtc_vector entries;
  uint32_t *index; // only for a dictionary too large to search from end to end
  uint32_t index_mask;
} vtc_dict;

vtc_entry *vtc_dict_search(const vtc_dict *dict, vtc_str key);

static inline vtc_entry *vtc_dict_find(const vtc_dict *dict, vtc_str key) {
  return dict->entries.count ? vtc_dict_search(dict, key) : NULL;
}

// Finds the entry, or adds one with a zero value. It stays valid until the next change.
vtc_entry *vtc_dict_enter(vtc_context *c, vtc_dict *dict, vtc_str key);

// Takes time in proportion to the dictionary's size. Returns whether the key was there.
bool vtc_dict_remove(vtc_dict *dict, vtc_str key);

// The entries as for-in gives them: array indexes in ascending order, then the rest as they came.
const vtc_entry *vtc_dict_ordered(vtc_context *c, const vtc_dict *dict);

#endif
