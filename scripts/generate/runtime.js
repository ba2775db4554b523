'use strict'
// The run-time helpers as CommonJS, for Jest and for `require`.

const fs = require('node:fs')
const ts = require('typescript')
const { RUNTIME } = require('../../lib/component/runtime')

const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES5, removeComments: true }

/** @returns {Record<string, string>} the text of each file, by its path */
const generateRuntime = () =>
  Object.fromEntries(
    Object.values(RUNTIME).map(({ esModule, commonJs }) => [
      commonJs,
      `// @ts-nocheck\n${ts.transpile(fs.readFileSync(esModule, 'utf8'), compilerOptions)}`
    ])
  )

module.exports = { generateRuntime }
