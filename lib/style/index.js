'use strict'
// compileStyle and compileStyleAsync.

const { lazyProperty } = require('../core/lazy')
const { bareCopy } = require('../core/objects')
const { StyleCompilation } = require('./compilation')

/** @typedef {import('../../types/compiler-sfc').StyleTip} StyleTip */

/** @param {object} givenOptions */
function compilationOf(givenOptions) {
  const options = bareCopy(givenOptions)
  for (const name of ['source', 'id']) {
    if (typeof options[name] !== 'string') throw new TypeError(`The ${name} of a style must be a string.`)
  }
  return new StyleCompilation(options)
}

const withRawResult = lazyProperty('rawResult', (/** @type {() => unknown} */ make) => make())

/**
 * @param {{ code: string, map: object | undefined }} output
 * @param {StyleTip[]} tips
 * @param {() => unknown} makeRawResult called on first read, as it loads PostCSS
 * @returns {{ code: string, map: object | undefined, errors: unknown[], tips: StyleTip[], rawResult: unknown }}
 */
const success = ({ code, map }, tips, makeRawResult) =>
  withRawResult({ code, map, errors: [], tips }, makeRawResult)

/** @param {unknown} error */
const failure = error => ({ code: '', map: undefined, errors: [error], tips: [], rawResult: undefined })

/** @param {object} options */
function compileStyle(options) {
  const compilation = compilationOf(options)
  try {
    return success(compilation.finish(compilation.start()), compilation.tips, () => compilation.rawResult())
  } catch (error) {
    return failure(error)
  }
}

/** @param {object} options */
async function compileStyleAsync(options) {
  const compilation = compilationOf(options)
  try {
    const output = compilation.finish(await compilation.start())
    return success(output, compilation.tips, () => compilation.rawResult().stringify())
  } catch (error) {
    return failure(error)
  }
}

module.exports = { compileStyle, compileStyleAsync }
