'use strict'
// Seeded options that need no JS callback; hooks-generator.js makes those that do.

const BINDING_TYPES = [
  'setup-const',
  'setup-reactive-const',
  'setup-let',
  'setup-ref',
  'setup-maybe-ref',
  'props',
  'data'
]
const BINDING_NAMES = ['my-list', 'myList', 'MyList', 'foo', 'Foo', 'Div', 'Component', 'KeepAlive', 'Aé']
const DELIMITERS = [
  ['${', '}'],
  ['[[', ']]'],
  ['<%', '%>'],
  ['{', '}'],
  ['|', '|'],
  ['(*', '*)'],
  ['«', '»'],
  ['{{', '}}']
]

// The reference tests some flags for truth and compares others with `false`, so not all values are booleans.
const flag = random => random.pick([true, true, true, false, false, undefined, null, 0, 1])

function bindings(random) {
  const result = Object.fromEntries(
    random.list(0, 5, () => [random.pick(BINDING_NAMES), random.pick(BINDING_TYPES)])
  )
  if (random.chance(0.3)) Object.defineProperty(result, '__isScriptSetup', { value: random.chance(0.5) })
  return result
}

const COMPILE = {
  outputSourceRange: [0.6, flag],
  whitespace: [0.4, random => random.pick(['condense', 'condense', 'preserve', 'other', ''])],
  preserveWhitespace: [0.2, flag],
  comments: [0.35, flag],
  delimiters: [0.15, random => random.pick(DELIMITERS)],
  optimize: [0.15, flag],
  bindings: [0.2, bindings],
  shouldDecodeNewlines: [0.2, flag],
  shouldDecodeNewlinesForHref: [0.2, flag],
  scopeId: [0.25, random => random.pick(['data-v-1a2b', 'a"é', ''])],
  expectHTML: [0.08, flag],
  staticKeys: [
    0.08,
    random => random.pick(['', 'staticClass', 'ns,staticStyle', 'key,ref,refInFor,once,slotScope'])
  ]
}

const PARSE_COMPONENT = {
  pad: [0.6, random => random.pick(['line', 'space', true, false])],
  deindent: [0.5, flag],
  outputSourceRange: [0.5, flag]
}

function generate(random, table) {
  if (random.chance(0.1)) return undefined
  const chosen = Object.entries(table).filter(([, [odds]]) => random.chance(odds))
  return Object.fromEntries(chosen.map(([name, [, make]]) => [name, make(random)]))
}

module.exports = {
  generateOptions: random => generate(random, COMPILE),
  generateComponentOptions: random => generate(random, PARSE_COMPONENT)
}
