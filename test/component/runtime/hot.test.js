/** @jest-environment jsdom */
'use strict'

const { compareComponents, compileComponent } = require('../../../compiler-sfc')
const hot = require('../../../lib/component/runtime/generated/hot')
const { Vue, load, mount } = require('../support/run')

const SOURCE = `<template><p @click="n++">one {{ n }}<i><b>static</b></i></p></template>
<script>export default { data: () => ({ n: 0 }) }</script>
<style>p { top: 0 }</style>
<note>a</note>`

let lastId = 0

/** Mounts a component, clicks it once, and gives a function that runs an edit of it and gives the page's text. */
async function live(source, modules, place = component => component) {
  const id = String(++lastId)
  const asked = []
  const host = { reload: () => asked.push('reload'), updateImporters: () => asked.push('importers') }
  const runVersion = (text, hasNewImports) => {
    const tail = ({ names, signature }) => `require('hot')(${names.component}, '${signature.script}')`
    const update = (component, script) => hot.update(id, component, { script, hasNewImports, ...host })
    return load(text, { adapter: { tail } }, { ...modules, hot: update })
  }
  const first = runVersion(source).default
  const root = mount(place(first))
  root.$el.firstChild.click()
  const edit = async (from, to) => {
    runVersion((source = source.replace(from, to)), from === to)
    await Vue.nextTick()
    return asked.splice(0).join() || root.$el.textContent
  }
  return { edit, first, asked, root }
}

const AS_CONSTRUCTOR = SOURCE.replace(
  /export default (.*)</,
  "import Vue from './vue'\nexport default Vue.extend($1)<"
)

test.each([
  ['options', SOURCE],
  ['a constructor', AS_CONSTRUCTOR]
])('with %s, state lasts as long as the script', async (_, source) => {
  const { edit, first } = await live(source, { './vue': { default: Vue } })
  expect(await edit('one', 'two')).toBe('two 1static')
  expect(await edit('static', 'tree')).toBe('two 1tree')
  expect(await edit('top', 'left')).toBe('two 1tree')
  expect(mount(first).$el.textContent).toBe('two 0tree')
  expect(await edit('n: 0', 'n: 5')).toBe('two 5tree')
  expect(await edit('two', 'three')).toBe('three 5tree')
  expect(await edit('n: 5', 'n: 7')).toBe('three 7tree')
  expect(mount(first).$el.textContent).toBe('three 7tree')
})

test('a module that runs again unchanged has new imports, and makes new instances', async () => {
  const { edit } = await live(SOURCE)
  expect(await edit('', '')).toBe('one 0static')
})

test('a script that stands apart gives the same options again', async () => {
  const source = SOURCE.replace(/<script>.*/, '<script src="./options"></script>')
  const { edit } = await live(source, { './options': { default: { data: () => ({ n: 0 }) } } })
  expect(await edit('one', 'two')).toBe('two 1static')
  expect(await edit('<note>a', '<note>b')).toBe('two 0static')
  expect(await edit('two', 'three')).toBe('three 0static')
})

test('a functional template, and a scoped slot that Vue takes to be stable, are rendered again', async () => {
  const functional = await live('<template functional><p>one</p></template>')
  expect(await functional.edit('one', 'two')).toBe('two')
  const slotted = await live(`<template><child><template #default>one</template></child></template><script>
    const child = { render(h) { return h('p', this.$scopedSlots.default()) } }
    export default { components: { child } }</script>`)
  expect(await slotted.edit('one', 'two')).toBe('two')
})

test("a root's new script needs the page to load again", async () => {
  const { edit, first } = await live(SOURCE)
  new Vue(first).$mount()
  expect(await edit('one', 'two')).toBe('two 1static')
  expect(await edit('n: 0', 'n: 5')).toBe('reload')
})

test.each([
  ['extends', base => ({ extends: base })],
  ['mixins', base => ({ mixins: [base] })],
  ['a subclass', base => Vue.extend(base).extend({})],
  ['a copy', base => ({ ...base })]
])(
  'a component that has another by %s gets its template, and is run again for its script',
  async (_, heirOf) => {
    const { edit } = await live(SOURCE, {}, heirOf)
    expect(await edit('one', 'two')).toBe('two 1static')
    expect(await edit('n: 0', 'n: 5')).toBe('importers')
  }
)

test('an heir that is first used after an edit of the script has the page loaded again', async () => {
  const { edit, first, asked } = await live(SOURCE)
  const heir = Vue.extend({ extends: first })
  expect(await edit('n: 0', 'n: 5')).toBe('one 5static')
  mount(heir)
  expect(asked).toEqual(['reload'])
})

test.each([undefined, 'key'])(
  'inside <keep-alive>, with the key %s, a component is made again',
  async key => {
    const state = Vue.observable({ isShown: true })
    const other = { render: h => h('b', 'other') }
    const { edit, root } = await live(SOURCE, {}, page => ({
      render: h => h('div', [h('keep-alive', [state.isShown ? h(page, { key }) : h(other)])])
    }))
    expect(await edit('n: 0', 'n: 5')).toBe('one 5static')
    state.isShown = false
    await Vue.nextTick()
    expect(await edit('n: 5', 'n: 7')).toBe('other')
    state.isShown = true
    await Vue.nextTick()
    expect(root.$el.textContent).toBe('one 7static')
  }
)

test.each([
  ['one', 'two', { module: true, template: true }],
  ['n: 0', 'n: 1', { module: true, script: true }],
  ['top', 'left', { styles: [0] }],
  ['top: 0', 'top: v-bind(n)', { module: true, script: true, styles: [0] }],
  ['<style>', '<style scoped>', { module: true, script: true, styles: [0] }],
  ['<note>a', '<note>b', { module: true, script: true, customBlocks: [0] }],
  ['<script>', '\n\n<script>', {}]
])('compareComponents, from %j to %j', (from, to, changes) => {
  const [before, after] = [SOURCE, SOURCE.replace(from, to)].map(text =>
    compileComponent(text, { isProduction: false })
  )
  const none = { module: false, script: false, template: false, styles: [], customBlocks: [] }
  expect(compareComponents(before, after)).toEqual({ ...none, ...changes })
})
