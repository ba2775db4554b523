'use strict'
// Turns Pug and its like into HTML, through the library that Vue's own tools use for it.

const { requireUnbundled } = require('../core/installation')
const { read } = require('../core/objects')

/**
 * @param {string} source
 * @param {string} language
 * @param {object} options
 * @returns {string | undefined} undefined for a language that has no engine
 */
function preprocess(source, language, options) {
  const engine = read(requireUnbundled('@vue/consolidate'), language)
  if (!engine || !engine.render) return undefined
  /** @type {{ error: unknown, html: string } | undefined} */
  let outcome
  engine.render(
    source,
    options,
    (/** @type {unknown} */ error, /** @type {string} */ html) => (outcome = { error, html })
  )
  if (!outcome)
    throw new Error(
      `The preprocessor for "${language}" is asynchronous, which compileTemplate cannot wait for.`
    )
  if (outcome.error) throw outcome.error
  return outcome.html
}

module.exports = { preprocess }
