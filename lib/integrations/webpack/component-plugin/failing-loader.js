'use strict'
// Fails a module whose loaders could not be chosen. Its query is the message, in hexadecimal.

const { errorWithoutStack } = require('../shared/diagnostics')

/** @this {import('webpack').LoaderContext<unknown>} */
module.exports = function failingLoader() {
  this.cacheable(false)
  this.callback(errorWithoutStack(Buffer.from(String(this.query).slice(1), 'hex').toString()))
}
