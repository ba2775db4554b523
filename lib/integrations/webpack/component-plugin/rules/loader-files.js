'use strict'
// Finds the file of a loader as the bundler will, and so its package.

const { create } = require('enhanced-resolve')
const { packageNameOf } = require('../../shared/packages')
const { remembered } = require('../../shared/remembered')

/**
 * @typedef {object} LoaderFile
 * @property {string | undefined} file undefined for one that is built in, or is not installed
 * @property {string} name of its package, without a scope; with no file, what the rule says
 *
 * @typedef {(request: string) => LoaderFile} FindLoader
 */

/** Those that mean the same to webpack 4 and 5, to Rspack and to the library. */
const RESOLVE_OPTIONS = [
  'alias',
  'conditionNames',
  'extensions',
  'fallback',
  'mainFields',
  'modules',
  'symlinks'
]

/**
 * @param {import('webpack').Compiler} compiler
 * @returns {FindLoader}
 */
function loaderFinder({ context, options }) {
  const given = Object.entries(options.resolveLoader || {}).filter(
    ([name, value]) => RESOLVE_OPTIONS.includes(name) && value !== undefined
  )
  const resolve = create.sync({ conditionNames: ['loader', 'require', 'node'], ...Object.fromEntries(given) })
  return remembered(request => {
    try {
      const file = String(resolve(context, request)).replace(/\0#/g, '#')
      return { file, name: packageNameOf(file) }
    } catch {
      return { file: undefined, name: request }
    }
  })
}

module.exports = { loaderFinder }
