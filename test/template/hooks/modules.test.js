'use strict'

const { compile } = require('../../..')
const { code, functions } = require('../../support/outputs')
const { createElement } = require('../../support/tree-edits')

const using = (...modules) => ({ modules })

test('hooks run in the order of the reference', () => {
  const calls = []
  const record = (hook, result) => (el, second) => {
    calls.push(`${hook} ${el.tag}`)
    return result?.(second)
  }
  const module = {
    preTransformNode: record('pre'),
    transformNode: record('transform'),
    postTransformNode: record('post'),
    genData: record('data', () => ''),
    transformCode: record('code', generated => generated)
  }
  compile('<div :a="b"><p :c="d"/><i/></div>', using(module))
  expect(calls).toEqual([
    'pre div',
    'pre p',
    'transform p',
    'post p',
    'pre i',
    'transform i',
    'post i',
    'transform div',
    'post div',
    'data div',
    'data p',
    'code p',
    'code i',
    'code div'
  ])
})

test('modules run in their own order, after the built-in ones', () => {
  const adding = field => ({ genData: () => `${field}:1,` })
  expect(code('<p class="a" id="b"/>', using(adding('first'), adding('second')))).toBe(
    `_c('p',{staticClass:"a",first:1,second:1,attrs:{"id":"b"}})`
  )
})

test('each hook sees the element as far as it has been processed', () => {
  const seen = []
  const look = el =>
    void seen.push(Object.keys(el).filter(key => ['if', 'staticClass', 'attrs'].includes(key)))
  compile(
    '<p v-if="a" class="b" id="c"/>',
    using({ preTransformNode: look, transformNode: look, postTransformNode: look })
  )
  expect(seen).toEqual([[], ['if', 'staticClass'], ['if', 'staticClass', 'attrs']])
})

test('an element is one object in every hook and in the result', () => {
  const seen = new Set()
  const look = el => void seen.add(el)
  const genData = el => look(el) ?? ''
  const { ast } = compile(
    '<div id="a"><p id="b"/></div>',
    using({ preTransformNode: look, postTransformNode: look, genData })
  )
  expect(seen.size).toBe(2)
  expect([ast, ast.children[0]].every(el => seen.has(el))).toBe(true)
})

test('preTransformNode may add a directive to the raw attributes', () => {
  function preTransformNode(el) {
    el.attrsList.push({ name: 'v-if', value: 'allowed' })
    el.attrsMap['v-if'] = 'allowed'
  }
  expect(code('<p/>', using({ preTransformNode }))).toBe("(allowed)?_c('p'):_e()")
})

test('preTransformNode may return a replacement', () => {
  const preTransformNode = el =>
    el.tag === 'old' ? createElement('b', el.parent, [{ name: ':id', value: 'a' }]) : undefined
  expect(code('<div><old title="x">text</old></div>', using({ preTransformNode }))).toBe(
    `_c('div',[_c('b',{attrs:{"id":a}},[_v("text")])])`
  )
})

test('transformNode may return a replacement, and postTransformNode may not', () => {
  const replace = el => (el.tag === 'old' ? { ...el, tag: 'b' } : undefined)
  expect(code('<div><old/></div>', using({ transformNode: replace }))).toBe("_c('div',[_c('b')])")
  expect(code('<div><old/></div>', using({ postTransformNode: replace }))).toBe("_c('div',[_c('old')],1)")
})

test('the branches of a dynamic input type each pass through transformNode', () => {
  const types = []
  compile('<input :type="t" v-model="a">', using({ transformNode: el => void types.push(el.attrsMap.type) }))
  expect(types).toEqual(['checkbox', 'radio', undefined])
})

test('transformCode wraps the code of each element', () => {
  expect(code('<div><p/></div>', using({ transformCode: (el, inner) => `${el.tag}Wrapper(${inner})` }))).toBe(
    "divWrapper(_c('div',[pWrapper(_c('p'))]))"
  )
})

describe('the options that a hook is given', () => {
  test('are those of the caller over those of the platform', () => {
    const module = { transformNode: jest.fn() }
    compile('<p/>', { modules: [module], mine: 1 })
    const [, options] = module.transformNode.mock.calls[0]
    expect([options.mine, options.expectHTML, options.staticKeys]).toEqual([
      1,
      true,
      'staticClass,staticStyle'
    ])
    expect([options.isReservedTag('p'), options.isUnaryTag('br'), options.getTagNamespace('svg')]).toEqual([
      true,
      true,
      'svg'
    ])
    expect(options.modules).toHaveLength(4)
    expect(options.modules[3]).toBe(module)
  })

  test('have a warn that adds errors and tips, in order with the others', () => {
    function transformNode(el, { warn }) {
      warn('an error', el.rawAttrsMap.id)
      warn('a tip', undefined, true)
    }
    const { errors, tips } = compile(' <p id="a" id="b" :c=""/>', {
      ...using({ transformNode }),
      outputSourceRange: true
    })
    expect(errors).toEqual([
      { msg: 'duplicate attribute: id', start: 11, end: 17 },
      { msg: 'an error', start: 11, end: 17 },
      { msg: 'The value for a v-bind expression cannot be empty. Found in "v-bind:c"' }
    ])
    expect(tips).toEqual([{ msg: 'a tip' }])
  })
})

describe('staticKeys', () => {
  const postTransformNode = el => void (el.note = 1)

  test('of a module is ignored', () => {
    expect(functions('<p><b/></p>', using({ postTransformNode, staticKeys: ['note'] }))).toEqual([
      "_c('p',[_c('b')])"
    ])
  })

  test('as an option makes a field static', () => {
    expect(functions('<p><b/></p>', { ...using({ postTransformNode }), staticKeys: 'note' })).toEqual([
      '_m(0)',
      "_c('p',[_c('b')])"
    ])
  })

  test('as an option replaces the built-in list', () => {
    expect(functions('<p class="a"><b/></p>', { staticKeys: 'note' })).toEqual([
      `_c('p',{staticClass:"a"},[_c('b')])`
    ])
  })
})
