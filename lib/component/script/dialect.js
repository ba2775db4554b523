'use strict'
// Which syntax a script may hold.

const { traitsOf } = require('../../core/languages')
const { Dialect } = require('../../core/protocol')

/** @param {string | undefined} lang */
const isTypeScript = lang => Boolean(traitsOf(lang).isTypeScript)

/** @param {string | undefined} lang */
const isReadable = lang => !lang || Boolean(traitsOf(lang).isScript)

/**
 * @param {unknown[] | undefined} plugins of Babel's parser, each a name or a name with options
 * @param {string} name
 */
const hasPlugin = (plugins, name) =>
  Array.isArray(plugins) && plugins.some(plugin => [plugin].flat()[0] === name)

/**
 * The types of Flow mostly read as those of TypeScript.
 * @param {string | undefined} lang
 * @param {unknown[] | undefined} plugins
 */
function dialectOf(lang, plugins) {
  if (lang === 'ts') return Dialect.TYPES
  const hasTypes = lang === 'tsx' || hasPlugin(plugins, 'typescript') || hasPlugin(plugins, 'flow')
  return hasTypes ? Dialect.TYPES | Dialect.JSX : Dialect.JSX
}

module.exports = { dialectOf, hasPlugin, isReadable, isTypeScript }
