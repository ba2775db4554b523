'use strict'
// A template as the text of a module.

const { Flag } = require('../core/protocol')
const { compileTemplate } = require('../template/module')
const { distinctInOrder, placed } = require('./diagnose')
const { run } = require('./run')

const EXPORTS = {
  esm: 'export { render, staticRenderFns }',
  cjs: 'module.exports = { render: render, staticRenderFns: staticRenderFns }'
}

/** @typedef {import('./template').Template} Template */

/**
 * compileTemplate, like Vue, blames a whole text for one of its interpolations.
 * @param {Template} template
 * @param {import('./arguments').CompilerOptions} options
 * @param {import('../core/diagnostics').Ranged[]} errors
 */
function narrowed({ source }, options, errors) {
  if (errors.length === 0) return errors
  const narrow = run(source, options, Flag.MODULE).errors
  return errors.map((error, index) => (narrow[index]?.msg === error.msg ? narrow[index] : error))
}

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
    findings: distinctInOrder([
      ...placed(template, 'error', narrowed(template, compilerOptions, errors)),
      ...placed(template, 'tip', tips)
    ])
  }
}

module.exports = { renderModule }
