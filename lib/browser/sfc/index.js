'use strict'
// The entry of browser-sfc.js: the main entry, and what /compiler-sfc can do without files.

const { checkComponent, findCorrections } = require('../../component/check-component')
const { compileScript } = require('../../component/compile-script')
const { parse } = require('../../component/parse')
const { rewriteDefault } = require('../../component/rewrite-default')
const { compileStyle, compileStyleAsync } = require('../../style')
const { explainMemoize } = require('../../template/memo-marks')

module.exports = {
  ...require('../../index'),
  checkComponent,
  compileScript,
  compileStyle,
  compileStyleAsync,
  explainMemoize,
  findCorrections,
  parse,
  rewriteDefault
}
