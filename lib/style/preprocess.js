'use strict'
// Sass, Less and Stylus, through their own libraries.

const path = require('path')
const { pathToFileURL } = require('url')
const { loadLibrary } = require('../core/libraries')

/**
 * @typedef {import('../core/objects').Dictionary} Dictionary
 * @typedef {{ code: string, map?: object | string }} Output
 * @typedef {(library: any, source: string, options: Dictionary, wantsMap: boolean) => Output} Render
 */

/**
 * @param {string} source
 * @param {Dictionary} options
 */
function withAdditionalData(source, { additionalData, filename }) {
  if (typeof additionalData === 'function') return additionalData(source, filename)
  return additionalData ? additionalData + source : source
}

/** @type {Render} */
function compileScss(sass, source, options, wantsMap) {
  const { css, sourceMap } = sass.compileString(withAdditionalData(source, options), {
    loadPaths: options.includePaths,
    syntax: options.indentedSyntax ? 'indented' : 'scss',
    ...options,
    url: options.filename && pathToFileURL(options.filename),
    sourceMap: wantsMap
  })
  return { code: css, map: sourceMap }
}

/** @type {Render} */
function renderScss(sass, source, options, wantsMap) {
  // Callers' options are those of the older interface, for as long as Sass has it.
  if (!sass.renderSync) return compileScss(sass, source, options, wantsMap)
  const { css, map } = sass.renderSync({
    ...options,
    data: withAdditionalData(source, options),
    file: options.filename,
    outFile: options.filename,
    sourceMap: wantsMap,
    omitSourceMapUrl: true
  })
  return { code: String(css), map: map && String(map) }
}

/** @type {Render} */
const renderSass = (sass, source, options, wantsMap) =>
  renderScss(sass, source, { ...options, indentedSyntax: true }, wantsMap)

/** @type {Render} */
function renderLess(less, source, options, wantsMap) {
  /** @type {{ error: unknown, output: any } | undefined} */
  let outcome
  const sourceMap = wantsMap && { sourceMap: { outputSourceFiles: true, disableSourcemapAnnotation: true } }
  less.render(
    withAdditionalData(source, options),
    { ...options, ...sourceMap, syncImport: true },
    (/** @type {unknown} */ error, /** @type {unknown} */ output) => (outcome = { error, output })
  )
  if (!outcome) throw new Error('A plugin of Less is asynchronous, which compileStyle cannot wait for.')
  if (outcome.error) throw outcome.error
  return { code: String(outcome.output.css), map: outcome.output.map }
}

/** @type {Render} */
function renderStylus(stylus, source, options, wantsMap) {
  const renderer = stylus(source)
  for (const [name, value] of Object.entries(options)) renderer.set(name, value)
  const basePath = path.dirname(options.filename || '')
  if (wantsMap) renderer.set('sourcemap', { inline: false, comment: false, basePath })
  return { code: renderer.render(), map: renderer.sourcemap }
}

/** @type {Map<unknown, [string, Render]>} */
const LANGUAGES = new Map([
  ['scss', ['sass', renderScss]],
  ['sass', ['sass', renderSass]],
  ['less', ['less', renderLess]],
  ['styl', ['stylus', renderStylus]],
  ['stylus', ['stylus', renderStylus]]
])

/**
 * Throws if the library is missing.
 * @param {Dictionary} options of compileStyle
 * @returns {((source: string, wantsMap: boolean) => Output) | undefined} undefined for any other language
 */
function preprocessorFor({ preprocessLang, preprocessOptions, filename }) {
  const language = LANGUAGES.get(preprocessLang)
  if (!language) return undefined
  const [name, render] = language
  const library = loadLibrary(name, filename)
  return (source, wantsMap) => render(library, source, { filename, ...preprocessOptions }, wantsMap)
}

module.exports = { preprocessorFor }
