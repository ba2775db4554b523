/** @jest-environment jsdom */
'use strict'

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { compileComponent, explainMemoize } = require('../../../compiler-sfc')
const hot = require('../../../lib/component/runtime/generated/hot')
const { Vue, load, mount } = require('../support/run')

const ROWS = '<li v-for="row in rows" :key="row"><b :title="row">{{ row }}</b> <i>{{ mark }}</i></li>'
const TEMPLATE = `<div @click="clicks++">{{ clicks }}<ul>${ROWS}</ul><my-box>boxed</my-box></div>`
const SCRIPT = `<script>export default {
  components: { MyBox: require('box') },
  data: () => ({ clicks: 0, mark: '!', rows: ['a', 'b'] })
}</script>`

const sourceWith = (attribute = '') => `<template ${attribute}>${TEMPLATE}</template>${SCRIPT}`
const box = updated => ({ updated, render: h => h('p', 'box') })

async function rendersOfChild(source, options, change = vm => vm.clicks++) {
  const updated = jest.fn()
  const [vm] = mount(load(source, options, { box: box(updated) }).default).$children
  change(vm)
  await Vue.nextTick()
  return updated.mock.calls.length
}

test.each([
  [undefined, '', 1],
  [false, '', 1],
  [true, '', 0],
  [false, 'memoize', 0],
  [undefined, 'memoize="true"', 0],
  [true, 'memoize="false"', 1]
])('with the option %s and <template %s>, a child renders %d times', async (memoize, attribute, count) => {
  expect(await rendersOfChild(sourceWith(attribute), { memoize })).toBe(count)
})

test('after $forceUpdate() it renders', async () => {
  expect(await rendersOfChild(sourceWith('memoize'), {}, vm => vm.$forceUpdate())).toBe(1)
})

test.each([
  ['the code is for a server', sourceWith(), { isServer: true }],
  ['the template is functional', sourceWith('functional'), {}]
])('the module is the plain one where %s', (_, source, options) => {
  const [plain, memoized] = [false, true].map(memoize => compileComponent(source, { ...options, memoize }))
  expect(memoized.code).toBe(plain.code)
  expect(plain.code).not.toContain('memoize')
})

test('a server renders the same HTML, which is hydrated and then updated', async () => {
  const [plain, memoized] = [false, true].map(
    memoize => load(sourceWith(), { memoize }, { box: box() }).default
  )
  const renderer = require('vue-server-renderer/basic')
  const served = component =>
    new Promise((resolve, reject) =>
      renderer(new Vue(component), (error, html) => (error ? reject(error) : resolve(html)))
    )
  document.body.innerHTML = await served(plain)
  expect(await served(memoized)).toBe(await served(plain))

  const first = document.querySelector('i')
  const vm = new Vue(memoized).$mount(document.body.firstChild)
  for (const mark of ['?', '.']) {
    vm.mark = mark
    await Vue.nextTick()
    expect([document.querySelector('i'), first.textContent]).toEqual([first, mark])
  }
})

test('hot reload shows an edit that changes no value', async () => {
  const tail = ({ names, signature }) => `require('hot')(${names.component}, '${signature.script}')`
  const update = (component, script) => hot.update('memoized', component, { script })
  const version = source => load(source, { adapter: { tail } }, { box: box(), hot: update }).default
  const { $el } = mount(version(sourceWith('memoize')))
  $el.firstChild.click()
  await Vue.nextTick()
  version(sourceWith('memoize').replace(/\bi>/g, 'em>'))
  await Vue.nextTick()
  expect([$el.querySelectorAll('em').length, $el.textContent]).toEqual([2, '1a !b !box'])
})

test('the map leads a value of a block to its expression', () => {
  const source = sourceWith('memoize')
  const { code, map } = compileComponent(source, { sourceMap: true })
  const above = code.slice(0, code.indexOf('_vm.mark') + '_vm.'.length).split('\n')
  const found = originalPositionFor(new TraceMap(map), { line: above.length, column: above.at(-1).length })
  expect([found.line, found.column]).toEqual([1, source.indexOf('mark')])
})

test.each([
  [ROWS, true, /built only if/],
  ['<my-box>a</my-box>', true, /renders with its parent only if/],
  [ROWS.replace('<i>', '<i v-tip>'), false, /holds a directive/],
  [ROWS.replace('<i>', '<i v-bind="all">'), false, /with an object/],
  [ROWS.replace('<i>', '<slot/><i>'), false, /<slot>/]
])('explainMemoize marks %s', (content, isMemoized, reason) => {
  const marks = explainMemoize({ source: `<div>${content}</div>` })
  expect(marks.find(({ start }) => start === '<div>'.length)).toMatchObject({
    isMemoized,
    msg: expect.stringMatching(reason)
  })
})
