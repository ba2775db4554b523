'use strict'
// Attributes and directives, as `[name, value]`; an undefined value is an attribute without `=`.

const { expression, filtered, handler, loop, modelTarget, parameters } = require('./expressions')
const { text } = require('./text')

// JS objects list array-index keys first, which shows in generated code. Some of these only look like one.
const INTEGERS = ['0', '1', '2', '10', '01', '-1', '4294967294', '4294967295']

const NAMES = [
  'id',
  'title',
  'href',
  'src',
  'value',
  'type',
  'name',
  'checked',
  'selected',
  'muted',
  'disabled',
  'draggable',
  'contenteditable',
  'spellcheck',
  'true-value',
  'false-value',
  'data-a',
  'aria-label',
  'my-prop',
  'myProp',
  'MyProp',
  'a--b',
  'a-1',
  'a-é',
  '_A',
  'inner-html',
  'innerHTML',
  'text-content',
  'className',
  'htmlFor',
  'accept-charset',
  'http-equiv',
  'tabIndex',
  'xlink:href',
  '名',
  'İd',
  '\u212aind',
  'a\\b',
  '.dot',
  '1',
  '0'
]
const DYNAMIC = [
  '[name]',
  '[a.b]',
  '[a[0]]',
  '[a+b]',
  '[`a`]',
  "['a']",
  '[a b]',
  '[a/b]',
  '[a>b]',
  '[]',
  '[a]b',
  '[a',
  '[a\nb]'
]
const EVENTS = [
  'click',
  'click',
  'click',
  'input',
  'change',
  'blur',
  'keyup',
  'my-event',
  'update:myProp',
  'contextmenu',
  'mouseup',
  ''
]
const EVENT_MODIFIERS = [
  'stop',
  'prevent',
  'self',
  'ctrl',
  'shift',
  'alt',
  'meta',
  'exact',
  'left',
  'middle',
  'right',
  'capture',
  'once',
  'passive',
  'native',
  'esc',
  'tab',
  'enter',
  'space',
  'up',
  'down',
  'delete',
  'page-down',
  'Enter',
  '13',
  '13a',
  '+7',
  '1e3',
  '0x10',
  '9007199254740993',
  '1000000000000000000000',
  'é',
  'a\\',
  ''
]
const DIRECTIVES = [
  'focus',
  'my-dir',
  'show',
  'html',
  'text',
  'cloak',
  'model',
  'on',
  'bind',
  'slot',
  'if',
  'once',
  'Show',
  'é',
  ''
]
const SLOTS = ['default', 'default', 'header', 'footer', 'a.b', 'a-b', '名', '']
const CLASSES = ['a', 'a b', '  a \n b\t', '', ' ', 'a\u00a0b\u2028c', 'a&quot;b', 'a\\b', '{{ a }}']
const DECLARATIONS = [
  'color:red',
  'color: blue',
  ' top : 0 ',
  'background:url(a;b.png)',
  'a:url(http://x/y)',
  'a:(',
  'b:)',
  'a:b:c',
  'content:"x"',
  '--v:1',
  'empty:',
  'blank: ',
  ':x',
  'none',
  '',
  'a:\nb',
  'a:b\nc:d',
  'a:\u2028',
  'w:{{ w }}',
  '2:b',
  '1:a'
]
const TYPES = ['text', 'checkbox', 'radio', 'range', 'file', 'button', 'number', 'Radio', '']

const orInteger = (random, names) => random.pick(random.chance(0.12) ? INTEGERS : names)
const dynamic = random => (random.chance(0.3) ? `[${random.pick(INTEGERS)}]` : random.pick(DYNAMIC))
const argument = (random, names) => (random.chance(0.18) ? dynamic(random) : orInteger(random, names))
const bindPrefix = random => random.pick([':', ':', 'v-bind:'])

function modifiers(random, names, probability) {
  return random.chance(probability) ? random.list(1, 4, () => '.' + orInteger(random, names)).join('') : ''
}

/** An attribute that may be static or bound, such as `key`. */
function either(random, name, values) {
  if (random.chance(0.5)) return [bindPrefix(random) + name, filtered(random)]
  return [name, random.chance(0.1) ? undefined : orInteger(random, values)]
}

function plain(random, delimiters) {
  const value = random.pick([undefined, '', 'x', 'false', 'a.png', 'a&#10;b&#9;c', text(random, delimiters)])
  return [random.pick(NAMES), value]
}

function bind(random) {
  const suffix = modifiers(random, ['prop', 'camel', 'sync', 'sync', 'other'], 0.35)
  const value = suffix.includes('sync') ? modelTarget(random) : filtered(random)
  return [
    random.chance(0.12) ? 'v-bind' + suffix : bindPrefix(random) + argument(random, NAMES) + suffix,
    value
  ]
}

function on(random) {
  if (random.chance(0.08)) return ['v-on' + modifiers(random, EVENT_MODIFIERS, 0.2), expression(random)]
  const name =
    random.pick(['@', '@', 'v-on:']) + argument(random, EVENTS) + modifiers(random, EVENT_MODIFIERS, 0.6)
  return [name, random.chance(0.08) ? undefined : handler(random)]
}

function directive(random) {
  const arg = random.chance(0.3) ? ':' + argument(random, ['arg', 'a:b', '']) : ''
  const name = 'v-' + random.pick(DIRECTIVES) + arg + modifiers(random, ['a', 'b', 'a-b', 'é', ''], 0.25)
  return [name, random.chance(0.2) ? undefined : expression(random)]
}

function style(random) {
  return either(random, 'style', [
    random.list(1, 4, () => random.pick(DECLARATIONS)).join(random.pick([';', '; ', ';\n']))
  ])
}

function newSlot(random) {
  const name = random.chance(0.15) ? 'v-slot' : random.pick(['#', 'v-slot:']) + argument(random, SLOTS)
  return [name, random.chance(0.4) ? undefined : parameters(random)]
}

const oldSlot = random => either(random, 'slot', SLOTS)
const slotScope = random => [random.pick(['slot-scope', 'slot-scope', 'scope']), parameters(random)]
const model = random => [
  'v-model' + modifiers(random, ['lazy', 'number', 'trim', 'other'], 0.4),
  modelTarget(random)
]
const key = random =>
  random.chance(0.4) ? [':key', random.pick(['index', 'i'])] : either(random, 'key', ['k', ''])
const klass = random => either(random, 'class', CLASSES)
const vFor = random => ['v-for', loop(random)]

const ANYWHERE = [
  [10, plain],
  [8, bind],
  [8, on],
  [5, directive],
  [5, klass],
  [4, style],
  [4, vFor],
  [3, key],
  [2, model],
  [2, random => either(random, 'ref', ['r', ''])],
  [2, random => ['v-if', expression(random)]],
  [2, () => ['v-once']],
  [1, random => either(random, 'is', ['my-row', 'div', ''])],
  [1, () => ['v-pre']],
  [1, random => ['v-bind' + random.pick(['', '.prop']), expression(random)]],
  [1, oldSlot],
  [0.7, slotScope],
  [0.7, newSlot],
  [0.5, () => ['v-else']],
  [0.5, random => ['v-else-if', expression(random)]],
  [0.5, () => ['inline-template']]
]

const anyAttribute = (random, delimiters) => random.weighted(ANYWHERE)(random, delimiters)

const staticAttribute = random =>
  random.pick([['id', 'x'], ['class', 'a b'], ['style', 'top:0'], ['hidden'], ['title', '"<&>"']])

/** What decides the code of `v-model` on a form control. */
function controlAttributes(random) {
  const extras = [
    [0.7, () => either(random, 'type', TYPES)],
    [0.15, () => ['v-bind', expression(random)]],
    [0.35, () => either(random, 'value', ['v', ''])],
    [0.15, () => either(random, 'true-value', ['yes', 'true'])],
    [0.15, () => either(random, 'false-value', ['no'])],
    [0.2, () => ['@' + random.pick(['change', 'input', 'blur']), handler(random)]]
  ]
  return [model(random), ...extras.filter(([odds]) => random.chance(odds)).map(([, make]) => make())]
}

/** What makes a child fill a slot, in either syntax or in a mix of both. */
function slotAttributes(random) {
  const makers = random.weighted([
    [6, [newSlot]],
    [2, [oldSlot]],
    [3, [oldSlot, slotScope]],
    [1, [slotScope]],
    [0.5, [oldSlot, newSlot]],
    [1, [newSlot, vFor]],
    [0.5, [slotScope, vFor]]
  ])
  return makers.map(make => make(random))
}

/** A tag with an attribute that is a DOM property on it. */
function propertyHolder(random) {
  const [tag, name] = random.pick([
    ['video', 'muted'],
    ['option', 'selected'],
    ['input', 'checked'],
    ['progress', 'value']
  ])
  return [tag, either(random, name, [''])]
}

const outletAttributes = random => (random.chance(0.6) ? [either(random, 'name', SLOTS)] : [])

function printValue(random, value) {
  if (/^[^\s"'=<>`]+$/.test(value) && random.chance(0.1)) return value
  if (!value.includes("'") && (value.includes('"') || random.chance(0.1))) return `'${value}'`
  return `"${value.replaceAll('"', '&quot;')}"` + (random.chance(0.01) ? '"' : '')
}

function printAttribute(random, [name, value]) {
  const gap = random.chance(0.9) ? ' ' : random.pick(['\n    ', '\r\n\t', '  ', '\u00a0', '\u2028'])
  if (value === undefined) return gap + name
  return gap + name + (random.chance(0.96) ? '=' : random.pick([' = ', '=\n'])) + printValue(random, value)
}

module.exports = {
  anyAttribute,
  controlAttributes,
  outletAttributes,
  printAttribute,
  propertyHolder,
  slotAttributes,
  staticAttribute
}
