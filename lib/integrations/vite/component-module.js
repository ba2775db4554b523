'use strict'
// The module of a component.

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
 * @param {import('./vite').ViteDevServer} server
 * @param {string} url of the script
 */
async function becomesJavaScript(context, server, url) {
  try {
    const result = await server.transformRequest(url)
    if (result) context.parse(result.code)
    return true
  } catch (/** @type {any} */ error) {
    return /^Failed to resolve import/.test(error.message)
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
 * @param {{ filename: string, source: string, isServer: boolean }} request
 */
async function componentModule(context, project, { filename, source, isServer }) {
  const known = project.compile(filename, source, isServer)
  const { compiled } = known
  report(context, compiled)
  const { fault, request = '', lang = '' } = compiled.script || {}
  if (fault && project.server && /^[jt]sx?$/.test(lang)) {
    known.hasFailed = !(await becomesJavaScript(context, project.server, project.urlOf(request)))
    if (known.hasFailed) fail(context, [fault])
  }
  return {
    ...moduleOf(compiled.lang === 'ts' ? await asJavaScript(compiled, filename, project) : compiled),
    moduleType: 'js',
    // Vite lets TypeScript import `./a.ts` as `./a.js`.
    ...(lang.startsWith('ts') && { meta: { vite: { lang } } })
  }
}

module.exports = { componentModule }
