'use strict'

const { compile } = require('../../..')
const { code, ssrCode } = require('../../support/outputs')

const using = mine => ({ directives: { mine } })

test('a directive gets its element, its own parts and warn', () => {
  const mine = jest.fn((el, directive, warn) => warn(`on <${el.tag}>`))
  const { ast, errors } = compile('<p v-mine:a.b="c"/>', using(mine))
  const [el, directive] = mine.mock.calls[0]
  expect(el).toBe(ast)
  expect(directive).toBe(ast.directives[0])
  expect(directive).toEqual({
    name: 'mine',
    rawName: 'v-mine:a.b',
    value: 'c',
    arg: 'a',
    isDynamicArg: false,
    modifiers: { b: true }
  })
  expect(errors).toEqual(['on <p>'])
})

test.each([
  [true, `_c('p',{directives:[{name:"mine",rawName:"v-mine"}]})`],
  [false, "_c('p',{})"],
  [undefined, "_c('p',{})"]
])('a result of %p decides whether it is needed at run time', (result, expected) => {
  expect(
    code(
      '<p v-mine/>',
      using(() => result)
    )
  ).toBe(expected)
})

test('a directive may add a property', () => {
  const mine = (el, { value }) => void (el.props = [{ name: 'textContent', value: `translate(${value})` }])
  expect(code('<p v-mine="a"/>', using(mine))).toBe(`_c('p',{domProps:{"textContent":translate(a)}})`)
})

test('a directive may replace the children of its element', () => {
  const mine = el => void (el.children = [{ type: 3, text: 'new' }])
  expect(code('<p v-mine><b>old</b></p>', using(mine))).toBe(`_c('p',{},[_v("new")])`)
  expect(ssrCode('<p v-mine><b>old</b></p>', using(mine))).toBe(`_c('p',{},[_ssrNode("new")])`)
})

test('wrapData goes inside wrapListeners', () => {
  function mine(el) {
    el.wrapListeners = data => `listeners(${data})`
    el.wrapData = data => `data(${data})`
  }
  expect(code('<p id="a" v-mine/>', using(mine))).toBe(`_c('p',listeners(data({attrs:{"id":"a"}})))`)
})

test('a directive may build on the wrapper that v-bind left', () => {
  function mine(el) {
    const inner = el.wrapData
    el.wrapData = data => `outer(${inner(data)})`
  }
  expect(code('<p v-bind="a" v-mine/>', using(mine))).toBe("_c('p',outer(_b({},'p',a,false)))")
})

test.each(['model', 'html', 'text', 'on', 'bind', 'cloak'])('the built-in v-%s can be overridden', name => {
  const override = el => void (el.key = 'overridden')
  expect(code(`<input v-${name}="a">`, { directives: { [name]: override } })).toBe(
    `_c('input',{key:overridden})`
  )
})

test('the other built-in directives remain', () => {
  expect(
    code(
      '<p v-mine v-text="a"/>',
      using(() => false)
    )
  ).toBe(`_c('p',{domProps:{"textContent":_s(a)}})`)
})

test('an overridden v-model is used inside an SSR string', () => {
  const model = (el, { value }) => void (el.attrs = [{ name: 'data-model', value }])
  expect(ssrCode('<p><input v-model="a"></p>', { directives: { model } })).toBe(
    `_c('p',[_ssrNode("<input"+(_ssrAttr("data-model",a))+">")])`
  )
})
