'use strict'
// The module of a component.

const { hasDefaultExport } = require('../../component/script/run')
const { traitsOf } = require('../../core/languages')
const { join, splitAt } = require('../../source/join')
const { withoutTypes } = require('./installed-vite')
const { fail, moduleOf, report } = require('./report')

/**
 * @typedef {import('./project').Project} Project
 * @typedef {import('./vite').Context} Context
 */

/**
 * A script that we cannot read may be one that another plugin can. If none can, the dev server would send it
 * as it is, and the fault would show only in the browser's console.
 * @param {Context} context
 * @param {Project} project
 * @param {string} request for the script
 */
async function staysUnreadable(context, project, request) {
  try {
    const result = project.server && (await project.server.transformRequest(project.urlOf(request)))
    if (result) context.parse(result.code)
    return false
  } catch (/** @type {any} */ error) {
    return !/^Failed to resolve import/.test(error.message)
  }
}

/**
 * esbuild would lose the gaps in the map that hide render code from the V8 provider of Vitest 3 and earlier.
 * @param {import('../../../types/component').CompiledComponent} compiled
 * @param {string} filename
 * @param {Project} project
 */
async function asJavaScript(compiled, filename, { config, mayMeasureCoverage }) {
  if (!mayMeasureCoverage) return withoutTypes(compiled, filename, config)
  const [script, rest] = splitAt(compiled, compiled.scriptEnd)
  return join([await withoutTypes(script, filename, config), rest], true)
}

/**
 * @param {Context} context
 * @param {Project} project
 * @param {import('./requests').Request} request
 * @param {string} source
 */
async function componentModule(context, project, { filename, isServer }, source) {
  const compiled = project.compile(filename, source, isServer)
  if (!compiled.script && !compiled.template && hasDefaultExport(source))
    context.error(`Another plugin has compiled ${filename} already. Remove it, or keep it from this file.`)
  project.waitFor(context, compiled)
  report(context, project, compiled)
  const { fault, request = '', lang = '' } = compiled.script || {}
  if (fault && traitsOf(lang).isScript && (await staysUnreadable(context, project, request))) {
    project.noteFailure(filename)
    fail(context, [fault])
  }
  const { code, map } = moduleOf(
    compiled.lang === 'ts' ? await asJavaScript(compiled, filename, project) : compiled
  )
  // Vite lets TypeScript import `./a.ts` as `./a.js`.
  return { code, map, moduleType: 'js', meta: traitsOf(lang).isTypeScript ? { vite: { lang } } : undefined }
}

module.exports = { componentModule }
