'use strict'
// Code from `modules` and `directives` is bound like the template's own.

const { inMode } = require('../../support/environment')
const { build, returned } = require('./support/module')

const withModule = (module, options) => ({ compilerOptions: { modules: [module] }, ...options })

test('an attribute that a module adds', () => {
  const postTransformNode = el => void el.attrs.push({ name: 'b', value: 'c + Math.PI' })
  expect(returned('<p a="1"/>', withModule({ postTransformNode }))).toBe(
    `_c('p',{attrs:{"a":"1","b":_vm.c + Math.PI}})`
  )
})

test('genData and transformCode see the aliases around them', () => {
  const module = {
    genData: el => (el.for ? 'extra:[a,b],' : ''),
    transformCode: (el, code) => (el.for ? `wrap(${code},a)` : code)
  }
  expect(returned('<p><i v-for="a in c" :key="a"/></p>', withModule(module))).toBe(
    "_c('p',_vm._l((_vm.c),function(a){return _vm.wrap(_c('i',{key:a,extra:[a,_vm.b]}),a)}),0)"
  )
})

test('transformCode gets the code that `compile` would give it', () => {
  const transformCode = jest.fn((el, code) => code)
  build('<p>{{ a }}</p>', withModule({ transformCode }, { isProduction: false }))
  expect(transformCode.mock.calls.map(([, code]) => code)).toEqual(["_c('p',[_v(_s(a))])"])
})

test('a directive', () => {
  const title = (el, { value }) => void (el.props = [{ name: 'title', value: `_s(${value})` }])
  expect(returned('<p v-title="a"/>', { compilerOptions: { directives: { title } } })).toBe(
    `_c('p',{domProps:{"title":_vm._s(_vm.a)}})`
  )
})

test('a module runs after asset URLs are rewritten, and gets the filename', () => {
  const seen = []
  const postTransformNode = (el, options) => seen.push(el.attrs[0].value, options.filename)
  build('<img src="./a.png">', withModule({ postTransformNode }, { transformAssetUrls: true }))
  expect(seen).toEqual(['require("./a.png")', 'a.vue'])
})

test.each([
  ['<div><p :a="b c"/></div>', { postTransformNode() {} }, ':a="b c"'],
  ['<div><x #default="{ a">b</x></div>', { postTransformNode() {} }, '#default="{ a"'],
  ['<div><p id="a"/></div>', { genData: el => (el.attrs ? 'a b,' : '') }, '<p id="a"/>'],
  ['<div><p/></div>', { transformCode: (el, code) => (el.parent ? code + ')' : code) }, '<p/>']
])('a syntax error in %s has a range', (source, module, blamed) => {
  const { errors } = inMode('production', () => build(source, withModule(module)))
  expect(errors.map(({ start, end }) => source.slice(start, end))).toEqual([blamed])
})
