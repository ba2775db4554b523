'use strict'
// The two ways to a result's `ast`. Which one a call takes depends on whether the last AST was read.

const product = require('../..')
const { Flag } = require('../../lib/core/protocol')
const { Compilation } = require('../../lib/template/compilation')

const TREE_PATHS = ['on demand', 'up front']

/** A `run` for expectSameAsReference that sends our `method` down one path, and fails if it takes the other. */
function runOnPath(method, path) {
  const isUpFront = path === 'up front'
  return (compiler, { template, options }) => {
    if (compiler !== product) return compiler[method](template, options)
    const previous = product.compile('<p/>')
    if (isUpFront) void previous.ast
    const runs = jest.spyOn(Compilation.prototype, 'compile')
    try {
      const result = product[method](template, options)
      void result.ast
      const builtTree = runs.mock.contexts.map(job => Boolean(job.flags & Flag.TREE))
      expect(builtTree).toEqual(isUpFront ? [true] : [false, true])
      return result
    } finally {
      runs.mockRestore()
    }
  }
}

module.exports = { TREE_PATHS, runOnPath }
