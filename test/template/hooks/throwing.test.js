'use strict'

const { compile, ssrCompile } = require('../../..')
const { SITES, TEMPLATE } = require('../../support/hook-sites')

function thrownBy(job) {
  try {
    job()
  } catch (value) {
    return { value }
  }
  return 'nothing was thrown'
}

const throwing = value => () => {
  throw value
}

describe.each([
  ['compile', compile],
  ['ssrCompile', ssrCompile]
])('%s', (_, compiler) => {
  test.each(SITES)('passes on an error from %s, and then works as before', (_, optionsFor) => {
    const before = compiler(TEMPLATE).render
    const error = new RangeError('mine')
    const job = jest.fn(throwing(error))
    expect(thrownBy(() => compiler(TEMPLATE, optionsFor(job))).value).toBe(error)
    expect(job).toHaveBeenCalledTimes(1)
    expect(compiler(TEMPLATE).render).toBe(before)
  })
})

test.each(['text', 0, null, undefined])('passes on a thrown %p', value => {
  expect(thrownBy(() => compile('<p/>', { modules: [{ transformNode: throwing(value) }] }))).toStrictEqual({
    value
  })
})

test('passes on an error from a getter that a hook left on an element', () => {
  const error = new Error('mine')
  const postTransformNode = el => Object.defineProperty(el, 'key', { get: throwing(error), enumerable: true })
  expect(thrownBy(() => compile('<p id="a"/>', { modules: [{ postTransformNode }] })).value).toBe(error)
})
