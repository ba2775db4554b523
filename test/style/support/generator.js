'use strict'
// Seeded stylesheets, with the hacks and slips of published ones.

const SPACES = ['', '', ' ', ' ', '\n', '\n  ', '\r\n\t', '  ']
const COMMENTS = ['/* c */', '/**/', '/* } { ; " */', '/* v-bind(no) */', '/*! 😀 */']
// prettier-ignore
const SIMPLE = [
  '.a', '.b-c', '#d', '.é😀', '.sm\\:w-1\\/2', '.\\31 0', '.a\\,b', '[e]', '[e="a,b]"]', "[ e ^= '{' i ]", '[e=f]', '.\\@x'
]
const TYPES = ['a', 'DIV', '*', 'svg|a', '&', '&-x', 'from', 'animation']
// prettier-ignore
const PSEUDOS = [
  ':hover', '::before', ':nth-child(2n + 1)', ':not(.a, .b)', ':is(a>b,:deep(c))', '::-webkit-x', ':DEEP(a)',
  ':slotted(.a)', '::v-deep', ':deep', ':lang("a)")'
]
const COMBINATORS = [' ', ' ', ' ', '\n', '>', ' > ', ' + ', '~ ', ' >>> ', '>>>', ' /deep/ ', ' /* c */ ']
const NAMES = ['fade', 'spin', 'a', 'é', 'fade-1a2b3c4d', '__proto__']
const EXPRESSIONS = ['a', ' a.b ', '"a.b"', "'a + 1'", 'f(a, ")")', 'é😀', 'a[0]', 'a-b', '$a', '']
// prettier-ignore
const VALUES = [
  'red', '0', '1px solid #fff', '"a;}"', "'\\''", 'url(a;b.png)', 'url(//a.b/c*/*d)', "url(data:a'b)", 'url( "a" )',
  'calc(1px + (2px * 3))', 'red\\9', 'progid:DXImageTransform.Microsoft.gradient(a=1)', '[a] 1fr',
  'expression(a ? b : {c;})', '"<style></STYLE><!--"', 'U+0025-00FF', '$x', '@y'
]
const PROPERTIES = [
  'color',
  'top',
  '*zoom',
  ':zoom',
  '_height',
  'COLOR',
  '-ms-filter',
  '$var',
  '//color',
  '#top',
  '+top'
]
const ANIMATIONS = ['animation', 'animation-name', '-webkit-animation', '-moz-animation-name', '*animation']
const PRIORITIES = ['!important', ' !important', ' ! IMPORTANT ', ' /* c */ !important']
// prettier-ignore
const STATEMENTS = [
  '@import "a;b"', '@import url(a.css) screen', '@charset "utf-8"', '@tailwind base', '@apply sm:p-1 w-1/2 !important',
  '@layer a, b', '@custom-selector :--a b'
]
// prettier-ignore
const GROUPS = [
  '@media (min-width: 1px)', '@media\\0screen', '@supports (a: {b}) and (not (c))', '@layer', '@font-face', '@screen md',
  '@container a (width > 1px)', '@page :first', '@MEDIA print', '@scope (.a) to (.b)'
]
// prettier-ignore
const FRAGMENTS = [
  ...'{}()[];:,"\'\\/*@!&>< \n\r\t-', '/*', '*/', '//', 'url(', 'v-bind(', ':deep(', '::v-deep', '>>>', '--', '\ud83d'
]

const space = random => random.pick(SPACES)
const blank = random => space(random) + (random.chance(0.08) ? random.pick(COMMENTS) + space(random) : '')
const maybe = (random, probability, make) => (random.chance(probability) ? make() : '')

function pseudo(random, depth) {
  if (depth > 1 || random.chance(0.6)) return random.pick(PSEUDOS)
  const name = random.pick([':deep', ':deep', '::v-deep', ':global', '::v-global'])
  return `${name}(${space(random)}${selectors(random, depth + 1)}${space(random)})`
}

function compound(random, depth) {
  const parts = random.list(0, 2, () => (random.chance(0.6) ? random.pick(SIMPLE) : pseudo(random, depth)))
  return maybe(random, parts.length ? 0.3 : 1, () => random.pick(TYPES)) + parts.join('')
}

function selector(random, depth) {
  const joint = index => maybe(random, index ? 1 : 0.08, () => random.pick(COMBINATORS))
  return random.list(1, 3, index => joint(index) + compound(random, depth)).join('')
}

function selectors(random, depth = 0) {
  const comma = index => (index ? `${space(random)},${blank(random)}` : '')
  return random.list(1, random.pick([1, 3]), index => comma(index) + selector(random, depth)).join('')
}

const binding = random => `v-bind${random.pick(['', '', ' '])}(${random.pick(EXPRESSIONS)})`

function value(random) {
  const piece = () => (random.chance(0.2) ? binding(random) : random.pick(VALUES))
  return random.list(1, 3, piece).join(` ${blank(random)}`)
}

function animations(random) {
  const word = () => random.pick([...NAMES, '1s', 'cubic-bezier(0, 1,2)', binding(random)])
  return random.list(1, 3, () => random.list(1, 3, word).join(` ${blank(random)}`)).join(`,${space(random)}`)
}

function declaration(random) {
  const [property, text] = random.weighted([
    [6, () => [random.pick(PROPERTIES), value(random)]],
    [2, () => [random.pick(ANIMATIONS), animations(random)]],
    [1, () => ['--x', random.pick(['', '{a:b;c{}}', 'a:b', value(random)])]]
  ])()
  return `${property}${blank(random)}:${blank(random)}${text}${maybe(random, 0.15, () =>
    random.pick(PRIORITIES)
  )}`
}

function keyframes(random) {
  const step = () => `${blank(random)}${random.pick(['from', '50.5%', '0%, to'])}${block(random, 3)}`
  const head = `@${random.pick(['', '', '-webkit-'])}keyframes ${blank(random)}${random.pick(NAMES)}`
  return `${head}${blank(random)}{${random.list(0, 2, step).join('')}${blank(random)}}`
}

const block = (random, depth) => `${blank(random)}{${items(random, depth + 1)}}`

function items(random, depth) {
  const nests = depth < 3 ? 1 : 0
  const item = () =>
    random.weighted([
      [depth ? 8 : 0.2, () => `${declaration(random)}${blank(random)};`],
      [nests * (depth ? 2 : 8), () => selectors(random) + block(random, depth)],
      [nests, () => random.pick(GROUPS) + block(random, depth)],
      [nests, () => keyframes(random)],
      [0.5, () => `${random.pick(STATEMENTS)}${blank(random)};`],
      [0.5, () => ';']
    ])()
  const unended = maybe(random, depth ? 0.3 : 0, () =>
    random.chance(0.9) ? declaration(random) : '@apply a'
  )
  return random.list(depth ? 0 : 1, 4, () => blank(random) + item()).join('') + unended + blank(random)
}

const generateStylesheet = random => maybe(random, 0.05, () => '\ufeff') + items(random, 0)

function mutateStylesheet(random, source) {
  for (let left = random.between(1, 2); left > 0; left--) {
    const at = random.below(source.length + 1)
    const inserted = maybe(random, 0.7, () => random.pick(FRAGMENTS))
    source = source.slice(0, at) + inserted + source.slice(at + random.pick([0, 0, 1, 1, 5]))
  }
  return source
}

module.exports = { generateStylesheet, mutateStylesheet }
