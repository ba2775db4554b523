'use strict'
// JavaScript as acorn and eslint-scope see it: the judges of what is valid and of which names are free.

const acorn = require('acorn')
const { analyze } = require('eslint-scope')

const GLOBALS = new Set(
  `Array BigInt Boolean Date Infinity Intl JSON Map Math NaN Number Object RegExp Set String decodeURI
  decodeURIComponent encodeURI encodeURIComponent isFinite isNaN parseFloat parseInt require undefined
  arguments _c`.split(/\s+/)
)
const LAYOUT = new Set(['start', 'end', 'range', 'raw', 'shorthand'])

const parseModule = code => acorn.parse(code, { ecmaVersion: 2023, sourceType: 'module', ranges: true })

/** The tree of a module, or null if it is not valid. */
function tryModule(code) {
  try {
    return parseModule(code)
  } catch (error) {
    if (error.pos === undefined) throw error
    return null
  }
}

/** The identifiers that no scope declares. */
function freeNames(tree) {
  const { globalScope } = analyze(tree, { ecmaVersion: 2023, sourceType: 'module', ignoreEval: true })
  return new Set(globalScope.through.map(reference => reference.identifier))
}

const identifier = name => ({ type: 'Identifier', name })

const memberOf = (holder, name) => ({
  type: 'MemberExpression',
  object: identifier(holder),
  property: identifier(name),
  computed: false,
  optional: false
})

// In a module the compiler spells this shorthand `["__proto__"]: …`, since a plain key sets the prototype.
const PROTO_KEY = { computed: true, key: { type: 'Literal', value: '__proto__' } }

/** Text that is equal for equal programs. The nodes in `fromInstance` are written as members of `_vm`. */
function describeTree(tree, fromInstance = new Set()) {
  return JSON.stringify(tree, (key, value) => {
    if (typeof value === 'bigint') return `${value}n`
    if (LAYOUT.has(key) && typeof value !== 'string') return undefined
    if (value?.type === 'Literal')
      return { literal: value.regex ?? [typeof value.value, String(value.value)] }
    if (value?.type === 'Property') {
      const isRewritten = value.shorthand && fromInstance.has(value.value.left ?? value.value)
      const { computed, key } = isRewritten && value.key.name === '__proto__' ? PROTO_KEY : value
      return {
        kind: value.kind,
        method: value.method,
        computed,
        key: computed ? key : { ...key },
        value: value.value
      }
    }
    return fromInstance.has(value) ? memberOf('_vm', value.name) : value
  })
}

/** The same for `node` of `tree`, with each free name but Vue's globals read from the instance. */
function describeBound(tree, node) {
  return describeTree(node, new Set([...freeNames(tree)].filter(({ name }) => !GLOBALS.has(name))))
}

const program = code => describeTree(parseModule(code))

module.exports = { describeBound, describeTree, freeNames, parseModule, program, tryModule }
