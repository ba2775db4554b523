'use strict'

const { reference } = require('../support/reference')
const { runNode } = require('../support/child')

test('require loads the core and little else, and a plain compile no code for trees', () => {
  const script = `
    const names = () => Object.keys(require.cache).map(file => require('path').basename(file))
    const { compile } = require(${JSON.stringify(require.resolve('../..'))})
    const before = names()
    compile('<p/>')
    JSON.stringify([before, names()])`
  const [before, after] = runNode(['--print', script])
  expect(before).not.toContain('compilation.js')
  expect(after).toContain('compilation.js')
  expect(after).not.toContain('replay.js')
})

test('what is loaded after Jest has reset its modules works with what was loaded before', () => {
  const { compile } = require('../..')
  compile('<p/>')
  jest.resetModules()
  const renamed = element => Object.assign(element, { tag: `x-${compile('<i>{{ a }}</i>').render.length}` })
  const run = compiler => compiler('<p :a="/b/">{{ c d }}</p>', { modules: [{ preTransformNode: renamed }] })
  const [ours, theirs] = [run(compile), run(reference().compile)]
  expect([ours.render, ours.errors]).toEqual([theirs.render, theirs.errors])
})
