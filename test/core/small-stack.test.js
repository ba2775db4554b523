'use strict'

const { execFileSync } = require('node:child_process')
const { runNode } = require('../support/child')

const FIXTURE = require.resolve('./fixtures/small-stack')
const RESULTS = { loops: 'result', slots: 'result', server: 'result', hooks: 'result', expression: 'result' }

function expectResultsOrErrors({ plain, nearlyFull }) {
  const outcomes = new Set([Object.values(plain), Object.values(nearlyFull)].flat(2))
  expect(['RangeError', 'result']).toEqual(expect.arrayContaining([...outcomes]))
  expect(nearlyFull.loops).toContain('RangeError')
}

test('a worker with 1 MB of stack compiles the deepest templates', () => {
  const outcomes = runNode([FIXTURE, '1'])
  expect(outcomes.plain).toMatchObject(RESULTS)
  expectResultsOrErrors(outcomes)
})

test('a worker with hardly any stack gets errors', () => {
  const outcomes = runNode([FIXTURE, '0.3'])
  expect(outcomes.plain.foreign).toBe('RangeError')
  expectResultsOrErrors(outcomes)
})

test('the main thread under ulimit -s 1024 compiles the deepest templates', () => {
  const command = ['-c', 'ulimit -s 1024 && exec "$0" "$1" main', process.execPath, FIXTURE]
  const outcomes = JSON.parse(execFileSync('sh', command, { env: process.env }))
  expect(outcomes.plain).toMatchObject(RESULTS)
  expectResultsOrErrors(outcomes)
})
