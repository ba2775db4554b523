'use strict'
// The C tables of tag names, attribute names, JavaScript words and character classes.

const { words, TAGS, CASELESS_TAGS, RENDER_GLOBALS, SSR_ATTRIBUTES } = require('../../lib/core/vocabulary')
const { constantCase, rows, enumeration, counted, bits } = require('./c-text')
const { perfectHash } = require('./perfect-hash')

const NAMED_TAGS = words('a br input math option p pre script select slot style template textarea video')
const BINDABLE = words('key ref slot name is class style type value true-value false-value')
const ATTRIBUTES = words(`v-pre v-for v-if v-else v-else-if v-once scope slot-scope inline-template v-model
  v-bind v-bind.prop v-html v-text v-show v-slot`)
const KEYWORDS =
  words(`break case catch class const continue debugger default delete do else enum export extends
  false finally for function if import in instanceof new null return super switch this throw true try typeof
  var void while with`)
const CONTEXTUAL = words('arguments async await eval get let of set static yield')
const WORD_GROUPS = {
  KEYWORD: KEYWORDS,
  MODULE_RESERVED: words('await implements interface let package private protected public static yield'),
  GLOBAL: [...RENDER_GLOBALS, 'arguments', '_c'],
  COMMON_JS: words('exports module require'),
  TAKEN: words('_c _setup _vm arguments eval'),
  BLAMED: words(`arguments await break case catch class const continue debugger default delete do else export
    extends finally for function if import let new return super switch throw try var while with yield`)
}
const CHARACTER_CLASSES = {
  SPACE: /\s/,
  WORD: /\w/,
  IDENTIFIER: /[\w$]/,
  TAG_START: /[a-z_]/i,
  TAG_NAME: /[\w.-]/,
  ENDS_ATTRIBUTE_NAME: /[\s"'<>/=]/,
  ENDS_BARE_VALUE: /[\s"'<>=`]/
}

/** Maps each word to its constants, joined with `|`. */
function flagsByWord(prefix, groups, idPrefix, ids = []) {
  const values = new Map(ids.map(word => [word, `VTC_${idPrefix}_${constantCase(word)}`]))
  for (const [group, members] of Object.entries(groups)) {
    for (const word of members) {
      values.set(word, [values.get(word), `VTC_${prefix}_${group}`].filter(Boolean).join(' | '))
    }
  }
  return values
}

function attributeIds() {
  const spellings = BINDABLE.flatMap(name => [
    [name, name],
    [`:${name}`, `short-${name}`],
    [`v-bind:${name}`, `long-${name}`]
  ])
  return new Map([...spellings, ...ATTRIBUTES.map(name => [name, name])])
}

function characterTable() {
  const patterns = Object.values(CHARACTER_CLASSES)
  const classesOf = code =>
    patterns.reduce((sum, pattern, bit) => sum | (pattern.test(String.fromCharCode(code)) << bit), 0)
  const classes = Array.from({ length: 128 }, (_, code) => classesOf(code))
  return {
    header: 'extern const uint8_t vtc_ascii_classes[128];\n',
    source: `const uint8_t vtc_ascii_classes[128] = {\n${rows(classes)}\n};\n`
  }
}

function generateNames() {
  const tagGroups = { ...TAGS, ...CASELESS_TAGS }
  const attributes = attributeIds()
  const jsWords = [...KEYWORDS, ...CONTEXTUAL]
  const caseless = Object.keys(CASELESS_TAGS).map(name => `VTC_TAG_${name}`)
  const attributeValues = [...attributes].map(([name, id]) => [name, `VTC_ATTR_${constantCase(id)}`])
  const tables = [
    perfectHash('tag', flagsByWord('TAG', tagGroups, 'NAMED', NAMED_TAGS)),
    perfectHash('attribute', new Map(attributeValues)),
    perfectHash('ssr_attribute', flagsByWord('SSR', SSR_ATTRIBUTES)),
    perfectHash('js_word', flagsByWord('WORD', WORD_GROUPS, 'JS', jsWords)),
    characterTable()
  ]
  const header = [
    '#include <stdint.h>\n',
    'typedef struct {\n  const uint16_t *units;\n  uint32_t length;\n  uint32_t value;\n} vtc_word;\n',
    '// The value of a tag or a JavaScript word holds its id in the low byte and its groups above.',
    enumeration('named_tag', 'NAMED', counted(['other', ...NAMED_TAGS])),
    enumeration('tag_group', 'TAG', bits(Object.keys(tagGroups), 8)),
    `#define VTC_CASELESS_TAG_GROUPS (${caseless.join(' | ')})\n`,
    enumeration('js_word', 'JS', counted(['other', ...jsWords])),
    enumeration('word_group', 'WORD', bits(Object.keys(WORD_GROUPS), 8)),
    '// A name that can be bound is followed by its :short and v-bind:long spellings.',
    enumeration('attr_name', 'ATTR', counted(['other', ...attributes.values()])),
    enumeration('ssr_group', 'SSR', bits(Object.keys(SSR_ATTRIBUTES))),
    enumeration('char_class', 'CHAR', bits(Object.keys(CHARACTER_CLASSES))),
    ...tables.map(table => table.header)
  ]
  const source = ['#include "generated/names.h"\n', ...tables.map(table => table.source)]
  return { 'names.h': header.join('\n'), 'names.c': source.join('\n') }
}

module.exports = { generateNames }
