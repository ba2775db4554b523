'use strict'
// The entry of browser-sfc.js: the main entry, and what /compiler-sfc can do without files.

const { checkComponent, findCorrections } = require('../../component/check-component')
const { compileScript } = require('../../component/compile-script')
const { parse } = require('../../component/parse')
const { rewriteDefault } = require('../../component/rewrite-default')
const { compileStyle, compileStyleAsync } = require('../../style')

module.exports = {
  ...require('../../index'),
  checkComponent,
  compileScript,
  compileStyle,
  compileStyleAsync,
  findCorrections,
  parse,
  rewriteDefault
}
