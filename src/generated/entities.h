// Written by scripts/generate. Do not edit.
#ifndef VTC_GENERATED_ENTITIES_H
#define VTC_GENERATED_ENTITIES_H

#include <stdint.h>

enum { VTC_ENTITY_COUNT = 2125, VTC_LONGEST_ENTITY = 31, VTC_LONGEST_LEGACY_ENTITY = 6 };

typedef struct {
  uint16_t name_offset;
  uint8_t name_length;
  uint8_t is_legacy; // also known without its semicolon
  uint16_t units[2];
} vtc_entity;

extern const uint8_t vtc_entity_names[14004];
extern const vtc_entity vtc_entities[VTC_ENTITY_COUNT]; // sorted by name
extern const uint16_t vtc_windows_1252[32];             // what &#128; to &#159; stand for

#endif
