'use strict'
// parse: a component's descriptor, as vue/compiler-sfc gives it.

const { requireUnbundled } = require('../core/installation')

/** @param {object} options */
const parse = options => requireUnbundled('vue/compiler-sfc').parse(options)

module.exports = { parse }
