'use strict'
// The reference keeps its state in module variables, so a compile inside a hook spoils the outer one.

const { compile, parseComponent, ssrCompile } = require('../..')
const { difference } = require('../support/difference')
const { SITES, TEMPLATE } = require('../support/hook-sites')

const INNER_OPTIONS = { delimiters: ['[', ']'], modules: [{ genData: () => 'inner:1,' }] }

describe.each([
  ['compile', compile],
  ['ssrCompile', ssrCompile]
])('%s', (_, compiler) => {
  test.each(SITES)('is left intact by a compile inside %s', (_, optionsFor) => {
    const inner = new Set()
    function compileOthers() {
      ssrCompile(`<p>${'<b>filler</b>'.repeat(200)}</p>`)
      parseComponent('<template><p/></template>')
      inner.add(compile('<b id="x">[ y ]<i></b>', INNER_OPTIONS).render)
    }
    const alone = compiler(
      TEMPLATE,
      optionsFor(() => {})
    )
    expect(difference(alone, compiler(TEMPLATE, optionsFor(compileOthers)))).toBeNull()
    expect([...inner]).toEqual([`with(this){return _c('b',{inner:1,attrs:{"id":"x"}},[_v(_s(y)),_c('i')])}`])
  })
})

test('compiles nest many levels deep', () => {
  function level(n) {
    const transformCode = (el, code) => (n > 0 ? `${code}+${level(n - 1)}` : code)
    return compile(`<a${n}/>`, { modules: [{ transformCode }] }).render.slice('with(this){return '.length, -1)
  }
  expect(level(20)).toBe(Array.from({ length: 21 }, (_, i) => `_c('a${20 - i}')`).join('+'))
})

test('a hook may catch the failure of an inner compile', () => {
  const failing = { modules: [{ transformNode: el => el.missing.field }] }
  const postTransformNode = () => expect(() => compile('<i/>', failing)).toThrow(TypeError)
  expect(compile('<p>{{ a }}</p>', { modules: [{ postTransformNode }] }).render).toBe(
    `with(this){return _c('p',[_v(_s(a))])}`
  )
})

test('a hook may graft the tree of another template', () => {
  function postTransformNode(el) {
    const { ast } = compile('<b :id="a">{{ c }}</b>', { optimize: false })
    el.children.push(Object.assign(ast, { parent: el }))
  }
  expect(compile('<p/>', { modules: [{ postTransformNode }] }).render).toBe(
    `with(this){return _c('p',[_c('b',{attrs:{"id":a}},[_v(_s(c))])])}`
  )
})

test('hooks that compile without end get an error', () => {
  const options = { modules: [{ postTransformNode: () => compile('<p/>', options) }] }
  expect(() => compile('<p/>', options)).toThrow()
  expect(compile('<p/>').render).toBe(`with(this){return _c('p')}`)
})
