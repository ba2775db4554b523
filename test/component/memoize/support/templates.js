'use strict'
// Seeded templates over the state and the components of app.js.

class Writer {
  constructor(random) {
    this.random = random
    this.places = 0
    // Most real templates have few kinds of obstacle, and so large parts that are spared.
    this.oddity = random.pick([0, 0.05, 0.25])
    this.componentShare = random.pick([0, 0.15, 0.5])
  }

  /** `seen` logs each evaluation. */
  value(items) {
    const own = items.flatMap(item => [`${item}.count`, `${item}.count`, `${item}Index`])
    const code = this.random.pick(['one', 'two', 'word', 'unwatched()', 'none', ...own])
    return this.random.chance(0.3) ? `seen(${this.places++}, ${code})` : code
  }

  test(items) {
    return this.random.pick(['flag', '!flag', 'one % 2', 'two % 3', ...items.map(item => `${item}.isOn`)])
  }

  listener(items) {
    const captured = items.flatMap(item => this.random.pick([[], [`${item}.serial`], [`${item}Index`]]))
    const call = `heard(${[this.places++, ...captured]})`
    return this.random.pick([call, call, `() => ${call}`, 'chosenListener'])
  }

  attributes(items) {
    const { random } = this
    const usual = {
      class: () => 'class="plain"',
      ':title': () => `:title="${this.value(items)}"`,
      ':class': () =>
        `:class="${random.pick([`{ lit: ${this.test(items)} }`, '[word, marks]', 'marks', 'none'])}"`,
      '@click': () => `@click${random.pick(['', '', '.self', '.once'])}="${this.listener(items)}"`,
      ':style': () =>
        `:style="${random.pick([
          `{ width: ${this.value(items)} + 'px' }`,
          "[look, { top: '1px' }]",
          'look'
        ])}"`,
      'v-show': () => `v-show="${this.test(items)}"`,
      ref: () => `ref="r${this.places++}"`
    }
    const odd = {
      'v-spy': () => `v-spy="${this.value(items)}"`,
      'v-bind': () => 'v-bind="bag"',
      'v-on': () => 'v-on="{ click: chosenListener }"',
      ':[word]': () => ':[word]="one"',
      style: () => 'style="display: flex"'
    }
    const chosen = random.list(0, 2, () =>
      random.pick(Object.entries(random.chance(this.oddity) ? odd : usual))
    )
    return [...new Map(chosen).values()].map(write => write()).join(' ')
  }

  leaf(head, items) {
    return this.random.pick([
      () => `<input ${head} v-model${this.random.pick(['', '.trim', '.lazy'])}="word">`,
      () => `<input ${head} :value="${this.value(items)}">`,
      () => `<input ${head} type="checkbox" v-model="flag">`,
      () => `<input ${head} type="checkbox" :checked="two % 2">`,
      () =>
        `<select ${head} :value="one % 2"><option :value="0">a</option><option :value="1">b</option></select>`,
      () => `<u ${head} v-html="${this.value(items)}"/>`,
      () => `<svg ${head}><a :id="${this.value(items)}"><text>{{ one }}</text><text/></a></svg>`
    ])()
  }

  component(head, depth, items) {
    const { random } = this
    const around = (tag, own = '', content = this.children(depth - 1, items)) =>
      `<${tag} ${head} ${own}>${content}</${tag}>`
    const named = name => this.element(`slot="${name}"`, depth - 1, items)
    const item = `p${depth}`
    return random.pick([
      () => around('my-box', `:caption="${this.value(items)}" @poke="${this.listener(items)}"`),
      () => around('my-box', `${this.attributes(items).replace(/@click/, '@click.native')}`),
      () => around('my-toggle'),
      () => around('my-toggle', '', around('my-box').replace(head, '')),
      () => around('my-pair', `:swapped="${this.test(items)}"`, named('a') + named('b')),
      () => around('my-proxy', `:title="${this.value(items)}" @click="${this.listener(items)}"`),
      () => around('my-reader', ':source="loose"'),
      () => around('my-peeker'),
      () => around('my-painter'),
      () => around('my-copier'),
      () => around('my-counter', 'v-model="one"'),
      () => around('my-spoiler', ':level="two"'),
      () => around('my-function', 'class="passed"'),
      () => around('my-late'),
      () => around('component', `:is="${this.test(items)} ? 'my-box' : 'my-toggle'"`),
      () =>
        around(
          'transition',
          ':css="false"',
          this.element(`v-if="${this.test(items)}"`, depth - 1, items, true)
        ),
      () =>
        around(
          'keep-alive',
          '',
          `<my-toggle v-if="${this.test(items)}">a{{ one }}</my-toggle><my-box v-else/>`
        ),
      () =>
        around(
          'my-list',
          ':items="items"',
          `<template #default="{ item: ${item}, index: ${item}Index }">${this.children(depth - 1, [
            ...items,
            item
          ])}</template>`
        )
    ])()
  }

  element(head, depth, items, isPlain) {
    const { random } = this
    if (!isPlain && depth > 0 && random.chance(this.componentShare)) return this.component(head, depth, items)
    if (!isPlain && random.chance(0.08)) return this.leaf(head, items)
    const tag = random.pick(['div', 'div', 'span', 'b'])
    return `<${tag} ${head} ${this.attributes(items)}>${this.children(depth - 1, items)}</${tag}>`
  }

  loop(depth, items) {
    const item = `i${depth}`
    const [head, inner] = [`v-for="(${item}, ${item}Index) in items"`, [...items, item]]
    if (this.random.chance(0.15))
      return `<template ${head}>{{ ${item}.count }}${this.element('', depth - 1, inner)}</template>`
    const key = this.random.pick([`${item}.id`, `${item}.id`, `${item}Index`, ''])
    const test = this.random.chance(0.15) ? `v-if="${item}.isOn"` : ''
    return this.element(`${head} ${test} ${key && `:key="'${this.places++}:' + ${key}"`}`, depth, inner)
  }

  child(depth, items) {
    const { random } = this
    const text = () =>
      random.pick([`{{ ${this.value(items)} }}`, `a {{ ${this.value(items)} }}`, 'b', '<i><i/></i>'])
    if (depth < 0) return text()
    const branch = head => this.element(head, depth, items)
    const test = () => `v-if="${this.test(items)}"`
    return random.weighted([
      [3, text],
      [5, () => branch('')],
      [items.length < 2 ? 3 : 0, () => this.loop(depth, items)],
      [1, () => branch(test())],
      [
        1,
        () =>
          branch(test()) +
          (random.chance(0.3) ? branch(`v-else-if="${this.test(items)}"`) : '') +
          branch('v-else')
      ],
      [0.5, () => `<template ${test()}>${this.children(depth - 1, items)}</template>`]
    ])()
  }

  children(depth, items) {
    return this.random.list(1, 3, () => this.child(depth, items)).join('')
  }
}

const generateTemplate = random => `<div>${new Writer(random).children(2, [])}</div>`

module.exports = { generateTemplate }
