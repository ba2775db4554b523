'use strict'

const { compile } = require('../../..')
const { code, functions, ssrCode } = require('../../support/outputs')

/** Options under which `edit` runs when the element `tag` closes. */
const after = (tag, edit) => ({ modules: [{ postTransformNode: el => void (el.tag === tag && edit(el)) }] })

test('a hook may rewrite the attributes of its element', () => {
  const options = after('img', el => (el.attrs[0].value = `require(${el.attrs[0].value})`))
  expect(code('<p><img src="./a.png"></p>', options)).toBe(
    `_c('p',[_c('img',{attrs:{"src":require("./a.png")}})])`
  )
  expect(ssrCode('<p><img src="./a.png"></p>', options)).toBe(
    `_c('p',[_ssrNode("<img"+(_ssrAttr("src",require("./a.png")))+">")])`
  )
})

test('a hook may change an ancestor', () => {
  expect(
    code(
      '<div><p><b/></p></div>',
      after('b', el => (el.parent.parent.tag = 'main'))
    )
  ).toBe("_c('main',[_c('p',[_c('b')])])")
})

test('a hook may give an open ancestor an attribute that is then compiled', () => {
  const options = after('b', el => el.parent.attrsList.push({ name: '@click', value: 'go' }))
  expect(code('<div><b/></div>', options)).toBe(`_c('div',{on:{"click":go}},[_c('b')])`)
})

test('a hook may change a descendant', () => {
  expect(
    code(
      '<div><p>a</p></div>',
      after('div', el => (el.children[0].children[0].text = 'b'))
    )
  ).toBe(`_c('div',[_c('p',[_v("b")])])`)
})

test('a hook may remove its element', () => {
  expect(
    code(
      '<div><a/><b/><i/></div>',
      after('b', el => el.parent.children.pop())
    )
  ).toBe("_c('div',[_c('a'),_c('i')])")
})

test('a condition on an earlier sibling takes the v-else that follows', () => {
  const options = after('b', ({ parent }) => {
    parent.children.pop()
    const [first] = parent.children
    Object.assign(first, { if: 'added', ifConditions: [{ exp: 'added', block: first }] })
  })
  expect(code('<div><a/><b/><i v-else/></div>', options)).toBe("_c('div',[(added)?_c('a'):_c('i')])")
})

test('an element that a hook kept may be changed from a later hook', () => {
  let kept
  const postTransformNode = el => void (el.tag === 'b' ? (kept = el) : el.tag === 'i' && (kept.tag = 'u'))
  expect(code('<div><p><b/></p><p><i/></p></div>', { modules: [{ postTransformNode }] })).toBe(
    "_c('div',[_c('p',[_c('u')]),_c('p',[_c('i')])])"
  )
})

test('static marking sees the changed tree', () => {
  expect(
    functions(
      '<div><p>{{ a }}</p></div>',
      after('p', el => (el.children = []))
    )
  ).toEqual(['_m(0)', "_c('div',[_c('p')])"])
})

test('genData may change a sibling that is yet to be generated', () => {
  function genData(el) {
    if (el.tag === 'a') el.parent.children[1].tag = 'u'
    return ''
  }
  expect(code('<div><a id="x"/><b/></div>', { modules: [{ genData }] })).toBe(
    `_c('div',[_c('a',{attrs:{"id":"x"}}),_c('u')])`
  )
})

test('a hook may give several finished elements tags in any script', () => {
  const options = after('div', el => el.children.forEach((child, index) => (child.tag = `É${index}`)))
  expect(functions('<div><a id="x"/><b id="y">t</b></div>', options)).toEqual([
    `_c('div',[_c('É0',{attrs:{"id":"x"}}),_c('É1',{attrs:{"id":"y"}},[_v("t")])],1)`
  ])
})

test('the parser goes on from the last child that a hook leaves', () => {
  const blank = after('b', el => el.parent.children.push({ type: 3, text: ' ' }))
  expect(code('<p><b/> <i/></p>', blank)).toBe(`_c('p',[_c('b'),_v(" "),_c('i')])`)
  expect(code('<p><b/>x<!-- c --> <i/></p>', blank)).toBe(`_c('p',[_c('b'),_v(" "),_v("x"),_v(" "),_c('i')])`)
  const empty = after('b', el => (el.parent.children = []))
  expect(code('<p><a/><b/> <i/></p>', empty)).toBe(`_c('p',[_c('i')])`)
})

test('later children take the namespace that a hook gives their parent', () => {
  const { ast } = compile(
    '<p><a/><b/><i/></p>',
    after('b', el => (el.parent.ns = 'svg'))
  )
  expect(ast.children.map(child => child.ns)).toEqual([undefined, undefined, 'svg'])
})
