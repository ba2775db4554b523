'use strict'
// Turns Pug and its like into HTML, through the library that Vue's own tools use for it.

const { requireUnbundled } = require('../../core/installation')
const { read } = require('../../core/objects')

/** @param {string} language */
function notInstalled(language) {
  const name = ['pug', 'jade', 'ejs', 'handlebars', 'nunjucks'].includes(language) && language
  const advice = name
    ? `Run "npm install --save-dev ${name}".`
    : 'Install the package that @vue/consolidate names for it.'
  return new Error(`The preprocessor for "${language}" is not installed. ${advice}`)
}

/**
 * @param {string} source
 * @param {string} language
 * @param {object} options
 * @returns {string | undefined} undefined for a language that has no engine
 */
function preprocess(source, language, options) {
  const engines = requireUnbundled('@vue/consolidate')
  const engine = read(engines, language)
  if (!engine || !engine.render) return undefined
  /** @type {{ error: unknown, html: string } | undefined} */
  let outcome
  const promise = engine.render(
    source,
    options,
    (/** @type {unknown} */ error, /** @type {string} */ html) => (outcome = { error, html })
  )
  // An engine that cannot be loaded rejects this, too late to be of use, and never calls back.
  Promise.resolve(promise).catch(() => {})
  if (!outcome && !read(engines.requires, language)) throw notInstalled(language)
  if (!outcome)
    throw new Error(
      `The preprocessor for "${language}" is asynchronous, which compileTemplate cannot wait for.`
    )
  if (outcome.error) throw outcome.error
  return outcome.html
}

module.exports = { preprocess }
