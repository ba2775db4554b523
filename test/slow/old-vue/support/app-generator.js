'use strict'
// Seeded templates that run: every name in them exists, and what they show changes with the data.

const STATES = [
  { n: 0, on: true, word: 'a', list: [1, 2], name: 'a' },
  { n: 1, on: true, word: 'b', list: [3, 4], name: 'a' },
  { n: 2, on: false, word: 'b', list: [4, 3, 5], name: 'b' },
  { n: 2, on: true, word: '<c>', list: [], name: 'default' },
  { n: 0, on: false, word: '', list: [7], name: 'b' }
]

/** The components that a template may use. */
const COMPONENTS = {
  box: '<p><slot name="a" :v="1">no a</slot>|<slot name="b" :v="2"><b>no b</b></slot>|<slot :v="3">none</slot></p>',
  relay: '<box><template #a="s"><slot name="a" v-bind="s">relayed</slot></template><slot/></box>',
  probe: '<i :title="Object.keys($slots).sort()" :id="Object.keys($scopedSlots).sort()"><slot/></i>',
  emitter:
    '<u @click="$emit(\'pick\', { keyCode: 13, type: \'other\' }, 2, 3)"><slot :[key]="4">fallback</slot></u>'
}

const TEXTS = ['x', ' a  b\n c ', 'a&nbsp;&nbsp;b', '\u3000x', '&lt;&amp;', '\n']
const ATTRIBUTES = [
  'class=" a  b\n c"',
  'title="&#39;&quot;"',
  'translate="no"',
  'style="top: 0; left: 1px"',
  'v-show="on"',
  'v-once',
  ':[name]="n"',
  ':class="{ on }"',
  '@click="note"',
  '@click.stop="note"',
  '@click.self="(a, b) => note(a.type, b)"',
  '@click="function named(event) { note(event.type) }"',
  '@click="functional(n)"',
  '@keyup.enter="note(word)"'
]
const LISTENERS = [
  '@pick="note"',
  '@pick.once="note"',
  '@pick.enter="note(1)"',
  '@pick.once="(...all) => note(all.length)"'
]

class Writer {
  constructor(random) {
    this.random = random
    this.locals = 0
  }

  value(scope) {
    return this.random.pick(['n', 'word', ...scope, ...scope])
  }

  /** Returns the attribute, and the names in sight after it. */
  control(scope) {
    const item = `i${this.locals++}`
    return this.random.weighted([
      [5, ['', scope]],
      [2, [` v-if="${this.random.pick(['on', '!on', 'n > 0'])}"`, scope]],
      [1, [` v-for="${item} in list"`, [...scope, item]]],
      [1, [` v-for="(${item}, k) in list" :key="k"`, [...scope, item]]]
    ])
  }

  slot(scope, depth, name) {
    const props = `s${this.locals++}`
    const test = this.random.chance(0.25) ? ' v-if="on"' : ''
    const [tag, attributes, names] = this.random.pick([
      ['template', `#${name}`, []],
      ['template', `#${name}="${props}"`, [`${props}.v`]],
      ['template', `v-slot:[name]="${props}"`, [`${props}.a`]],
      ['template', `slot="${name}" slot-scope="${props}"`, [`${props}.v`]],
      ['b', `slot="${name}" slot-scope="${props}"`, [`${props}.v`]],
      ['b', `slot="${name}"`, []]
    ])
    return `<${tag}${test} ${attributes}>${this.children([...scope, ...names], depth)}</${tag}>`
  }

  component(control, scope, depth) {
    const { random } = this
    const tag = random.pick(Object.keys(COMPONENTS))
    const open = `<${tag}${control}${tag === 'emitter' ? ` ${random.pick(LISTENERS)}` : ''}`
    if (random.chance(0.2)) return `${open} v-slot="own">{{ own }}${this.children(scope, depth)}</${tag}>`
    const slots = ['a', 'b'].filter(() => random.chance(0.6)).map(name => this.slot(scope, depth, name))
    return `${open}>${slots.join('')}${random.chance(0.4) ? this.children(scope, depth) : ''}</${tag}>`
  }

  element(control, scope, depth) {
    const { random } = this
    const tag = random.pick(['div', 'span', 'button', 'pre'])
    const attribute = random.chance(0.6) ? ` ${random.pick(ATTRIBUTES)}` : ''
    return `<${tag}${control}${attribute}>${this.children(scope, depth)}</${tag}>`
  }

  node(outer, depth) {
    const { random } = this
    if (depth === 0 || random.chance(0.25)) return `${random.pick(TEXTS)}{{ ${this.value(outer)} }}`
    const [control, scope] = this.control(outer)
    const make = random.weighted([
      [4, this.component],
      [3, this.element],
      [1, () => `<slot${control.replace(/ :key.*/, '')}>${this.children(scope, depth - 1)}</slot>`],
      [0.3, () => `<svg${control}><foreignObject id="f" class="c"><p>a</p></foreignObject></svg>`],
      [0.3, () => `<input${control} v-model.trim="word">`]
    ])
    const branch =
      control.includes('v-if') && random.chance(0.6) ? this.component(' v-else', outer, depth - 1) : ''
    return make.call(this, control, scope, depth - 1) + branch
  }

  children(scope, depth) {
    return this.random.list(1, 2, () => this.node(scope, depth)).join('')
  }
}

/** The template of a component, whose parent passes it a slot in some states. */
function generateApp(random) {
  return {
    template: `<div>${new Writer(random).children([], 3)}</div>`,
    options: { whitespace: random.pick(['condense', 'preserve']) }
  }
}

module.exports = { COMPONENTS, STATES, generateApp }
