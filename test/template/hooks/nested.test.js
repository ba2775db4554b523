'use strict'
// The reference keeps its state in module variables, so a compile inside a hook spoils the outer one.

const { compile, parseComponent, ssrCompile } = require('../../..')
const { difference } = require('../../support/difference')
const { SITES, TEMPLATE } = require('../../support/hook-sites')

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

describe('a compile in other code of the user leaves the outer one intact:', () => {
  const compileOthers = () => {
    compile(`<p :a="+">${'<b v-for="a in b"><c/><i><u/></i></b>'.repeat(50)}</p>`, INNER_OPTIONS).ast
    parseComponent('<template><p/></template>')
  }
  const template = '<div><a v-on.stop="x"/><p><b>static</b></p><i :a="b c" v-if="d">{{ e }}</i></div>'

  /** Puts an accessor in place of each field of each element, as a reactive or logging proxy does. */
  const watching = visit => ({
    modules: [
      {
        preTransformNode(element) {
          for (const key of ['tag', 'attrsMap', 'plain', 'static', 'children']) {
            let value = element[key]
            const accessor = { get: () => (visit(), value), set: next => (visit(), (value = next)) }
            Object.defineProperty(element, key, { ...accessor, enumerable: true, configurable: true })
          }
        }
      }
    ]
  })

  function outcomeWith(optionsFor, visit, print = () => {}) {
    const spy = jest.spyOn(console, 'error').mockImplementation(print)
    try {
      const { render, staticRenderFns, errors, tips } = compile(template, optionsFor(visit))
      return { render, staticRenderFns, errors, tips, prints: spy.mock.calls.length }
    } finally {
      spy.mockRestore()
    }
  }

  test('console.error', () => {
    const alone = outcomeWith(() => ({}))
    expect(alone.prints).toBe(1)
    expect(outcomeWith(() => ({}), undefined, compileOthers)).toEqual(alone)
  })

  test('console.error, with another copy of this package', () => {
    let copy
    jest.isolateModules(() => (copy = require('../../..')))
    expect(
      outcomeWith(
        () => ({}),
        undefined,
        () => copy.compile('<p :a="+"><b></p>')
      )
    ).toEqual(outcomeWith(() => ({})))
  })

  test.each([
    ['getters and setters of nodes', watching],
    [
      'toString of a value',
      visit => ({ modules: [{ transformNode: el => void (el.key = { toString: () => (visit(), 'k') }) }] })
    ]
  ])('%s', (_, optionsFor) => {
    expect(outcomeWith(optionsFor, compileOthers)).toEqual(outcomeWith(optionsFor, () => {}))
  })
})
