'use strict'
// Seeded templates over the whole grammar. Shapes that chance would rarely build (v-if chains, slots
// inside a component, static trees) have makers of their own.

const attributes = require('./grammar/attributes')
const { expression } = require('./grammar/expressions')
const { markup, space, text } = require('./grammar/text')

const HTML = [
  'div',
  'div',
  'div',
  'span',
  'p',
  'p',
  'a',
  'ul',
  'li',
  'td',
  'tr',
  'h1',
  'pre',
  'button',
  'option',
  'video',
  'progress'
]
const FOREIGN = ['svg', 'path', 'text', 'foreignObject', 'clipPath', 'math', 'mi', 'svg:rect']
const ODD = [
  'DIV',
  'P',
  'PRE',
  'Slot',
  'Component',
  'Template',
  'BR',
  'aé',
  'aÉ',
  'x-文本',
  'aİ',
  'aΣ',
  'mar\u212a',
  '_a',
  'a.b',
  'a:b:c',
  'noscript',
  'options'
]
const VOID = ['br', 'hr', 'img', 'input', 'source', 'col', 'link']
const RAW = ['textarea', 'textarea', 'script', 'style', 'TEXTAREA', 'Script', 'STYLE']
const COMPONENTS = [
  'my-list',
  'my-list',
  'MyList',
  'myList',
  'foo',
  'Foo',
  'component',
  'transition-group',
  'keep-alive'
]
const ANY_TAG = [
  [10, HTML],
  [2, FOREIGN],
  [2, ODD],
  [2, VOID],
  [3, COMPONENTS],
  [3, ['template']]
]

class TemplateGenerator {
  constructor(random, delimiters) {
    this.random = random
    this.delimiters = delimiters
    this.elementsLeft = random.pick([1, 3, 6, 12, 24])
  }

  template() {
    const { random } = this
    const edge = () =>
      random.weighted([
        [12, ''],
        [4, space(random)],
        [1, markup(random)],
        [0.5, this.text()]
      ])
    const root = random.weighted([
      [12, () => this.tag('div', [], this.children())],
      [8, () => this.element()],
      [2, () => this.chain()],
      [1, () => this.children()]
    ])
    return edge() + root() + edge()
  }

  text() {
    return text(this.random, this.delimiters)
  }

  /** `required` among some random attributes, now and then with a duplicate. */
  attributes(required) {
    const { random } = this
    const most = random.pick([0, 1, 2, 5])
    const list = required.concat(random.list(0, most, () => attributes.anyAttribute(random, this.delimiters)))
    if (list.length > 0 && random.chance(0.04)) list.push([random.pick(list)[0], expression(random)])
    return random.shuffled(list)
  }

  tag(name, list, content) {
    const { random } = this
    const open = '<' + name + list.map(attribute => attributes.printAttribute(random, attribute)).join('')
    if (VOID.includes(name)) return open + random.pick(['>', '>', '/>', ' />', `></${name}>`])
    if (content === '' && random.chance(0.3)) return open + ' />'
    const close = random.weighted([
      [60, `</${name}>`],
      [1, `</${name.toUpperCase()}>`],
      [1, `</${name.toLowerCase()}\n>`],
      [1, `</${random.pick(HTML)}>`],
      [1.5, '']
    ])
    return open + random.pick(['>', '>', '>', '\n>']) + content + close
  }

  children() {
    const { random } = this
    const leaves = [
      [4, () => this.text()],
      [4, () => space(random)],
      [1, () => markup(random)]
    ]
    const branches = [
      [9, () => this.element()],
      [2, () => this.chain()]
    ]
    const child = () => random.weighted(this.elementsLeft > 0 ? leaves.concat(branches) : leaves)()
    return random.list(0, 5, child).join('')
  }

  element(required = []) {
    this.elementsLeft--
    const make = this.random.weighted([
      [10, this.ordinary],
      [3, this.component],
      [3, this.control],
      [2, this.staticTree],
      [1.5, this.outlet],
      [1, this.rawText],
      [0.5, this.inlineTemplate],
      [0.5, this.propertyHolder],
      [0.5, this.keyedLoop]
    ])
    return make.call(this, required)
  }

  ordinary(required) {
    return this.tag(
      this.random.pick(this.random.weighted(ANY_TAG)),
      this.attributes(required),
      this.children()
    )
  }

  chain(branch = required => this.element(required)) {
    const { random } = this
    const directives = [
      ['v-if', expression(random)],
      ...random.list(0, 2, () => ['v-else-if', expression(random)])
    ]
    if (random.chance(0.6)) directives.push(['v-else'])
    const gap = () =>
      random.weighted([
        [4, ''],
        [5, space(random)],
        [1, '<!-- or -->'],
        [0.5, this.text()]
      ])
    return directives.map(directive => branch([directive]) + gap()).join('')
  }

  component(required) {
    const { random } = this
    const content = random.list(0, 3, () =>
      random.weighted([
        [6, () => this.slotContent([])],
        [1, () => this.chain(directive => this.slotContent(directive))],
        [2, () => this.children()]
      ])()
    )
    const own = random.chance(0.2) ? attributes.slotAttributes(random) : []
    return this.tag(
      random.pick(COMPONENTS),
      this.attributes(required.concat(own)),
      content.join(random.pick(['', ' ']))
    )
  }

  slotContent(required) {
    this.elementsLeft--
    const list = required.concat(attributes.slotAttributes(this.random))
    const name = this.random.chance(0.8) ? 'template' : this.random.pick(['div', 'foo', 'slot'])
    return this.tag(name, this.random.chance(0.2) ? this.attributes(list) : list, this.children())
  }

  control(required) {
    const name = this.random.pick(['input', 'input', 'input', 'input', 'select', 'textarea', 'foo'])
    const list = this.attributes(required.concat(attributes.controlAttributes(this.random)))
    return this.tag(name, list, name === 'select' ? '<option :value="a">A</option>' : '')
  }

  propertyHolder(required) {
    const [name, attribute] = attributes.propertyHolder(this.random)
    return this.tag(name, this.attributes([...required, attribute]), '')
  }

  staticTree(required, depth = 2) {
    const { random } = this
    const child = () =>
      depth > 0 && random.chance(0.7) ? this.staticTree([], depth - 1) : random.pick(['text', ' '])
    const list = required.concat(random.list(0, 1, () => attributes.staticAttribute(random)))
    return this.tag(
      random.pick(['div', 'span', 'b', 'ul', 'svg', 'hr']),
      list,
      random.list(0, 3, child).join('')
    )
  }

  outlet(required) {
    return this.tag(
      'slot',
      this.attributes(required.concat(attributes.outletAttributes(this.random))),
      this.children()
    )
  }

  rawText(required) {
    const { random } = this
    const type = random.chance(0.4) ? [['type', random.pick(['text/x-template', 'text/javascript', ''])]] : []
    const content = random.pick(['', '', '\n', '\n\n', '\r\n']) + this.children()
    return this.tag(random.pick(RAW), this.attributes(required.concat(type)), content)
  }

  inlineTemplate(required) {
    const content = this.random.chance(0.8) ? this.element() : this.children()
    return this.tag(
      this.random.pick(COMPONENTS),
      this.attributes([...required, ['inline-template']]),
      content
    )
  }

  /** A loop whose key, or lack of one, matters to its parent or to a `v-once` inside it. */
  keyedLoop(required) {
    const { random } = this
    const key = random.chance(0.7) ? [[':key', random.pick(['index', 'item.id'])]] : []
    const body = this.element([random.pick([['v-once'], ['ref', 'r'], ['v-model', 'item']])])
    const item = this.tag(
      random.pick(['li', 'template', 'foo']),
      [['v-for', '(item, index) in list'], ...key],
      body
    )
    return this.tag(random.pick(['ul', 'transition-group']), required, item)
  }
}

function generateTemplate(random, { delimiters } = {}) {
  return new TemplateGenerator(
    random,
    delimiters && random.chance(0.9) ? delimiters : ['{{', '}}']
  ).template()
}

module.exports = { generateTemplate }
