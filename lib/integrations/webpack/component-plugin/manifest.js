'use strict'
// A server preloads the files of the components that it has rendered, and finds them in the client's manifest.
// That knows a module by its loaders, which differ between the two builds, so our ids are added to it.

// @ts-ignore: the package has no types
const hashSum = require('hash-sum')
const { COMPONENT_LOADER } = require('./rules/vue-rule')
const { serverModuleIdOf } = require('./server-id')

/**
 * Vue's plugin and Nuxt's write the same shape, under any name.
 * @param {string} text
 */
function readManifest(text) {
  if (!/^\{\s*"publicPath":/.test(text)) return undefined
  const manifest = JSON.parse(text)
  return manifest.all && manifest.initial && manifest.modules ? manifest : undefined
}

/**
 * @param {any} compilation
 * @param {Record<string, number[]>} files of each module
 */
function addComponents(compilation, files) {
  for (const outer of compilation.modules) {
    for (const module of [outer, ...(outer.modules || [])]) {
      const identifier = module.identifier()
      if (!module.resource || !identifier.includes(COMPONENT_LOADER)) continue
      const found = files[hashSum(identifier)] || files[hashSum(identifier.replace(/\|\w+$/, ''))]
      if (found) files[serverModuleIdOf(compilation.compiler.context, module.resource)] = found
    }
  }
}

/**
 * @param {any} compilation
 * @param {(name: string, text: string) => void} replace
 */
function complete(compilation, replace) {
  for (const name of Object.keys(compilation.assets)) {
    const manifest = name.endsWith('.json') && readManifest(String(compilation.assets[name].source()))
    if (!manifest) continue
    addComponents(compilation, manifest.modules)
    replace(name, JSON.stringify(manifest, null, 2))
  }
}

/**
 * @param {import('webpack').Compiler} compiler
 * @param {string} name of the plugin
 */
function completeClientManifest(compiler, name) {
  if (!compiler.webpack) {
    compiler.hooks.emit.tap({ name, stage: 100 }, (/** @type {any} */ compilation) =>
      complete(compilation, (file, text) => {
        compilation.assets[file] = { source: () => text, size: () => Buffer.byteLength(text) }
      })
    )
    return
  }
  const { Compilation, sources } = compiler.webpack
  compiler.hooks.thisCompilation.tap(name, compilation => {
    compilation.hooks.processAssets.tap({ name, stage: Compilation.PROCESS_ASSETS_STAGE_PRE_PROCESS }, () =>
      complete(compilation, (file, text) => compilation.updateAsset(file, new sources.RawSource(text)))
    )
  })
}

module.exports = { completeClientManifest }
