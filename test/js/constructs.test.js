'use strict'
// The constructs that the parser lists, and its verdict on ES5, beside acorn's.

const { parse } = require('acorn')
const { Construct } = require('../../lib/core/protocol')
const { applyEdits } = require('../../lib/source/edits')
const { constructsOf, loweringOf } = require('../../lib/template/syntax')
const { forEachRound } = require('./support/rounds')
const { generateScript } = require('./support/script-generator')

const PARTS = {
  FunctionExpression: ['FUNCTION', 'body'],
  FunctionDeclaration: ['FUNCTION', 'body'],
  ArrowFunctionExpression: ['FUNCTION', 'body'],
  ConditionalExpression: ['CONDITIONAL', 'test', 'consequent', 'alternate'],
  LogicalExpression: ['LOGICAL', 'left', 'right'],
  IfStatement: ['IF', 'test', 'consequent', 'alternate']
}

const keyOf = (kind, ranges) => `${kind} ${ranges.map(({ start, end }) => `${start}-${end}`)}`

function expectedIn(node) {
  const inner = Object.values(node)
    .flat()
    .flatMap(child => (child?.type ? expectedIn(child) : []))
  if (!PARTS[node.type]) return inner
  const [kind, ...parts] = PARTS[node.type]
  return [...inner, keyOf(Construct[kind], [node, ...parts.map(part => node[part]).filter(Boolean)])]
}

function attempt(work) {
  try {
    return work()
  } catch (error) {
    if (error.name !== 'SyntaxError') throw error
    return undefined
  }
}

const generate = random => `function f() {${generateScript(random, 'statements')}\n}`

test('functions and branches have their ranges', () => {
  forEachRound({
    rounds: 1500,
    shares: { branching: 0.1 },
    generate,
    check(code) {
      const tree = attempt(() => parse(code, { ecmaVersion: 'latest', preserveParens: true }))
      const constructs = tree && attempt(() => constructsOf(code))
      if (!constructs) return 'invalid'
      const found = constructs
        .filter(({ kind }) => kind <= Construct.IF)
        .map(({ kind, whole, parts }) => keyOf(kind, [whole, ...parts.filter(({ start }) => start >= 0)]))
      expect(found.sort()).toEqual(expectedIn(tree).sort())
      return found.length > 1 ? 'branching' : 'plain'
    }
  })
})

test('lowered code is valid, and is ES5 unless the core says that it is newer', () => {
  forEachRound({
    rounds: 1500,
    shares: { newer: 0.1, es5: 0.02 },
    generate,
    check(code) {
      const isValid = attempt(() => parse(code, { ecmaVersion: 'latest' }))
      const lowering = isValid && attempt(() => loweringOf(code))
      if (!lowering) return 'invalid'
      const lowered = applyEdits({ code }, lowering.edits).code
      const tokens = []
      parse(lowered, { ecmaVersion: 'latest', onToken: tokens })
      expect(tokens.filter(({ type }) => type.label === '?.' || type.label === '??')).toEqual([])
      // Bublé lowers neither names nor the patterns of regular expressions. In ES5 `let` is a name, and engines
      // have always taken a do-while without a semicolon.
      const isPlain = ({ type, start, end }) =>
        type.label === 'string' ||
        !/\\u\{|[\ud800-\udfff]|^\/.*\(\?<|^(let|do)$/.test(lowered.slice(start, end))
      if (!tokens.every(isPlain)) return 'unusual'
      expect(lowering.hasNewerSyntax).toBe(!attempt(() => parse(lowered, { ecmaVersion: 5 })))
      return lowering.hasNewerSyntax ? 'newer' : 'es5'
    }
  })
})
