'use strict'
// The bundle has this file in place of lib/core/installation.js.

/** A page has no Pug, nor the library that runs it: every preprocessLang is reported as not installed. */
const requireUnbundled = () => ({})

module.exports = { requireUnbundled }
