'use strict'
// `ast` is built on first read, which no caller should be able to tell.

const { compile, ssrCompile } = require('../../..')

describe.each([
  ['compile', compile],
  ['ssrCompile', ssrCompile]
])('the ast of %s', (_, compiler) => {
  test('is enumerable, in the place that the reference gives it', () => {
    expect(Object.keys(compiler('<p/>'))).toEqual(['ast', 'render', 'staticRenderFns', 'errors', 'tips'])
    expect({ ...compiler('<p/>') }.ast.tag).toBe('p')
  })

  test('is the same object on each read', () => {
    const result = compiler('<p/>')
    result.ast.note = 'kept'
    expect(result.ast.note).toBe('kept')
  })

  test('is writable before and after the first read', () => {
    const unread = compiler('<p/>')
    unread.ast = null
    const read = compiler('<p/>')
    read.ast = read.ast.tag
    expect([unread.ast, read.ast]).toEqual([null, 'p'])
  })

  test('can be deleted', () => {
    const result = compiler('<p/>')
    delete result.ast
    expect('ast' in result).toBe(false)
  })

  test('can be read from a frozen result', () => {
    const result = Object.freeze(compiler('<p/>'))
    expect(result.ast.tag).toBe('p')
    expect(result.ast).toBe(result.ast)
  })

  test('outlives later compiles', () => {
    const results = ['first', 'second', 'third'].map(id => compiler(`<p id="${id}"/>`))
    expect(results.map(result => result.ast.attrsMap.id)).toEqual(['first', 'second', 'third'])
  })

  test('is undefined without a root', () => {
    expect(compiler('').ast).toBeUndefined()
  })

  test('is made of objects of the realm of its caller', () => {
    const { ast, errors } = compiler('<p/>')
    expect(ast).toBeInstanceOf(Object)
    expect(ast.attrsMap).toBeInstanceOf(Object)
    expect(ast.children).toBeInstanceOf(Array)
    expect(errors).toBeInstanceOf(Array)
  })
})

test('an element has the fields of the reference', () => {
  expect(compile('<a id="b" :c="d" @e="f">g</a>').ast).toEqual({
    type: 1,
    tag: 'a',
    attrsList: [
      { name: 'id', value: 'b' },
      { name: ':c', value: 'd' },
      { name: '@e', value: 'f' }
    ],
    attrsMap: { id: 'b', ':c': 'd', '@e': 'f' },
    rawAttrsMap: {},
    children: [{ type: 3, text: 'g', static: true }],
    plain: false,
    attrs: [
      { name: 'id', value: '"b"' },
      { name: 'c', value: 'd', dynamic: false }
    ],
    hasBindings: true,
    events: { e: { value: 'f', dynamic: false } },
    static: false,
    staticRoot: false
  })
})

test('a child points back at its parent', () => {
  const { ast } = compile('<p><b/></p>')
  expect(ast.children[0].parent).toBe(ast)
})

test('the wrappers of v-bind and v-on objects can be called', () => {
  const { ast } = compile('<p v-bind.prop="a" v-on="b"/>')
  expect([ast.wrapData('{}'), ast.wrapListeners('{}')]).toEqual(["_b({},'p',a,true)", '_g({},b)'])
})
