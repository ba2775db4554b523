'use strict'
// Usage: train.js BINARY. Gives a binary that counts its branches the work of ordinary builds.

const { publishedFiles } = require('../../bench/published')

// None of these is in the benchmark's corpus.
const PACKAGES = [
  'at-ui@1.3.3',
  'cube-ui@1.12.56',
  'keen-ui@1.4.0',
  'mint-ui@2.2.13',
  'primevue@2.10.4',
  'vue-beauty@2.0.0-beta.19'
]

const backend = require.resolve('../../lib/core/backend')
require.cache[backend] = /** @type {any} */ ({
  loaded: true,
  exports: { name: 'native', ...require(process.argv[2]) }
})
const { compile, parseComponent, ssrCompile } = require('../..')
const { compileComponent } = require('../../compiler-sfc')

// The styles are mostly in Sass or Stylus, whose nested rules read as CSS often enough.
const asCss = (/** @type {string} */ source) => source.replace(/(<style[^>]*?)\slang="\w+"/g, '$1 scoped')

/** @param {{ source: string }} file */
function work({ source }, /** @type {number} */ index) {
  compileComponent(asCss(source), { sourceMap: index % 4 === 0, template: { prettify: false } })
  const { template } = parseComponent(source)
  if (!template || template.lang) return
  compile(template.content, { whitespace: index % 2 ? 'condense' : undefined })
  ssrCompile(template.content)
  if (index % 4 === 0) compile(template.content, { modules: [{ postTransformNode() {} }] })
}

const files = PACKAGES.flatMap(spec => publishedFiles(spec, ['vue']))
for (const mode of ['production', 'development']) {
  process.env.NODE_ENV = mode
  files.forEach(work)
}
