'use strict'
// From a template in Pug or its like to HTML whose places lead back to the file.

const { traitsOf } = require('../../core/languages')
const { preprocess } = require('../../template/compile-template/preprocess')
const { placeForeignError } = require('./foreign-error')
const { GeneratedOrigin } = require('./generated-origin')
const { pugMarks } = require('./pug-marks')

/** @typedef {import('../../source/origin').Origin} Origin */

/**
 * Without a doctype, Pug gives a bare attribute its own name as a value.
 * @param {Origin} written
 * @param {string} lang
 * @param {object} [options]
 */
const render = ({ text, file }, lang, options) =>
  preprocess(text, lang, {
    filename: file.name,
    ...(traitsOf(lang).isPug && { doctype: 'html' }),
    ...options
  })

/**
 * @param {Origin} written
 * @param {string} lang
 * @param {string} html what we or another tool have made of it
 * @param {{ plugins?: object[] }} [options] of the preprocessor
 * @returns {Origin}
 */
function originOfHtml(written, lang, html, options = {}) {
  if (html === written.text) return written
  const renderWith = (/** @type {object} */ plugin) =>
    render(written, lang, { ...options, plugins: [...(options.plugins || []), plugin] })
  return new GeneratedOrigin(written, html, () =>
    traitsOf(lang).isPug ? pugMarks(written.file.name, html, renderWith) : []
  )
}

/**
 * @param {Origin} written
 * @param {string} lang
 * @param {object} [options] of the preprocessor
 * @returns {{ origin?: Origin, fault?: ReturnType<typeof placeForeignError> }} neither for an unknown language
 */
function turnIntoHtml(written, lang, options) {
  try {
    const html = render(written, lang, options)
    return html === undefined ? {} : { origin: originOfHtml(written, lang, html, options) }
  } catch (error) {
    return { fault: placeForeignError(error, written, 0) }
  }
}

module.exports = { originOfHtml, turnIntoHtml }
