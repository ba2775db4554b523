#include "base/dict.h"

#include <stdlib.h>

#include "base/arena.h"
#include "base/chars.h"

enum { SEARCHED_UP_TO = 8 };

// The seed comes from an address, so that no fixed set of keys collides on every run.
static uint32_t first_slot(const vtc_dict *dict, vtc_str key) {
  uint64_t hash = (uintptr_t)dict->index;
  for (uint32_t i = 0; i < key.length; i++) {
    hash = (hash ^ key.units[i]) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32;
  }
  return (uint32_t)hash & dict->index_mask;
}

static void index_entry(vtc_dict *dict, uint32_t position) {
  uint32_t slot = first_slot(dict, VTC_ITEMS(dict->entries, vtc_entry)[position].key);
  while (dict->index[slot]) slot = (slot + 1) & dict->index_mask;
  dict->index[slot] = position + 1;
}

static void rebuild_index(vtc_dict *dict) {
  memset(dict->index, 0, ((size_t)dict->index_mask + 1) * sizeof *dict->index);
  for (uint32_t i = 0; i < dict->entries.count; i++) index_entry(dict, i);
}

vtc_entry *vtc_dict_search(const vtc_dict *dict, vtc_str key) {
  vtc_entry *entries = dict->entries.items;
  if (!dict->index) {
    for (uint32_t i = 0; i < dict->entries.count; i++) {
      if (vtc_equal(entries[i].key, key)) return &entries[i];
    }
    return NULL;
  }
  for (uint32_t slot = first_slot(dict, key); dict->index[slot]; slot = (slot + 1) & dict->index_mask) {
    if (vtc_equal(entries[dict->index[slot] - 1].key, key)) return &entries[dict->index[slot] - 1];
  }
  return NULL;
}

vtc_entry *vtc_dict_enter(vtc_context *c, vtc_dict *dict, vtc_str key) {
  vtc_entry *entry = vtc_dict_find(dict, key);
  if (entry) return entry;
  vtc_vector_reserve(c, &dict->entries, 1, sizeof *entry); // most never get a second
  entry = &VTC_PUSH(c, dict->entries, vtc_entry);
  *entry = (vtc_entry){key, {.text = {NULL, 0}}};
  uint32_t count = dict->entries.count;
  if (count > SEARCHED_UP_TO && count * 2 > dict->index_mask) {
    dict->index_mask = dict->index ? dict->index_mask * 2 + 1 : SEARCHED_UP_TO * 8 - 1;
    dict->index = vtc_alloc(c, ((size_t)dict->index_mask + 1) * sizeof *dict->index);
    rebuild_index(dict);
  } else if (dict->index) {
    index_entry(dict, count - 1);
  }
  return entry;
}

bool vtc_dict_remove(vtc_dict *dict, vtc_str key) {
  vtc_entry *entry = vtc_dict_find(dict, key);
  if (!entry) return false;
  vtc_entry *last = VTC_ITEMS(dict->entries, vtc_entry) + --dict->entries.count;
  memmove(entry, entry + 1, (size_t)(last - entry) * sizeof *entry);
  if (dict->index) rebuild_index(dict);
  return true;
}

static bool is_array_index(vtc_str key) {
  if (key.length == 0 || key.length > 10 || (key.units[0] == '0' && key.length > 1)) return false;
  uint64_t value = 0;
  for (uint32_t i = 0; i < key.length; i++) {
    if (!vtc_is_digit(key.units[i])) return false;
    value = value * 10 + vtc_digit_value(key.units[i]);
  }
  return value < UINT32_MAX;
}

static int compare_indexes(const void *left, const void *right) {
  vtc_str a = ((const vtc_entry *)left)->key, b = ((const vtc_entry *)right)->key;
  if (a.length != b.length) return a.length < b.length ? -1 : 1;
  uint32_t i = 0;
  while (i + 1 < a.length && a.units[i] == b.units[i]) i++;
  return a.units[i] - b.units[i];
}

const vtc_entry *vtc_dict_ordered(vtc_context *c, const vtc_dict *dict) {
  const vtc_entry *entries = dict->entries.items;
  uint32_t count = dict->entries.count, indexes = 0;
  for (uint32_t i = 0; i < count; i++) indexes += is_array_index(entries[i].key);
  if (indexes == 0) return entries;
  vtc_entry *ordered = vtc_alloc(c, count * sizeof *ordered);
  for (uint32_t i = 0, front = 0, back = indexes; i < count; i++) {
    ordered[is_array_index(entries[i].key) ? front++ : back++] = entries[i];
  }
  qsort(ordered, indexes, sizeof *ordered, compare_indexes);
  return ordered;
}
