'use strict'

const { compile } = require('../../..')
const { MODES, inMode, withEnv } = require('../../support/environment')
const { code, errors, tips } = require('../../support/outputs')

const BROKEN = '<div><foo v-for="a in b" :c="("></div>'
const STYLED = '<div><style>a{}</style><script>b</script></div>'

test('NODE_ENV is read on each call', () => {
  const count = () => [errors(BROKEN).length, tips(BROKEN).length]
  const counts = ['development', 'production', undefined, 'production', 'test'].map(mode =>
    inMode(mode, count)
  )
  expect(counts).toEqual([
    [2, 1],
    [0, 0],
    [2, 1],
    [0, 0],
    [2, 1]
  ])
})

test('production has no ranges', () => {
  const { ast } = inMode('production', () => compile('<p id="a"/>', { outputSourceRange: true }))
  expect('start' in ast).toBe(false)
  expect(ast.attrsList).toEqual([{ name: 'id', value: 'a' }])
  expect(ast.rawAttrsMap).toEqual({})
})

test.each(MODES)('a broken template still has code in %s', mode => {
  expect(inMode(mode, () => code('<div><b>a</div>'))).toBe(`_c('div',[_c('b',[_v("a")])])`)
})

test('VUE_ENV=server keeps styles and scripts, and is read on each call', () => {
  const dropped = `_c('div')`
  const kept = `_c('div',[_c('style',[_v("a{}")]),_c('script',[_v("b")])])`
  const results = [undefined, 'server', 'client', 'server'].map(VUE_ENV =>
    withEnv({ VUE_ENV }, () => code(STYLED))
  )
  expect(results).toEqual([dropped, kept, dropped, kept])
  expect(withEnv({ VUE_ENV: 'server' }, () => errors(STYLED))).toEqual([])
})
