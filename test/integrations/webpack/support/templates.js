'use strict'
// Reads the compiled templates out of a build. It works with webpack 4 and Rspack too.

const path = require('node:path')

const OURS = /lib[\\/]integrations[\\/]webpack[\\/]template-plugin[\\/]template-loader\.js$/
const STOCK = /templateLoader\.js$/
const PITCHER = /pitcher\.js$/

/** @returns {Record<string, { isNative: boolean, wasBuilt: boolean, code: string, map: object }>} by file name */
function templatesOf(compilation, nameOf = path.basename) {
  const entries = [...compilation.modules].flatMap(module => {
    const has = pattern => module.loaders?.some(({ loader }) => pattern.test(loader.split('?')[0]))
    if (has(PITCHER) || !(has(OURS) || has(STOCK))) return []
    const { source, map } = module.originalSource()?.sourceAndMap() ?? {}
    const wasBuilt = compilation.builtModules?.has(module) ?? module.built
    const name = nameOf(module.resource.split('?')[0])
    return [[name, { isNative: has(OURS), wasBuilt, code: String(source), map }]]
  })
  return Object.fromEntries(entries)
}

module.exports = { templatesOf }
