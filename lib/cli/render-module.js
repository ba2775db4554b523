'use strict'
// A template as the text of a module, with a source map that points into its file.

const { compileTemplate } = require('../template')
const { distinctInOrder, placed } = require('./diagnose')
const { lineStarts } = require('./source-file')

const EXPORTS = {
  esm: 'export { render, staticRenderFns }',
  cjs: 'module.exports = { render: render, staticRenderFns: staticRenderFns }'
}

/** @typedef {import('./template').Template} Template */

/**
 * @param {Template} template
 * @param {import('./arguments').CompilerOptions} compilerOptions
 * @param {import('./arguments').Flags} flags
 */
function renderModule(template, compilerOptions, flags) {
  const { code, map, errors, tips } = compileTemplate({
    source: template.source,
    filename: template.file.name,
    compilerOptions,
    isFunctional: template.isFunctional,
    isProduction: Boolean(flags.production),
    optimizeSSR: flags.ssr,
    sourceMap: flags['source-map'],
    transformAssetUrls: flags['asset-urls']
  })
  const exports = flags.module === 'cjs' ? EXPORTS.cjs : EXPORTS.esm
  return {
    code: errors.length ? undefined : `${code.trimEnd()}\n${exports}\n`,
    map,
    findings: distinctInOrder([...placed(template, 'error', errors), ...placed(template, 'tip', tips)])
  }
}

/**
 * Decoded mappings from each character of the source to its place in the file.
 * @param {Template} template
 */
function mappingsToFile(template) {
  const starts = lineStarts(template.source, /\n/g)
  return starts.map((start, index) =>
    Array.from({ length: (starts[index + 1] ?? template.source.length) - start }, (_, offset) => {
      const { line, column } = template.file.position(template.fileOffset(start + offset))
      return [offset, 0, line - 1, column - 1]
    })
  )
}

/**
 * @param {Template} template
 * @param {any} map of renderModule, which points into the template's source
 * @param {string} url the file's, as seen from the map
 */
function mapToFile(template, map, url) {
  /** @type {any} */
  const remapping = require('@jridgewell/remapping')
  const inner = { version: 3, names: [], sources: ['file'], mappings: mappingsToFile(template) }
  const { mappings } = remapping([map, inner], () => null)
  return { version: 3, sources: [url], sourcesContent: [template.file.text], names: [], mappings }
}

module.exports = { mapToFile, renderModule }
