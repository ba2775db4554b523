/** @jest-environment jsdom */
'use strict'

const { mount, serve } = require('./support')

const pair = { functional: true, render: h => [h('i', 2), h('i', 3)] }

test.each([
  ['a loop', '<i v-else v-for="y in x">{{ y }}</i>'],
  ['a <template>', '<template v-else><i>2</i><i>3</i></template>'],
  ['a slot', '<slot v-else><i>2</i><i>3</i></slot>'],
  ['a functional component', '<pair v-else/>']
])('%s renders in the else branch of a looped element', (_, branch) => {
  const template = `<p><b v-for="x in [0, [2, 3]]" v-if="!x">1</b>${branch}</p>`
  expect(mount(template, { components: { pair } }).$el.innerHTML).toBe('<b>1</b><i>2</i><i>3</i>')
  expect(serve(template, { components: { pair } }).innerHTML).toBe('<b>1</b><i>2</i><i>3</i>')
})

describe('the text of <template v-once> in a loop', () => {
  const ONCE = '<template v-once>{{ n }}</template>'
  const inLoop = content => `<ul><li v-for="key in keys" :key="key">${content}</li></ul>`
  const data = () => ({ n: 1, keys: ['a'] })

  test.each([
    [ONCE, '1', '2'],
    [`(${ONCE}`, '(1', '(2'],
    [`${ONCE}{{ n }}`, '12', '22'],
    [ONCE + ONCE, '11', '22'],
    [`(<template v-if="n">${ONCE}</template>)`, '(1)', '(2)'],
    [`(<b v-if="!n"/><template v-else v-once>{{ n }}<b>-</b>{{ n }}</template>)`, '(1-1)', '(2-2)']
  ])('stays in %s, and a new item gets its own', async (content, first, second) => {
    const vm = mount(inLoop(content), { data })
    expect(serve(inLoop(content), { data }).outerHTML).toBe(vm.$el.outerHTML)
    Object.assign(vm, { n: 2, keys: ['a', 'b'] })
    await vm.$nextTick()
    expect([...vm.$el.children].map(item => item.textContent)).toEqual([first, second])
  })

  test('gets no comment where no text is beside it', () => {
    expect(mount(inLoop(`<b/>${ONCE}`), { data }).$el.innerHTML).toBe('<li><b></b>1</li>')
  })
})
