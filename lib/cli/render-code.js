'use strict'
// A template as the text of a module.

const { distinctInOrder } = require('../component/check/finding')
const { compileTemplate } = require('../template/compile-template')

const EXPORTS = {
  esm: 'export { render, staticRenderFns }',
  cjs: 'module.exports = { render: render, staticRenderFns: staticRenderFns }'
}

/** @typedef {import('../component/check/template-source').Template} Template */

/**
 * @param {Template} template
 * @param {import('./arguments').CompilerOptions} compilerOptions
 * @param {import('./arguments').Flags} flags
 */
function compileToModule(template, compilerOptions, flags) {
  const options = {
    source: template.source,
    filename: template.file.name,
    compilerOptions,
    isFunctional: template.isFunctional,
    isTS: template.isTS,
    isProduction: Boolean(flags.production),
    optimizeSSR: flags.ssr,
    sourceMap: flags['source-map'],
    transformAssetUrls: flags['asset-urls']
  }
  const { code, map, errors, tips } = compileTemplate(options, {})
  /** @type {(severity: 'error' | 'tip', list: any[]) => import('../component/check/finding').Finding[]} */
  const placed = (severity, list) => list.map(one => template.finding(severity, one))
  const exports = flags.module === 'cjs' ? EXPORTS.cjs : EXPORTS.esm
  return {
    code: errors.length ? undefined : `${code.trimEnd()}\n${exports}\n`,
    map,
    findings: distinctInOrder([...placed('error', errors), ...placed('tip', tips)])
  }
}

module.exports = { compileToModule }
