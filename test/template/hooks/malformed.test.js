'use strict'

const { compile, ssrCompile } = require('../../..')
const { createElement } = require('../../support/tree-edits')

const TEMPLATE = '<div id="a" v-mine><p v-if="b" id="c">text</p></div>'
const REFUSAL = /malformed|cyclic/

const endless = () =>
  Object.defineProperty(createElement('b'), 'children', { enumerable: true, get: () => [endless()] })

// Each damages the root.
const DAMAGE = [
  ['children that are no list', el => (el.children = 5)],
  ['no children', el => delete el.children],
  ['a null child', el => el.children.push(null)],
  ['a hole among the children', el => (el.children.length = 3)],
  ['a child that is a string', el => el.children.push('text')],
  ['a child of an unknown type', el => el.children.push({ type: 9 })],
  ['an element that is only a type', el => el.children.push({ type: 1 })],
  ['attributes that are no list', el => (el.attrs = 'id')],
  ['a null attribute', el => el.attrs.push(null)],
  ['a condition without branches', el => delete paragraph(el).ifConditions],
  ['a branch without a block', el => paragraph(el).ifConditions.push({ exp: 'x' })],
  ['a null scoped slot', el => (el.scopedSlots = { a: null })],
  ['children that getters make without end', el => el.children.push(endless())],
  ['an element that is its own child', el => el.children.push(el)],
  ['an ancestor as a child', el => paragraph(el).children.push(el)],
  ['an ancestor as a branch', el => paragraph(el).ifConditions.push({ exp: 'x', block: el })],
  ['an element that is its own scoped slot', el => (el.scopedSlots = { a: el })]
]

/** SSR has wrapped the paragraph in a template by the time that a directive runs. */
function paragraph({ children: [first] }) {
  return first.tag === 'p' ? first : first.children[0]
}

const SITES = [
  ['a module', damage => ({ modules: [{ postTransformNode: el => el.tag === 'div' && damage(el) }] })],
  ['a directive', damage => ({ directives: { mine: el => void damage(el) } })]
]

describe.each([
  ['compile', compile],
  ['ssrCompile', ssrCompile]
])('%s', (_, compiler) => {
  describe.each(SITES)('refuses a tree that %s left with', (_, optionsFor) => {
    test.each(DAMAGE)('%s', (_, damage) => {
      const attempt = () => compiler(TEMPLATE, optionsFor(damage))
      expect(attempt).toThrow(Error)
      expect(attempt).toThrow(REFUSAL)
      expect(compiler(TEMPLATE).errors).toEqual([])
    })
  })

  test.each([5, 'p', {}])('refuses %p as a replacement', replacement => {
    expect(() => compiler(TEMPLATE, { modules: [{ preTransformNode: () => replacement }] })).toThrow(REFUSAL)
  })

  test('refuses an element that is its own parent', () => {
    const preTransformNode = el => void (el.parent = el)
    expect(() => compiler('<p ref="a"/>', { modules: [{ preTransformNode }] })).toThrow(REFUSAL)
  })

  test('refuses a tree that a hook made too deep', () => {
    function postTransformNode(el) {
      for (let i = 0; i < 100000; i++) el = el.children[0] = createElement('b', el)
    }
    expect(() => compiler('<p/>', { modules: [{ postTransformNode }] })).toThrow(REFUSAL)
  })
})

test('a node in two places is no cycle', () => {
  const postTransformNode = el => el.tag === 'p' && el.children.push(el.children[0])
  expect(compile('<p><b :id="a"/></p>', { modules: [{ postTransformNode }] }).render).toBe(
    `with(this){return _c('p',[_c('b',{attrs:{"id":a}}),_c('b',{attrs:{"id":a}})])}`
  )
})

test('a cycle in a field that the compiler does not read is harmless', () => {
  const postTransformNode = el => (el.note = { el })
  const { ast } = compile('<p/>', { modules: [{ postTransformNode }] })
  expect(ast.note.el).toBe(ast)
})
