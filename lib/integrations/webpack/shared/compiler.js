'use strict'
// What both plugins ask of webpack and Rspack.

const path = require('path')

/**
 * webpack 4 has no `environment`. A target with optional chaining has the rest of ES2020 too.
 * @param {import('webpack').Compiler} compiler
 */
function hasModernTarget(compiler) {
  const { arrowFunction, destructuring, optionalChaining } = compiler.options.output.environment || {}
  return Boolean(arrowFunction && destructuring && optionalChaining)
}

/**
 * Rspack's persistent cache restores whole graphs, without resolving their requests again.
 * @param {any} options the compiler's
 * @param {string} key
 */
function keyPersistentCache(options, key) {
  for (const owner of [options, options.experiments || {}]) {
    const { cache } = owner // Rspack 2, Rspack 1
    if (cache && cache.type === 'persistent')
      owner.cache = { ...cache, version: `${cache.version || ''}|${key}` }
  }
}

/**
 * Module ids are hashes of requests, so a request names no absolute path.
 * @param {string} folder
 * @param {string} file
 */
function relativeRequest(folder, file) {
  const relative = path.relative(folder, file)
  return path.isAbsolute(relative) ? file : `./${relative.split(path.sep).join('/')}`
}

module.exports = { hasModernTarget, keyPersistentCache, relativeRequest }
