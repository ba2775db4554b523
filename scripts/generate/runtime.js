'use strict'
// The run-time helpers as CommonJS, for Jest and for `require`, and that of `memoize` as one module.

const fs = require('node:fs')
const path = require('node:path')
const esbuild = require('esbuild')
const ts = require('typescript')
const { RUNTIME } = require('../../lib/component/runtime')

const MEMOIZE = path.join(__dirname, '../../lib/component/runtime/memoize')
const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES5, removeComments: true }

const UNCHECKED = '// @ts-nocheck\n'

function bundleMemoize() {
  const { outputFiles } = esbuild.buildSync({
    stdin: { contents: "export { memoized } from './index.mjs'", resolveDir: MEMOIZE },
    absWorkingDir: MEMOIZE,
    bundle: true,
    format: 'esm',
    target: 'es5',
    write: false
  })
  return outputFiles[0].text
}

/** @returns {Record<string, string>} the text of each file, by its path */
function generateRuntime() {
  const memoize = bundleMemoize()
  const files = Object.values(RUNTIME).map(({ esModule, commonJs }) => {
    const source = esModule === RUNTIME.memoize.esModule ? memoize : fs.readFileSync(esModule, 'utf8')
    return [commonJs, UNCHECKED + ts.transpile(source, compilerOptions)]
  })
  return { ...Object.fromEntries(files), [RUNTIME.memoize.esModule]: UNCHECKED + memoize }
}

module.exports = { generateRuntime }
