'use strict'
// The option `compiler`, which callers of @vue/component-compiler-utils always give.

const utils = require('@vue/component-compiler-utils')
const product = require('../../..')
const { program } = require('../../js/support/program')
const { MODES, inMode } = require('../../support/environment')
const { reference } = require('../../support/reference')
const { EMPTY_MODULE, build, htmlOf, load, moduleOf } = require('./support/module')

const SOURCE = `<div :class="{ on }">
  <img v-for="{ id } in list" :key="id" :alt="\`#\${id}\`" src="./a.png" srcset="./a.png 1x, ./b.png 2x">
  <p><b>x</b></p>
</div>`

const blamed = (source, errors) => errors.map(({ start, end }) => source.slice(start, end))

describe.each([
  ['this package', product],
  ['vue-template-compiler', reference()]
])('with %s as the compiler', (_, compiler) => {
  test.each([false, true])('the program is the usual one (optimizeSSR: %s)', optimizeSSR => {
    const options = { transformAssetUrls: true, optimizeSSR, bindings: { on: 'setup-ref' } }
    expect(program(moduleOf(SOURCE, { ...options, compiler }))).toBe(program(moduleOf(SOURCE, options)))
  })

  test('it renders what @vue/component-compiler-utils does', async () => {
    const options = { source: SOURCE, filename: 'a.vue', transformAssetUrls: true, prettify: false }
    const render = ({ code }) => htmlOf({ ...load(code), data: { on: true, list: [{ id: 1 }] } })
    const html = await render(product.compileTemplate({ ...options, compiler }))
    expect(html).toBe(await render(utils.compileTemplate({ ...options, compiler: reference() })))
    expect(html).toContain('<img alt="#1" src="«./a.png»" srcset="«./a.png» 1x, «./b.png» 2x">')
  })

  test('the static trees of a functional template need no createElement, as Vue 2.6 passes none', () => {
    const { staticRenderFns } = load(
      moduleOf('<div>{{ a }}<p><b/></p></div>', { compiler, isFunctional: true })
    )
    const context = { _c: (tag, children) => ({ tag, children }) }
    expect(staticRenderFns[0](null, context)).toEqual({ tag: 'p', children: [{ tag: 'b' }] })
  })

  test.each(MODES)('a syntax error in an else branch has its range in %s', mode => {
    const source = '\ufeff<div>\r\n<p v-if="a"/>\r\n<p v-else :b="c +"/></div>'
    const { code, errors } = inMode(mode, () => build(source, { compiler }))
    expect([code, blamed(source, errors)]).toEqual([EMPTY_MODULE, [':b="c +"']])
  })

  test('CRLF changes the ranges and not the code', () => {
    const saved = source => source.replaceAll('\n', '\r\n')
    expect(moduleOf(saved('<pre>a\nb</pre>'), { compiler })).toBe(moduleOf('<pre>a\nb</pre>', { compiler }))
    const source = saved('\n<div>\n\n<p :a="b\nc d"\n/></div>')
    const options = { compiler, compilerOptions: { outputSourceRange: true } }
    expect(blamed(source, inMode('development', () => build(source, options)).errors)).toEqual([
      ':a="b\r\nc d"'
    ])
  })
})

describe('another compiler', () => {
  const giving = render => ({ compile: () => ({ ast: 'tree', render, staticRenderFns: [], tips: ['tip'] }) })

  test('gives the AST and the tips, and needs no ssrCompile', () => {
    const result = build('<p/>', { compiler: giving('with(this){return a}'), optimizeSSR: true })
    expect(result).toMatchObject({ ast: 'tree', tips: ['tip'], errors: [] })
    expect(result.code).toContain('{var _vm=this,_c=_vm._self._c;return _vm.a\n}')
  })

  test('that writes invalid code is blamed on the whole template', () => {
    const { errors } = build('<p/>', { compiler: giving('with(this){return a b}') })
    expect(errors).toMatchObject([{ msg: expect.stringContaining("Unexpected token 'b'"), start: 0, end: 4 }])
  })
})
