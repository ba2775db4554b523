'use strict'

const { compile, compileTemplate } = require('../../..')
const { inMode } = require('../../support/environment')
const { EMPTY_MODULE, build, htmlOf, load, moduleOf, returned } = require('./support/module')

const WITH_STATIC_TREE = '<div>{{ a }}<p><b>x</b></p></div>'

describe('the result', () => {
  test('holds the module, the source, the diagnostics and the AST of `compile`', () => {
    const { ast, ...rest } = build(WITH_STATIC_TREE)
    expect(ast).toEqual(compile(WITH_STATIC_TREE).ast)
    expect(rest).toEqual({
      code:
        'var render = function render(){var _vm=this,_c=_vm._self._c;' +
        "return _c('div',[_vm._v(_vm._s(_vm.a)),_vm._m(0)])\n}\n" +
        'var staticRenderFns = [function (){var _vm=this,_c=_vm._self._c;' +
        `return _c('p',[_c('b',[_vm._v("x")])])\n}]\n`,
      source: WITH_STATIC_TREE,
      tips: [],
      errors: []
    })
  })

  test('has an empty module beside errors', () => {
    const { code, errors } = inMode('development', () => build('<div><p></div>'))
    expect([code, errors]).toEqual([EMPTY_MODULE, ['tag <p> has no matching end tag.']])
  })

  test('has code beside tips', () => {
    const { code, tips } = inMode('development', () => build('<p><x v-for="a in b" /></p>'))
    expect(code).toContain("return _c('x')")
    expect(tips).toEqual([expect.stringContaining('should have explicit keys')])
  })

  test('of an empty template renders a div', () => {
    expect(returned('')).toBe('_c("div")')
  })
})

test('the source must be a string', () => {
  expect(() => compileTemplate({ source: null })).toThrow(
    'The source of a template must be a string, but it is null.'
  )
})

test('the options are left as they are', () => {
  const compilerOptions = Object.freeze({ modules: Object.freeze([]) })
  const options = Object.freeze({ source: '<p/>', compilerOptions, transformAssetUrls: true, bindings: {} })
  expect(compileTemplate(options).errors).toEqual([])
})

test.each([
  ['development', undefined, true],
  ['production', undefined, false],
  ['development', true, false],
  ['production', false, true]
])(
  'with NODE_ENV=%s and isProduction=%s the render function is marked: %s',
  (mode, isProduction, isMarked) => {
    const { render } = load(inMode(mode, () => moduleOf('<p/>', { isProduction })))
    expect(render._withStripped).toBe(isMarked || undefined)
  }
)

test.each([
  [{ whitespace: 'condense' }, '<p> a  b </p>', `_c('p',[_vm._v(" a b ")])`],
  [{ delimiters: ['[[', ']]'] }, '<p>[[a]]</p>', `_c('p',[_vm._v(_vm._s(_vm.a))])`],
  [{ comments: true }, '<p><!--a--></p>', `_c('p',[_vm._e("a")])`],
  [{ corrections: true }, '<p>{{ a<b }}</p>', `_c('p',[_vm._v(_vm._s(_vm.a<_vm.b))])`]
])('compilerOptions %j', (compilerOptions, source, expected) => {
  expect(returned(source, { compilerOptions })).toBe(expected)
})

describe('isFunctional', () => {
  test('takes the context as a parameter', async () => {
    const code = moduleOf('<div>{{ props.a }}<p><b>x</b></p></div>', { isFunctional: true })
    expect(code.match(/function.*?\{/g)).toEqual(['function render(_c,_vm){', 'function (_c,_vm){'])
    const Child = { ...load(code), functional: true, _compiled: true }
    const html = await htmlOf({ render: h => h(Child, { props: { a: 1 } }) })
    expect(html).toBe('<div>1<p><b>x</b></p></div>')
  })

  test('lets the template name that parameter', () => {
    expect(returned('<p :a="_vm.props"/>', { isFunctional: true })).toBe(`_c('p',{attrs:{"a":_vm.props}})`)
  })

  test('gives an inline template its own instance', () => {
    const code = returned('<x inline-template><p>{{ a }}</p></x>', { isFunctional: true })
    expect(code).toContain('render:function(){var _vm=this,_c=_vm._self._c;return')
  })
})

test('optimizeSSR joins strings, with the scope id', async () => {
  const options = { optimizeSSR: true, compilerOptions: { scopeId: 'data-v-1' } }
  const code = moduleOf('<div><b v-for="a in list" :id="a">{{ a + end }}</b></div>', options)
  expect(code).toContain('_vm._ssrNode(')
  const html = await htmlOf({ ...load(code), data: { list: ['x'], end: '<' } })
  expect(html).toBe('<div><b id="x" data-v-1>x&lt;</b></div>')
})

describe('bindings', () => {
  const bindings = { a: 'setup-ref', b: 'props', MyList: 'setup-const', Map: 'setup-const' }

  test.each([
    ['<p :x="[a, b, c, { a }]"/>', `_c('p',{attrs:{"x":[_setup.a, _vm.b, _vm.c, { a: _setup.a }]}})`],
    ['<p :x="a => a"/>', `_c('p',{attrs:{"x":a => a}})`],
    ['<p :x="constructor"/>', `_c('p',{attrs:{"x":_vm.constructor}})`],
    ['<my-list/>', '_c(_setup.MyList)'],
    ['<Map :x="Set"/>', '_c(_setup.Map,{attrs:{"x":Set}})']
  ])('of <script setup> in %s', (source, expected) => {
    expect(returned(source, { bindings })).toBe(expected)
  })

  test('that are empty still mean <script setup>', () => {
    expect(moduleOf('<p/>', { bindings: {} })).toContain(',_setup=_vm._self._setupProxy;')
  })

  test('of a plain script change nothing', () => {
    const plain = Object.defineProperty({ ...bindings }, '__isScriptSetup', { value: false })
    expect(moduleOf('<my-list :x="a"/>', { bindings: plain })).toBe(moduleOf('<my-list :x="a"/>'))
  })
})

describe('preprocessLang', () => {
  test('compiles what the preprocessor gives, and returns that as the source', () => {
    const { code, source } = build('p(:a="b")= word', {
      preprocessLang: 'pug',
      preprocessOptions: { word: 'hi' }
    })
    expect(source).toBe('<p :a="b">hi</p>')
    expect(code).toBe(moduleOf(source))
  })

  test("throws the preprocessor's error, which names the file", () => {
    expect(() => build('p(', { preprocessLang: 'pug' })).toThrow('a.vue:1')
  })

  test.each(['unknown', 'constructor'])('%s is an error', preprocessLang => {
    const subject = `Component a.vue uses lang ${preprocessLang} for template`
    expect(build('p', { preprocessLang })).toEqual({
      ast: {},
      code: EMPTY_MODULE,
      source: 'p',
      tips: [`${subject}. Please install the language preprocessor.`],
      errors: [`${subject}, however it is not installed.`]
    })
  })
})

describe('isTS and transpileOptions', () => {
  const options = { isTS: true, transpileOptions: { transforms: { arrow: true } } }

  test('lower nothing', () => {
    expect(returned('<p :a="b => b?.c"/>', options)).toBe(`_c('p',{attrs:{"a":b => b?.c}})`)
  })

  test('admit type syntax only through isTS', () => {
    const source = '<p :a="b as C"/>'
    expect(returned(source, options)).toBe(`_c('p',{attrs:{"a":_vm.b}})`)
    const { errors } = inMode('production', () => build(source, { ...options, isTS: false }))
    expect(errors).toMatchObject([{ msg: expect.stringContaining("Unexpected token 'as'") }])
  })
})
