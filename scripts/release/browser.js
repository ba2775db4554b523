'use strict'
// Bundles lib/ and a WebAssembly module into browser.js, which works as a module and as a plain <script>.

const fs = require('node:fs')
const path = require('node:path')
const esbuild = require('esbuild')
const { ROOT } = require('./tools')
const { buildBrowserWasm } = require('./wasm')

const GLOBAL_NAME = 'VueTemplateCompiler'

const BROWSER_VERSIONS = new Map(
  Object.entries({
    'lib/core/backend.js': 'lib/browser/backend.js',
    'lib/core/installation.js': 'lib/browser/installation.js',
    'lib/core/wasm/platform.js': 'lib/browser/platform.js',
    'lib/core/vue/installed.js': 'lib/browser/installed-vue.js'
  }).map(files => files.map(file => path.join(ROOT, file)))
)

const forBrowsers = {
  name: 'browser versions',
  setup(build) {
    build.onResolve(
      { filter: /\/(backend|installation|platform|installed)$/ },
      ({ path: request, resolveDir }) => {
        const replacement = BROWSER_VERSIONS.get(path.join(resolveDir, `${request}.js`))
        return replacement && { path: replacement }
      }
    )
  }
}

async function buildBrowserBundle() {
  await buildBrowserWasm()
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(ROOT, 'lib/browser/index.js')],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    globalName: 'api',
    // Not "browser", for which esbuild would fix NODE_ENV: that is for the user's bundler to do.
    platform: 'neutral',
    mainFields: ['main'],
    // The newest syntax that webpack 4 parses.
    target: 'es2019',
    loader: { '.wasm': 'binary' },
    plugins: [forBrowsers]
  })
  // Named one by one, so that Node and bundlers find them for an ESM import.
  const names = [...Object.keys(require('../../lib')), 'install']
  const assignments = names.map(name => `exports.${name}=api.${name};`).join('')
  const output = path.join(ROOT, 'browser.js')
  fs.writeFileSync(
    output,
    `/*! vue-template-compiler-native ${require('../../package.json').version}, MIT licence */\n` +
      `(function(exports,bundledVueVersion){${outputFiles[0].text}` +
      `Object.defineProperty(exports,"__esModule",{value:true});${assignments}` +
      `})(typeof module==="object"&&typeof exports==="object"?exports:globalThis.${GLOBAL_NAME}={},` +
      `function(){try{return require("vue/package.json").version}catch(error){}});\n`
  )
  return output
}

module.exports = { buildBrowserBundle }
