'use strict'
// What the plugin says when it cannot give the app that vue-loader gives.

/** @param {string} text completes "VueComponentPlugin …" */
const refusal = text =>
  Object.assign(new Error(`VueComponentPlugin ${text} Keep vue-loader, and add VueTemplatePlugin instead.`), {
    hideStack: true
  })

/**
 * A bundler would die of an exception in its matcher. This loader fails the one module.
 * @param {any} error
 * @returns {import('./rules/rule-set').Step}
 */
function failingStep(error) {
  const text = String(error && error.hideStack ? error.message : Object(error).stack || error)
  return {
    key: text,
    use: { loader: require.resolve('./failing-loader'), options: Buffer.from(text).toString('hex') }
  }
}

module.exports = { failingStep, refusal }
