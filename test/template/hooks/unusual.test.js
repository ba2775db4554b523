'use strict'
// Hooks that stray from the declared types: what works as in the reference, and what docs/api.md lists.

const product = require('../../..')
const { code } = require('../../support/outputs')
const { reference } = require('../../support/reference')

const TEMPLATE = '<div v-mine @click="go"><b><u>s</u></b></div>'
const onRoot = edit => ({ modules: [{ postTransformNode: el => void (el.parent || edit(el)) }] })

class Counter {
  transformNode(el) {
    el.key = String((this.count = (this.count ?? 0) + 1))
  }
  genData() {
    return `n:${(this.count = (this.count ?? 0) + 1)},`
  }
  transformCode(_, code) {
    return `f(${(this.count = (this.count ?? 0) + 1)},${code})`
  }
}

describe.each(['compile', 'ssrCompile'])('%s gives the code of the reference with', method => {
  test.each([
    ['methods that keep state on `this`', { modules: [new Counter()] }],
    [
      'undefined modifiers of a directive',
      onRoot(el => (el.directives[0].modifiers = { a: undefined, b: 0 }))
    ],
    ['undefined modifiers of a handler', onRoot(el => (el.events.click.modifiers = { stop: undefined }))],
    [
      'a field of its own that an element inherits',
      onRoot(el => Object.setPrototypeOf(el.children[0], { note: 1 }))
    ],
    ['one module in place of a list', { modules: { genData: () => 'a:1,' } }],
    ['a module that is switched off', { modules: [false, { genData: () => 'a:1,' }] }],
    ['a proxy as a replacement', { modules: [{ preTransformNode: el => new Proxy(el, {}) }] }]
  ])('%s', (_, options) => {
    const [ours, theirs] = [product, reference()].map(compiler => compiler[method](TEMPLATE, options))
    expect([ours.render, ours.staticRenderFns]).toEqual([theirs.render, theirs.staticRenderFns])
  })
})

test.each([0, 5, false, null])('the text %p becomes the string that Vue would show', text => {
  expect(
    code(
      '<p/>',
      onRoot(el => el.children.push({ type: 3, text }))
    )
  ).toBe(`_c('p',[_v("${text}")])`)
})

test('a change to the options that a hook is given does not reach the compiler', () => {
  const preTransformNode = (_, options) => void (options.scopeId = 'late')
  expect(product.ssrCompile(TEMPLATE, { modules: [{ preTransformNode }] }).render).not.toContain('late')
})

test('a list of children that is being generated keeps its members', () => {
  function transformCode(el, code) {
    if (el.tag === 'a') el.parent.children[1] = { type: 3, text: 'late' }
    return code
  }
  expect(code('<p><a/><b/></p>', { modules: [{ transformCode }] })).toBe("_c('p',[_c('a'),_c('b')])")
})
