'use strict'
// The C tables of the HTML standard's character references.

const { rows } = require('./c-text')

const hex = (text, index) => (index < text.length ? `0x${text.charCodeAt(index).toString(16)}` : '0')

async function generateEntities() {
  const { characterEntities } = await import('character-entities')
  const { characterEntitiesLegacy } = await import('character-entities-legacy')
  const { characterReferenceInvalid } = await import('character-reference-invalid')
  const names = Object.keys(characterEntities).sort()
  let offset = 0
  const entries = names.map(name => {
    const text = characterEntities[name]
    const legacy = Number(characterEntitiesLegacy.includes(name))
    offset += name.length
    return `{${offset - name.length}, ${name.length}, ${legacy}, {${hex(text, 0)}, ${hex(text, 1)}}}`
  })
  const controls = Array.from({ length: 32 }, (_, index) =>
    hex(characterReferenceInvalid[128 + index] ?? String.fromCharCode(128 + index), 0)
  )
  const longest = list => Math.max(...list.map(name => name.length))
  const header = `#include <stdint.h>

enum { VTC_ENTITY_COUNT = ${names.length}, VTC_LONGEST_ENTITY = ${longest(
    names
  )}, VTC_LONGEST_LEGACY_ENTITY = ${longest(characterEntitiesLegacy)} };

typedef struct {
  uint16_t name_offset;
  uint8_t name_length;
  uint8_t is_legacy; // also known without its semicolon
  uint16_t units[2];
} vtc_entity;

extern const uint8_t vtc_entity_names[${offset}];
extern const vtc_entity vtc_entities[VTC_ENTITY_COUNT]; // sorted by name
extern const uint16_t vtc_windows_1252[32];             // what &#128; to &#159; stand for
`
  const source = `#include "generated/entities.h"

const uint8_t vtc_entity_names[${offset}] = {\n${rows(Buffer.from(names.join('')))}\n};

const vtc_entity vtc_entities[VTC_ENTITY_COUNT] = {\n${rows(entries)}\n};

const uint16_t vtc_windows_1252[32] = {\n${rows(controls)}\n};
`
  return { 'entities.h': header, 'entities.c': source }
}

module.exports = { generateEntities }
