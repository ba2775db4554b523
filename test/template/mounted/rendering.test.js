/** @jest-environment jsdom */
'use strict'

const { component, mount } = require('../../support/mount')

test('text with a bare < between interpolations renders and updates', async () => {
  const vm = mount('<div class="jg" style="color:red">{{name}}文本<文本{{age}}</div>', {
    name: '张三',
    age: 18
  })
  expect(vm.$el.outerHTML).toBe('<div class="jg" style="color: red;">张三文本&lt;文本18</div>')
  vm.age++
  await vm.$nextTick()
  expect(vm.$el.textContent).toBe('张三文本<文本19')
})

test('a chain shows one branch at a time', async () => {
  const vm = mount('<p><b v-if="n > 1">many</b><i v-else-if="n">one</i><u v-else>none</u></p>', { n: 0 })
  const shown = []
  for (const n of [0, 1, 2]) {
    vm.n = n
    await vm.$nextTick()
    shown.push(vm.$el.innerHTML)
  }
  expect(shown).toEqual(['<u>none</u>', '<i>one</i>', '<b>many</b>'])
})

test('a keyed list moves its elements', async () => {
  const vm = mount('<ul><li v-for="(item, i) in list" :key="item">{{ i }}{{ item }}</li></ul>', {
    list: ['a', 'b']
  })
  const first = vm.$el.firstChild
  vm.list.reverse()
  await vm.$nextTick()
  expect(vm.$el.innerHTML).toBe('<li>0b</li><li>1a</li>')
  expect(vm.$el.lastChild).toBe(first)
})

test('static, v-once and v-pre content stays as it was', async () => {
  const vm = mount('<div><p><b>&copy;</b></p><i v-once>{{ n }}</i><u v-pre>{{ n }}</u>{{ n }}</div>', {
    n: 1
  })
  vm.n = 2
  await vm.$nextTick()
  expect(vm.$el.innerHTML).toBe('<p><b>©</b></p><i>1</i><u>{{ n }}</u>2')
})

test('bindings and filters reach the element', () => {
  const filters = { wrap: (value, mark) => mark + value + mark }
  const template = `<a class="a" :class="{ on }" :style="{ top: '1px' }" :[name]="name | wrap('*')" v-show="!on"/>`
  const { $el } = mount(template, { on: true, name: 'title' }, { filters })
  expect([$el.className, $el.title, $el.style.top, $el.style.display]).toEqual([
    'a on',
    '*title*',
    '1px',
    'none'
  ])
})

test('SVG gets its namespace', () => {
  expect(mount('<svg><circle r="1"/></svg>').$el.firstChild.namespaceURI).toBe('http://www.w3.org/2000/svg')
})

test('slots of both syntaxes fill their outlets', () => {
  const card = component('<div><slot name="head"/><slot :n="2"/><slot name="foot">fallback</slot></div>')
  const template = '<card><h1 slot="head">title</h1><template #default="{ n }">{{ n * 2 }}</template></card>'
  expect(mount(template, {}, { components: { card } }).$el.innerHTML).toBe('<h1>title</h1>4fallback')
})

test('a custom directive gets its parts', () => {
  const bind = jest.fn()
  mount('<p v-tip:[side].slow="1 + 1"/>', { side: 'top' }, { directives: { tip: { bind } } })
  expect(bind.mock.calls[0][1]).toMatchObject({
    arg: 'top',
    modifiers: { slow: true },
    value: 2,
    expression: '1 + 1'
  })
})
