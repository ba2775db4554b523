'use strict'
// Bundles lib/ and a WebAssembly module into files that work as modules and as plain <script>s.

const fs = require('node:fs')
const path = require('node:path')
const esbuild = require('esbuild')
const { ROOT } = require('./tools')
const { buildBrowserWasm } = require('./wasm')

/**
 * @typedef {object} Bundle
 * @property {string} file
 * @property {string} entry
 * @property {string} globalName
 * @property {Record<string, string>} standIns by the file, or the module of Node, that each replaces
 * @property {() => string[]} names of the exports
 */

const STAND_INS = {
  'lib/core/backend.js': 'lib/browser/backend.js',
  'lib/core/wasm/platform.js': 'lib/browser/platform.js',
  'lib/core/vue/installed.js': 'lib/browser/installed-vue.js'
}

/** @type {Bundle} */
const TEMPLATES = {
  file: 'browser.js',
  entry: 'lib/browser/index.js',
  globalName: 'VueTemplateCompiler',
  standIns: { ...STAND_INS, 'lib/core/installation.js': 'lib/browser/installation.js' },
  names: () => [...Object.keys(require('../../lib')), 'install']
}

/** @type {Bundle} */
const COMPONENTS = {
  file: 'browser-sfc.js',
  entry: 'lib/browser/sfc/index.js',
  globalName: 'VueCompilerSfc',
  standIns: {
    ...STAND_INS,
    '.cache/vtc-browser.wasm': 'dist/vtc-scalar.wasm',
    'lib/core/installation.js': 'lib/browser/sfc/libraries.js',
    'lib/core/libraries.js': 'lib/browser/sfc/libraries.js',
    'lib/component/script/type-modules.js': 'lib/browser/sfc/type-modules.js',
    'lib/style/base64.js': 'lib/browser/sfc/node.js',
    path: 'lib/browser/sfc/node.js',
    querystring: 'lib/browser/sfc/node.js',
    url: 'lib/browser/sfc/node.js'
  },
  names: () => Object.keys(require('../../lib/browser/sfc'))
}

/** @param {Bundle['standIns']} standIns */
const replacing = standIns => ({
  name: 'stand-ins',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path: request, resolveDir }) => {
      const name = request.startsWith('.')
        ? path.relative(ROOT, path.join(resolveDir, request)).replaceAll(path.sep, '/')
        : request
      const standIn = standIns[name] ?? standIns[`${name}.js`]
      return standIn && { path: path.join(ROOT, standIn) }
    })
  }
})

/** @param {Bundle} bundle */
async function write({ file, entry, globalName, standIns, names }) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(ROOT, entry)],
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
    plugins: [replacing(standIns)]
  })
  // Named one by one, so that Node and bundlers find them for an ESM import.
  const assignments = names().map(name => `exports.${name}=api.${name};`)
  const output = path.join(ROOT, file)
  fs.writeFileSync(
    output,
    `/*! vue-template-compiler-native ${require('../../package.json').version}, MIT licence */\n` +
      `(function(exports,bundledVueVersion){${outputFiles[0].text}` +
      `Object.defineProperty(exports,"__esModule",{value:true});${assignments.join('')}` +
      `})(typeof module==="object"&&typeof exports==="object"?exports:globalThis.${globalName}={},` +
      `function(){try{return require("vue/package.json").version}catch(error){}});\n`
  )
  return output
}

/** @param {string} [profile] */
async function buildBrowserBundle(profile) {
  await buildBrowserWasm(profile)
  return write(TEMPLATES)
}

/** It takes the module that `buildWasm` has made. */
const buildSfcBundle = () => write(COMPONENTS)

module.exports = { buildBrowserBundle, buildSfcBundle }
