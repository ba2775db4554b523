'use strict'
// What `vtcn compile --component` makes of a .vue file.

const { splitIfComponent } = require('../component/check/template-source')
const { compileComponent } = require('../component/compile-component')
const { compilerOptionsOf } = require('./arguments')
const { filesOf } = require('./maps')
const { readFile } = require('./read-file')

/** @typedef {import('../../types/component').CompiledComponent} Result */

/**
 * @param {string} filename
 * @param {import('./arguments').Flags} flags
 */
function optionsOf(filename, flags) {
  const { corrections, vueVersion, scopeId, ...compilerOptions } = compilerOptionsOf(flags)
  return {
    filename,
    id: scopeId?.replace(/^data-v-/, ''),
    isProduction: Boolean(flags.production),
    isServer: Boolean(flags.ssr),
    sourceMap: Boolean(flags['source-map']),
    corrections,
    memoize: flags.memoize,
    vueVersion,
    template: {
      compilerOptions: /** @type {object} */ (compilerOptions),
      transformAssetUrls: Boolean(flags['asset-urls'])
    }
  }
}

/** @param {Result} result */
function jsonOf({ id, lang, code, map, styles, customBlocks, dependencies }) {
  const summary = {
    id,
    lang,
    code,
    map,
    styles: styles.map(({ index, attrs, code, map }) => ({ index, attrs, code, map })),
    customBlocks: customBlocks.map(({ index, tag, attrs, content }) => ({ index, tag, attrs, content })),
    dependencies
  }
  return `${JSON.stringify(summary, null, 2)}\n`
}

/**
 * @param {Result} result
 * @param {string} base
 * @returns {Array<[file: string, text: string]>}
 */
const filesOfComponent = (result, base) => [
  ...filesOf(`${base}.${result.lang}`, result),
  ...result.styles.flatMap(({ index, code = '', map }) => filesOf(`${base}.${index}.css`, { code, map })),
  ...result.customBlocks.flatMap(({ index, tag, content }) =>
    filesOf(`${base}.${encodeURIComponent(tag)}.${index}.txt`, { code: content })
  )
]

/** @type {import('./compile').Builder} */
function buildComponent(file, input, flags, report) {
  const options = optionsOf(file.name, flags)
  if (!splitIfComponent(file, options)) {
    // A folder holds the files that `src` names, too.
    if (!input.isFound) report.add({ file, severity: 'error', message: '--component needs a .vue file.' })
    return undefined
  }
  const result = compileComponent(file.text, options)
  for (const [severity, list] of /** @type {const} */ ([
    ['error', result.errors],
    ['tip', result.tips]
  ])) {
    for (const { filename, msg, start, end } of list)
      report.add({
        file: filename === file.name ? file : readFile(filename),
        severity,
        message: msg,
        start,
        end
      })
  }
  return result.errors.length
    ? undefined
    : { text: () => jsonOf(result), files: base => filesOfComponent(result, base) }
}

module.exports = { buildComponent }
