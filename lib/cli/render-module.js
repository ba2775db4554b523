'use strict'
// A template as the text of a module.

const { Flag } = require('../core/protocol')
const { compileTemplate } = require('../template/module')
const { distinctInOrder, placed } = require('./diagnose')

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
  const options = {
    source: template.source,
    filename: template.file.name,
    compilerOptions,
    isFunctional: template.isFunctional,
    isProduction: Boolean(flags.production),
    optimizeSSR: flags.ssr,
    sourceMap: flags['source-map'],
    transformAssetUrls: flags['asset-urls']
  }
  const { code, map, errors, tips } = compileTemplate(options, Flag.NARROW_RANGES)
  const exports = flags.module === 'cjs' ? EXPORTS.cjs : EXPORTS.esm
  return {
    code: errors.length ? undefined : `${code.trimEnd()}\n${exports}\n`,
    map,
    findings: distinctInOrder([...placed(template, 'error', errors), ...placed(template, 'tip', tips)])
  }
}

module.exports = { renderModule }
