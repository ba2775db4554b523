'use strict'
// What callers still get from PostCSS: their plugins and syntaxes, and `rawResult`.

const { loadLibrary } = require('../core/libraries')

/** @typedef {import('../core/objects').Dictionary} Dictionary */

// Without a plugin PostCSS gives a stand-in for a result, which keeps no messages.
const IDLE_PLUGIN = { postcssPlugin: 'vue-template-compiler-native' }

/**
 * Its other options only name files and ask for a map.
 * @param {Dictionary} options of compileStyle
 */
function needsPostcss({ postcssPlugins, postcssOptions }) {
  if (postcssPlugins && postcssPlugins.length) return true
  return Boolean(
    postcssOptions && (postcssOptions.syntax || postcssOptions.parser || postcssOptions.stringifier)
  )
}

/**
 * @param {string} css
 * @param {Dictionary} options of compileStyle
 * @param {boolean} wantsMap
 * @returns {any} a LazyResult
 */
function startPostcss(css, { filename, postcssPlugins, postcssOptions }, wantsMap) {
  return loadLibrary(
    'postcss',
    filename
  )([...(postcssPlugins || []), IDLE_PLUGIN]).process(css, {
    ...postcssOptions,
    from: filename,
    to: filename,
    map: wantsMap && { inline: false, annotation: false, prev: false }
  })
}

/**
 * @param {string} code the finished stylesheet
 * @param {Dictionary} options of compileStyle
 * @param {object[]} messages of the caller's plugins
 */
function rawResultOf(code, { filename, postcssOptions }, messages) {
  const asPlainCss = { ...postcssOptions, syntax: undefined, parser: undefined, stringifier: undefined }
  const result = startPostcss(code, { filename, postcssOptions: asPlainCss }, false)
  for (const message of messages) result.messages.push(message)
  return result
}

module.exports = { needsPostcss, rawResultOf, startPostcss }
