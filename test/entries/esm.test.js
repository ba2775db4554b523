'use strict'

const { pathToFileURL } = require('node:url')
const { runNode } = require('../support/child')

const NAMES = [
  'compile',
  'compileToFunctions',
  'ssrCompile',
  'ssrCompileToFunctions',
  'parseComponent',
  'generateCodeFrame'
]

test('every function is a named import in an ES module', () => {
  const source = `
    import whole, { ${NAMES} } from ${JSON.stringify(pathToFileURL(require.resolve('../..')))}
    const types = [${NAMES}].map(value => typeof value)
    console.log(JSON.stringify({ types, same: whole.compile === compile, render: compile('<p/>').render }))`
  expect(runNode(['--input-type=module', '--eval', source])).toEqual({
    types: NAMES.map(() => 'function'),
    same: true,
    render: `with(this){return _c('p')}`
  })
})
