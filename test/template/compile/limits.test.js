'use strict'

const { compile, compileToFunctions, ssrCompile, ssrCompileToFunctions } = require('../../..')
const { MODES, inMode } = require('../../support/environment')
const { reference } = require('../../support/reference')

const MOST_UNITS = 67108864
const nested = (depth, open = '<b>', close = '</b>') => open.repeat(depth) + '{{ a }}' + close.repeat(depth)
const ofLength = length => `<p><!--${'a'.repeat(length - 14)}--></p>`
const count = (text, part) => text.split(part).length - 1

const COMPILERS = [
  ['compile', compile],
  ['ssrCompile', ssrCompile]
]

describe.each(COMPILERS)('%s', (_, compiler) => {
  describe.each(MODES)('in %s', mode => {
    const errors = (template, options) => inMode(mode, () => compiler(template, options).errors)

    test('refuses a template past the size limit', () => {
      expect(errors(ofLength(MOST_UNITS + 1))).toEqual([expect.stringContaining('67,108,864')])
    })

    test('takes 1,024 levels', () => {
      expect(errors(nested(1024))).toEqual([])
    })

    test('takes 1,024 levels that each have a loop, a condition and a slot', () => {
      const open = '<foo v-for="a in b" :key="a" v-if="a" v-slot="c">'
      const { render } = inMode(mode, () => compiler(`<p>${nested(1023, open, '</foo>')}</p>`))
      expect(count(render, '_l(')).toBe(1023)
    })

    test.each([
      ['1,025 levels', nested(1025), undefined],
      ['a million open tags', '<b>'.repeat(1e6), undefined],
      ['1,025 levels with a hook', nested(1025), { modules: [{ postTransformNode() {} }] }]
    ])('refuses %s', (_, template, options) => {
      expect(errors(template, options)).toEqual([expect.stringContaining('1,024')])
    })
  })

  test('takes a template of exactly the size limit', () => {
    const { render, errors } = compiler(ofLength(MOST_UNITS))
    expect(errors).toEqual([])
    expect(render).toMatch(/^with\(this\)\{return _c\('p'/)
  })

  test('gives the AST of 1,024 levels', () => {
    let depth = 0
    for (let node = compiler(nested(1024)).ast; node.type === 1; node = node.children[0]) {
      if (node.tag === 'b') depth++
    }
    expect(depth).toBe(1024)
  })

  test('names a limit in an object when ranges are asked for', () => {
    expect(compiler(nested(1025), { outputSourceRange: true }).errors).toMatchObject([
      { msg: expect.stringContaining('1,024') }
    ])
  })

  test('has no limit on siblings', () => {
    const { render, ast } = compiler(`<div>${'<foo/>'.repeat(50000)}</div>`)
    expect(count(render, `_c('foo')`)).toBe(50000)
    expect(ast.children).toHaveLength(50000)
  })

  test.each([
    ['without hooks', undefined],
    ['with a hook', { modules: [{ postTransformNode() {} }] }]
  ])('has no limit on v-else-if, %s', (_, options) => {
    const { render, ast, errors } = compiler(
      `<div><foo v-if="a"/>${'<foo v-else-if="b"/>'.repeat(20000)}</div>`,
      options
    )
    expect(errors).toEqual([])
    expect(count(render, '(b)?')).toBe(20000)
    expect(ast.children[0].ifConditions).toHaveLength(20001)
  })
})

describe.each([
  ...COMPILERS,
  ['compileToFunctions', compileToFunctions],
  ['ssrCompileToFunctions', ssrCompileToFunctions]
])('%s', (_, compiler) => {
  test.each([[undefined], [null], [1], [{}], [['<p/>']], [Buffer.from('<p/>')]])(
    'refuses %p as a template',
    template => {
      expect(() => compiler(template)).toThrow(TypeError)
      expect(() => compiler(template)).toThrow(/must be a string/)
    }
  )
})

test.each(MODES)('a large template matches the reference in %s, where the tree is freed early', mode => {
  const row = i =>
    `<p v-if="a" :b="c ${i % 500 ? '' : 'd'}"> <i><b>${i}</b></i> <input v-model="e" type="radio"></p>\n`
  const template = `<div>${Array.from({ length: 2000 }, (_, i) => row(i)).join('')}</div>`
  const [ours, theirs] = [compile, reference().compile].map(run =>
    inMode(mode, () => ({ ...run(template), ast: null }))
  )
  expect(ours).toEqual(theirs)
})
