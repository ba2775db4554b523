'use strict'
// Seeded .vue files.

const { printAttribute } = require('./grammar/attributes')
const { markup, space } = require('./grammar/text')
const { generateTemplate } = require('./template-generator')

const TYPES = [
  'template',
  'template',
  'script',
  'script',
  'style',
  'style',
  'i18n',
  'docs',
  'textarea',
  'pre',
  'p',
  'br',
  'Script',
  'TEMPLATE'
]

const ATTRIBUTES = [
  ['lang', 'ts'],
  ['lang', 'tsx'],
  ['lang', 'js'],
  ['lang', 'jsx'],
  ['lang', 'coffee'],
  ['lang', 'scss'],
  ['lang', 'pug'],
  ['lang', ''],
  ['lang'],
  ['setup'],
  ['setup', 'props'],
  ['scoped'],
  ['scoped', 'false'],
  ['module'],
  ['module', 'theme'],
  ['src', './a.js'],
  ['src', ''],
  ['src'],
  ['functional'],
  ['title', 'a &amp; b&#10;'],
  [':[a b]', 'c'],
  ['2', 'b'],
  ['1', 'a']
]

const LINES = [
  'export default {}',
  'if (a < b && c > d) go()',
  "const s = '<template>'",
  "const end = '</div>'",
  '.a > .b { top: 0 }',
  '<!-- note -->',
  '<b>bold</b>',
  '<br>',
  '{ "文本": "😀" }',
  'a\u2028b',
  'a\rb',
  '\ud800',
  '',
  '',
  ' ',
  '\u00a0'
]

function content(random, type) {
  const lines =
    type === 'template' && random.chance(0.7)
      ? generateTemplate(random).split('\n')
      : random.list(0, 5, () => random.pick(LINES))
  const indent = random.pick(['', '  ', '  ', '    ', '\t', '\u00a0'])
  const body = lines.map(
    line => (random.chance(0.9) ? indent : random.pick(['', ' ', '\t', '      '])) + line
  )
  return random.pick(['\n', '\n', '\n\n', '']) + body.join('\n') + random.pick(['\n', '\n', '\n  ', ''])
}

function block(random) {
  const type = random.pick(TYPES)
  const open = '<' + type + random.list(0, 3, () => printAttribute(random, random.pick(ATTRIBUTES))).join('')
  if (random.chance(0.07)) return open + ' />'
  const close = random.weighted([
    [30, `</${type}>`],
    [1, `</${type.toUpperCase()} >`],
    [1, '']
  ])
  return open + '>' + content(random, type) + close
}

function generateComponent(random) {
  const gap = () =>
    random.weighted([
      [8, '\n\n'],
      [2, ''],
      [1, space(random)],
      [1, markup(random)],
      [1, 'stray < text\n']
    ])
  const source =
    (random.chance(0.1) ? '\ufeff' : '') + random.list(0, 5, () => gap() + block(random)).join('') + gap()
  return random.chance(0.2) ? source.replace(/\r?\n/g, '\r\n') : source
}

module.exports = { generateComponent }
