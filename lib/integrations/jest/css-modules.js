'use strict'
// <style module>: each class stands for its own name. No other style is compiled.

const path = require('path')
const { fileURLToPath, pathToFileURL } = require('url')
const { loadLibrary } = require('../../core/libraries')
const { compileStyle } = require('../../style')
const { classNames } = require('../../style/names')
const { customTransformer } = require('./custom')

/**
 * @typedef {import('./call').Call} Call
 * @typedef {import('../../../types/component').Block} Block
 */

const SASS_EXTENSIONS = ['', '.scss', '.sass', '.css']

/**
 * What an import of Sass means under `moduleNameMapper`, and with webpack's `~` for packages.
 * @param {Call} call
 * @param {string} url
 * @param {string} from the file that imports it
 */
function importedFile(call, url, from) {
  const bare = url.replace(/^~/, '')
  const mapped = [url, bare].map(request => call.mapped(request)).find(target => path.isAbsolute(target))
  if (mapped) return { file: mapped }
  if (bare === url) return null
  const partial = bare.replace(/[^/]*$/, '_$&')
  const names = SASS_EXTENSIONS.flatMap(extension => [bare + extension, partial + extension])
  const file = names.map(name => call.find(name, from)).find(found => found && /\.(s[ac]|c)ss$/.test(found))
  return file ? { file } : null
}

/**
 * Sass 2 has only the modern interface, whose importers deal in URLs.
 * @param {Call} call
 * @param {string} filename
 */
function sassOptions(call, filename) {
  if (loadLibrary('sass', filename).renderSync) {
    /** @type {(url: string, from: string) => unknown} */
    const importer = (url, from) => importedFile(call, url, path.isAbsolute(from) ? from : filename)
    return { importer, silenceDeprecations: ['legacy-js-api', 'import'] }
  }
  /** @type {(url: string, context: { containingUrl: URL | null }) => URL | null} */
  const findFileUrl = (url, { containingUrl }) => {
    const found = importedFile(call, decodeURI(url), containingUrl ? fileURLToPath(containingUrl) : filename)
    return found && pathToFileURL(found.file)
  }
  return { importers: [{ findFileUrl }], silenceDeprecations: ['import'] }
}

/**
 * Puts the imports of `resources` on the first line, which is blank in a block.
 * @param {Call} call
 * @param {Block} style
 */
function withResources(call, { lang = '', content }) {
  const files = (call.settings.resources || {})[lang] || []
  if (!files.length) return content
  const paths = files.map(file => JSON.stringify(call.pathOf(file).replace(/\\/g, '/')))
  const line =
    lang === 'sass' ? `@import ${paths.join(', ')}` : paths.map(file => `@import ${file};`).join('')
  return `${line}\n${content.replace(/^\r?\n/, '')}`
}

/**
 * @param {Call} call
 * @param {Block} style
 * @param {string} filename of the component, or of the style's `src`
 * @returns {string}
 */
function cssOf(call, style, filename) {
  const { lang = '', attrs } = style
  const transformer = customTransformer(call, lang) || {}
  const written = withResources(call, style)
  const source = transformer.preprocess
    ? transformer.preprocess(written, filename, call.rest[0], attrs)
    : written
  if (transformer.process) return transformer.process(source, filename, call.rest[0], attrs)
  const lookUp = /^s[ac]ss$/.test(lang)
    ? sassOptions(call, filename)
    : { paths: [path.dirname(filename), process.cwd()] }
  const preprocessOptions = { ...lookUp, ...call.settings.styleOptions }
  const { code, errors } = compileStyle({
    source,
    filename,
    id: '',
    scoped: false,
    preprocessLang: lang,
    preprocessOptions
  })
  if (errors.length) throw errors[0]
  return code
}

/**
 * @param {Call} call
 * @param {import('../../../types/component').CompiledBlock} style
 * @returns {Record<string, string>}
 */
function classesOf(call, { lang = '', attrs, code }) {
  if (!code) return {}
  const transformer = customTransformer(call, lang) || {}
  if (transformer.postprocess)
    return JSON.parse(transformer.postprocess(code, call.filename, call.rest[0], attrs))
  return Object.fromEntries(classNames(code).map(name => [name, name]))
}

module.exports = { classesOf, cssOf }
