'use strict'
// What compileTemplate makes of one piece of JavaScript.

const { compileTemplate } = require('../../..')
const { inMode } = require('../../support/environment')
const { SITES } = require('./script-generator')

/** In production, where only the core judges the code, and with Vue's reading, which writes it as it stands. */
const compileScript = (kind, code) =>
  inMode('production', () =>
    compileTemplate({ source: SITES[kind].template(code), compilerOptions: { corrections: false } })
  )

/** The text that the statements of a handler become. */
function bound(statements) {
  const { code, errors } = compileScript('statements', statements)
  if (errors.length > 0) throw new Error(String(errors[0]))
  return /function\(\$event\)\{;(.*)\}\}\}\)\n\}\nvar staticRenderFns/s.exec(code)[1]
}

/** The parser's message about the statements of a handler, or undefined if it accepts them. */
function refusal(statements) {
  const [error] = compileScript('statements', statements).errors
  return error && /^invalid expression: (.*?) in\n\n/s.exec(error.msg)[1]
}

module.exports = { bound, compileScript, refusal }
