'use strict'
// The JavaScript inside a template. No name here is a property of Object.prototype: the reference
// misreads those, so it has no expected value for them.

const PATHS = [
  'a',
  'b',
  'item',
  'index',
  'i',
  'a.b',
  'a.b.c',
  'list[0]',
  'map[key]',
  "map['k']",
  '$x',
  '_y',
  '名前'
]

const VALID = [
  '1',
  '0.5',
  'true',
  'false',
  'null',
  "'text'",
  '"text"',
  "''",
  '""',
  "'a\\'b'",
  "'<b>&'",
  '`a${b}c`',
  '!a',
  'a + b',
  'a < b',
  'a > b',
  'a && b',
  'a || b',
  'a &amp;&amp; b',
  'a &lt; b',
  'a ? b : c',
  'a?.b ?? c',
  'f()',
  'f(a, b)',
  'f(a).g',
  '[a, b]',
  '{ a: b }',
  '{ a: { b: 1 } }',
  '[...a]',
  '(a, b)',
  'x => x',
  'typeof a',
  'new Date()',
  'a in b',
  ' a ',
  'a\n  + b',
  'a\r\n+ b',
  "'\u2028'",
  "'\u2029'",
  "'😀'",
  "'\ud800'",
  'a /* c */',
  'a // c',
  '1n',
  '1_000',
  'a ** b',
  'async () => await a',
  'class {}',
  '&quot;q&quot;',
  '\u00a0a\ufeff'
]

// Each has a `|` or a `/` that the filter scanner must tell from a pipe or from a regular expression.
const PIPE_TRAPS = [
  "'a|b'",
  '"a|b"',
  '`a|b`',
  "'\\'|'",
  "'\\\\'",
  '(a | b)',
  '[a | b]',
  '{ a: b | c }',
  '/a|b/.test(c)',
  '/\\/|/',
  '/[/]|x/',
  'a / b',
  'a/b/c',
  'f(a) / 2',
  'a[0] / 2',
  'a++ / 2',
  '$ / 2',
  '1. / 2',
  'a\t/ b',
  'a\n/ b',
  'é / 2',
  'a + /x|y/',
  'a = /|/',
  'a ||| b',
  'a |= b',
  'a) | (b',
  '} | {'
]

const INVALID = [
  '',
  ' ',
  'a b',
  'a +',
  '(a',
  'a)',
  '[a',
  '{',
  "'open",
  '`open',
  '/open',
  '1a',
  'a..b',
  '@',
  '#a',
  'a; b',
  'if',
  'if (a) b',
  'class',
  'for',
  'a.do + do',
  'var a',
  'let a',
  'return',
  'await a',
  'yield a',
  'import a',
  'new',
  "'if' +",
  '`${if}`',
  '`if` +',
  'function',
  'arguments b',
  'delete',
  'iffy b',
  '$if b',
  '08.x',
  '\\u{',
  '/(/',
  '1 = 2',
  '({ a = 1 })',
  'super.a',
  '}); (function () {',
  '<!-- a',
  '\ud800'
]

const FILTERS = [
  'f',
  'upper',
  'f()',
  'f(1)',
  "f('a', b)",
  'f( )',
  'f (1)',
  'f(a | b)',
  'f(g(1))',
  'a.b',
  'f-g',
  '',
  '('
]

const HANDLERS = [
  'go',
  'a.go',
  "a['go']",
  'a["go"]',
  'a[0]',
  'a[b]',
  'a[b.c]',
  'a[0x1]',
  'go()',
  'go($event)',
  'go(1);',
  'go(1);;',
  'go(f(1))',
  'a.go(1).b',
  'go() ; stop()',
  'n++',
  'a = $event',
  'a = 1; b = 2',
  'e => go(e)',
  'e=>e',
  '() => {}',
  '(a, b) => a',
  '(a = f()) => a',
  '({ a }) => a',
  'async () => {}',
  'function () {}',
  'function go(e) {}',
  'function(){}',
  'function  $a (',
  'functional()',
  ' go ',
  '\n go()\n',
  'delete(a.b)',
  'typeof (a)',
  'void(0)',
  '$delete(a, b)',
  'a.delete(b)',
  "go('delete(a)')",
  'if (a) go()',
  'é',
  'go(é)',
  ''
]

const MODEL_TARGETS = [
  'a',
  'item',
  'a.b',
  'a.b.c',
  'a[b]',
  'a[0]',
  "a['b']",
  'a["b"]',
  'a[b].c',
  'a[b][c]',
  'a[b[c]]',
  "a['[']",
  "a[']'][0]",
  'a.b[c.d]',
  ' a.b ',
  'a[b] ',
  '[a]',
  'a[',
  'a]',
  'a[b]]',
  'a[[b]',
  "a['b]",
  "'a'[b]",
  'a.',
  '.a',
  'f(a).b',
  'a | f',
  ''
]

const PARAMETERS = [
  'props',
  'p',
  '{ a }',
  '{ a, b }',
  '{ a: b = 1 }',
  '[a, b]',
  'a, b',
  '...rest',
  '',
  ' ',
  '_empty_',
  'a.b',
  '1',
  '{ a',
  'a) {',
  'a /*',
  'class'
]

const LOOP_ALIASES = [
  'item',
  'item',
  'i',
  '(item)',
  '(item, index)',
  '(item, i)',
  '(item,key,index)',
  '( item , i )',
  'item, i',
  '{ a, b }',
  '({ a, b }, i)',
  '[a, b]',
  '([a, b], i, index)',
  '{ a = 1 }',
  '(a, b, c, d)',
  '(item,)',
  '(item,,i)',
  '(, i)',
  '((a))',
  '(a',
  'a)',
  '()',
  '',
  '1',
  'a.b',
  'class',
  '(a, 1)',
  '(a, b, if)',
  'in'
]

function expression(random) {
  return random.pick(
    random.weighted([
      [10, PATHS],
      [6, VALID],
      [2, PIPE_TRAPS],
      [1.5, INVALID]
    ])
  )
}

function filtered(random) {
  if (random.chance(0.75)) return expression(random)
  const input = random.chance(0.4) ? random.pick(PIPE_TRAPS) : expression(random)
  return input + random.list(1, 3, () => random.pick([' | ', '|', '\n| ']) + random.pick(FILTERS)).join('')
}

function loop(random) {
  if (random.chance(0.07))
    return random.pick(['', 'item', 'item in', 'item in ', 'in list', ' in list', 'a inb'])
  const keyword = random.pick([' in ', ' in ', ' of ', '\n  in\t', '\u00a0of\u3000'])
  return random.pick(LOOP_ALIASES) + keyword + expression(random)
}

const handler = random => (random.chance(0.85) ? random.pick(HANDLERS) : expression(random))
const modelTarget = random => random.pick(MODEL_TARGETS)
const parameters = random => random.pick(PARAMETERS)

module.exports = { expression, filtered, handler, loop, modelTarget, parameters }
