'use strict'
// Prints the median time of a pass of each compileTemplate over the templates that all of them take.

const utils = require('@vue/component-compiler-utils')
const sfc = require('vue/compiler-sfc')
const { main: compilers } = require('../compilers')
const corpus = require('../corpus')
const { timePasses } = require('../passes')

const native = require(compilers.native)

const using = (tool, options) => source =>
  tool.compileTemplate({
    source,
    filename: 'a.vue',
    isProduction: process.env.NODE_ENV === 'production',
    prettify: false,
    transformAssetUrls: true,
    compilerOptions: { outputSourceRange: true },
    ...options
  })

const contenders = {
  'vue/compiler-sfc': using(sfc),
  '@vue/component-compiler-utils': using(utils, { compiler: require(compilers.reference) }),
  native: using(native),
  'native, with a source map': using(native, { sourceMap: true })
}

function isTakenByAll(source) {
  try {
    return Object.values(contenders).every(run => run(source).errors.length === 0)
  } catch {
    return false
  }
}

const sources = corpus.templates().map(({ source }) => source)
console.log(JSON.stringify(timePasses(contenders, sources.filter(isTakenByAll))))
