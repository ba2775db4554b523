/** @jest-environment jsdom */
'use strict'
// Several components that name one script.

const { Vue, htmlOf, load } = require('../support/run')

let warn
beforeEach(() => (warn = jest.spyOn(console, 'warn').mockImplementation(() => {})))
afterEach(() => warn.mockRestore())

const logic = () => ({ name: 'Logic', data: () => ({ n: 1 }) })

function componentOn(script, name, options, template = `<template><p>${name} {{ n }}</p></template>`) {
  const source = `${template}<script src="./logic"></script>`
  return load(source, { filename: `${name}.vue`, ...options }, { './logic': { default: script } }).default
}

describe.each([
  ['options', logic],
  ['a constructor', () => Vue.extend(logic())]
])('with %s', (_, make) => {
  test('the first has the export itself, and each renders its own template', () => {
    const script = make()
    const one = componentOn(script, 'one')
    expect(htmlOf(one)).toBe('<p>one 1</p>')
    expect(one).toBe(script)
    expect(warn).not.toHaveBeenCalled()
    const two = componentOn(script, 'two')
    expect([htmlOf(one), htmlOf(two)]).toEqual(['<p>one 1</p>', '<p>two 1</p>'])
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^two\.vue: Another component/)]])
  })

  test("the second has nothing of the first one's", () => {
    const script = make()
    componentOn(script, 'one', {}, '<template functional><p/></template><style scoped>p {}</style>')
    expect(htmlOf(componentOn(script, 'two'))).toBe('<p>two 1</p>')
  })

  test('a module that runs again has what it had', () => {
    const script = make()
    const [one, two] = ['one', 'two'].map(name => componentOn(script, name))
    expect(componentOn(script, 'two')).toBe(two)
    expect(componentOn(script, 'one')).toBe(one)
    expect(warn).toHaveBeenCalledTimes(1)
  })

  test('`corrections: false` shares it, as Vue does', () => {
    const script = make()
    const [one] = ['one', 'two'].map(name => componentOn(script, name, { corrections: false }))
    expect(htmlOf(one)).toBe('<p>two 1</p>')
  })
})

test('a copy of a constructor has its statics, its prototype and its late options, and names itself', () => {
  const Base = Vue.extend({})
  const script = Object.assign(Base.extend(logic()), { size: 3 })
  script.options.late = true
  script.prototype.greet = () => 'hi'
  const [, Two] = ['one', 'two'].map(name => componentOn(script, name))
  Base.mixin({})
  const instance = new Two()
  expect([Two.size, instance.$options.late, instance.greet(), instance instanceof script]).toEqual([
    3,
    true,
    'hi',
    true
  ])
  expect(instance.$options.components.Logic).toBe(Two)
  expect(instance.$mount().$el.textContent).toBe('two 1')
})

test.each([[{ corrections: true }], [{ isProduction: true }], [{ filename: 'node_modules/a/two.vue' }]])(
  'there is no tip with %j',
  options => {
    const script = logic()
    expect(componentOn(script, 'one')).not.toBe(componentOn(script, 'two', options))
    expect(warn).not.toHaveBeenCalled()
  }
)
