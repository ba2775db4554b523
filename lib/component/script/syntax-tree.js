'use strict'
// `scriptAst` and `scriptSetupAst`. The compiler has no use for them, so Babel builds them when they are read.

const { lazyProperty } = require('../../core/lazy')
const { loadLibrary } = require('../../core/libraries')
const { hasPlugin, isTypeScript } = require('./dialect')

/** @param {{ code: string, lang?: string, filename: string, plugins?: unknown[] }} script */
function statementsOf({ code, lang, filename, plugins: given = [] }) {
  const plugins = given.filter(plugin => plugin !== 'jsx')
  if (lang !== 'ts') plugins.push('jsx')
  if (isTypeScript(lang)) plugins.push('typescript')
  if (!hasPlugin(plugins, 'decorators')) plugins.push('decorators-legacy')
  const { parse } = loadLibrary('@babel/parser', filename, "A script's syntax tree")
  try {
    return parse(code, { sourceType: 'module', plugins }).program.body
  } catch {
    // Vue has no tree either for a plain script that Babel refuses.
    return undefined
  }
}

module.exports = {
  withScriptAst: lazyProperty('scriptAst', statementsOf),
  withScriptSetupAst: lazyProperty('scriptSetupAst', statementsOf)
}
