'use strict'

const { runNode } = require('../support/child')

const entry = require.resolve('../..')

test('sixteen workers compile at once, each with its own hooks', () => {
  const expected = Array.from({ length: 16 }, (_, id) => [
    `with(this){return _c('p',{attrs:{"id":"${id}"}},[_v(_s(a))])}`,
    `with(this){return _c('p',{worker:${id},attrs:{"id":"${id}"}},[_v(_s(a))])}`
  ])
  expect(runNode([require.resolve('./fixtures/workers'), entry, '16'])).toEqual(expected)
})

test('a worker that is stopped inside a hook leaves the process working', () => {
  expect(runNode([require.resolve('./fixtures/stopped-workers'), entry])).toBe(`with(this){return _c('p')}`)
})
