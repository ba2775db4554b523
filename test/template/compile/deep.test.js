'use strict'
// Every way in which the generator goes on to a deeper level.

const { compile, compileTemplate, ssrCompile } = require('../../..')
const { inMode } = require('../../support/environment')
const { reference } = require('../../support/reference')

const LEVELS = [
  ['loops and conditions', '<b v-if="a" v-for="a in b">', '</b>'],
  ['every wrapper at once', '<foo v-for="a in b" :key="a" v-if="a" v-once v-slot="c">', '</foo>'],
  ['else branches', '<i v-if="a"/><b v-else v-for="a in b" v-once>', '</b>'],
  ['slot fallbacks', '<slot v-for="a in b" v-if="a">', '</slot>'],
  ['old scoped slots', '<foo slot-scope="b" v-if="a" v-for="a in b" :key="a">', '</foo>'],
  ['inline templates', '<foo inline-template v-if="a" v-for="a in b" :key="a">', '</foo>']
]

const DEEP_EXPRESSION = `${'['.repeat(250)}last${']'.repeat(250)}`
const count = (text, part) => text.split(part).length - 1

describe.each(LEVELS)('%s', (_, open, close) => {
  const nested = depth => `<div>${open.repeat(depth)}<u :a="${DEEP_EXPRESSION}"/>${close.repeat(depth)}</div>`

  test.each(['compile', 'ssrCompile'])('%s matches the reference as deep as that one can go', method => {
    const { render, staticRenderFns } = reference()[method](nested(150))
    expect({ compile, ssrCompile }[method](nested(150))).toMatchObject({ render, staticRenderFns })
  })

  test.each([
    ['compile', source => compile(source)],
    ['ssrCompile', source => ssrCompile(source)],
    ['compileTemplate', source => compileTemplate({ source, sourceMap: true })],
    [
      'corrections',
      source => compileTemplate({ source, optimizeSSR: true, compilerOptions: { corrections: true } })
    ]
  ])('%s writes all 1,024 levels', (_, run) => {
    const { errors, code, render, staticRenderFns } = inMode('production', () => run(nested(1022)))
    const output = code ?? render + staticRenderFns
    expect(errors).toEqual([])
    expect(count(output, 'function(a)')).toBe(1022)
    expect(output).toContain('last]]]')
  })
})
