/** @jest-environment jsdom */
'use strict'

const { component, mount } = require('../../support/mount')

function enter(control, value, event = 'input') {
  control.value = value
  control.dispatchEvent(new Event(event))
}

test('.stop and .once guard a click', () => {
  const vm = mount(`<p @click="log.push('outer')"><b @click.stop.once="log.push('inner')"/></p>`, { log: [] })
  vm.$el.firstChild.click()
  vm.$el.firstChild.click()
  expect([...vm.log]).toEqual(['inner', 'outer'])
})

test('key modifiers filter events', () => {
  const vm = mount('<input @keyup.ctrl.enter.exact="n++">', { n: 0 })
  const presses = [
    { key: 'Enter' },
    { key: 'a', ctrlKey: true },
    { key: 'Enter', ctrlKey: true, altKey: true }
  ]
  for (const press of presses) vm.$el.dispatchEvent(new KeyboardEvent('keyup', press))
  expect(vm.n).toBe(0)
  vm.$el.dispatchEvent(new KeyboardEvent('keyup', { key: 'Enter', ctrlKey: true }))
  expect(vm.n).toBe(1)
})

test('a text input binds both ways', async () => {
  const vm = mount('<input v-model.trim="form.name">', { form: { name: 'a' } })
  enter(vm.$el, ' b ')
  expect(vm.form.name).toBe('b')
  vm.form.name = 'c'
  await vm.$nextTick()
  expect(vm.$el.value).toBe('c')
})

test('checkboxes fill an array', () => {
  const vm = mount('<p><input v-for="n in 3" type="checkbox" :value="n" v-model="picked"></p>', {
    picked: [1]
  })
  vm.$el.lastChild.click()
  vm.$el.firstChild.click()
  expect([...vm.picked]).toEqual([3])
})

test('a select gives a number', () => {
  const vm = mount('<select v-model.number="n"><option>1</option><option>2</option></select>', { n: 1 })
  enter(vm.$el, '2', 'change')
  expect(vm.n).toBe(2)
})

test('an input follows its dynamic type', async () => {
  const vm = mount('<p><input :type="type" v-model="value"></p>', { type: 'text', value: '' })
  enter(vm.$el.firstChild, 'typed')
  expect(vm.value).toBe('typed')
  Object.assign(vm, { type: 'checkbox', value: false })
  await vm.$nextTick()
  vm.$el.firstChild.click()
  expect(vm.value).toBe(true)
})

test('a component updates v-model and .sync', () => {
  const counter = component(`<b @click="$emit('input', value + 1); $emit('update:last-value', value)"/>`, {
    props: ['value', 'lastValue']
  })
  const vm = mount(
    '<counter v-model="n" :last-value.sync="last"/>',
    { n: 1, last: 0 },
    { components: { counter } }
  )
  vm.$el.click()
  expect([vm.n, vm.last]).toEqual([2, 1])
})
