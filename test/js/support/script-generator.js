'use strict'
// Seeded JavaScript, and the template that holds it.

const { StatementGrammar } = require('./statement-grammar')
const { NAMES, STRAYS } = require('./tokens')

const GAPS = ['\n', '\n', '\t', '\u00a0', '\u2028', '\ufeff', ' /* a */ ', ' /*\n*/ ', ' // a\n']

const MUTATIONS = [
  (random, list, at) => list.splice(at, 1),
  (random, list, at) => list.splice(at, 0, random.pick(STRAYS)),
  (random, list, at) => list.splice(at, 1, random.pick(STRAYS)),
  (random, list, at) => list.splice(at, 0, '\n'),
  (random, list, at) => list.splice(at, 0, ...list.slice(at, at + random.between(1, 4))),
  (random, list, at) => list.splice(at, 0, ...list.splice(at, 2).reverse()),
  (random, list, at) => list.splice(at, 0, '(', ...list.splice(at, random.between(1, 5)), ')')
]

// Tokens that would run together into other ones.
const TOUCHING = /[\w$\\\u0080-\uffff/][\w$\\\u0080-\uffff]|\d\.|\.\w|[-+*/<>=!&|?.][-+*/<>=!&|?.]/

function print(random, list) {
  const [spaceRate, oddRate] = [random.pick([0, 0.5, 1]), random.pick([0, 0, 0.03, 0.2])]
  return list.reduce((text, token) => {
    if (random.chance(oddRate) && text) return text + random.pick(GAPS) + token
    const isSpaced = TOUCHING.test(text.slice(-1) + token[0]) || (text && random.chance(spaceRate))
    return text + (isSpaced ? ' ' : '') + token
  }, '')
}

/** Paths, strings and sums, which have a scanner of their own in front of the parser. */
function shortExpression(grammar) {
  const { random } = grammar
  const path = () => [grammar.name(), random.list(0, 2, () => ['.', grammar.property()])]
  const value = () =>
    random.pick([path(), path(), ['!', path()], random.pick(['"a"', "'\\n'", "'\\1'", 'true'])])
  const term = () => random.pick([value(), value(), [value(), '(', value(), ')'], ['(', value(), ')']])
  return [term(), random.list(0, 2, () => ['+', term()])]
}

const MAKERS = {
  expression: grammar => (grammar.random.chance(0.15) ? shortExpression(grammar) : grammar.expression()),
  statements: grammar => grammar.statements(1),
  parameters: grammar => grammar.parameters()
}

/** `kind` is 'expression', 'statements' or 'parameters'. */
function generateScript(random, kind) {
  const list = MAKERS[kind](new StatementGrammar(random)).flat(Infinity)
  for (let left = random.pick([0, 0, 0, 1, 1, 2]); left > 0; left--) {
    random.pick(MUTATIONS)(random, list, random.below(list.length))
  }
  return print(random, list)
}

const quoted = code => `"${code.replace(/&/g, '&amp;').replace(/"/g, '&quot;')}"`

/** For each kind of code, a template that takes it as it is, and the JavaScript that it lands in. */
const SITES = {
  expression: {
    template: code => `<p v-a=${quoted(code)}></p>`,
    landing: code => `(${code}\n)`
  },
  statements: {
    // With the semicolon, the compiler never takes a handler for a path or a function.
    template: code => `<p @a=${quoted(';' + code)}></p>`,
    landing: code => `(function ($event) {;${code}\n})`
  },
  parameters: {
    template: code => `<x #default=${quoted(code + ' ')}>{{ [${NAMES}] }}</x>`,
    landing: code => `(function (${code}\n) { return [_v(_s([${NAMES}]))] })`
  }
}

module.exports = { SITES, generateScript, quoted }
