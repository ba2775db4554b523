'use strict'
// Which files are components.

const { installedVite } = require('./installed-vite')

/** @typedef {import('../../../types/vite').Options} Options */

const VUE_FILE = /\.vue$/
const ANY_ID = /^/

/**
 * @param {Options} options
 * @param {string} root
 * @returns {Promise<(filename: string) => boolean>}
 */
async function componentFilter({ include, exclude }, root) {
  if (include || exclude) return (await installedVite(root)).createFilter(include || VUE_FILE, exclude)
  return filename => VUE_FILE.test(filename) && !filename.includes('\0')
}

/**
 * A pattern is written for a file's name, and a hook filter sees the query too.
 * @param {string | RegExp} pattern
 */
function forIds(pattern) {
  const end = '(?:$|\\?)'
  if (typeof pattern !== 'string') {
    const source = pattern.source.replace(/\\.|\[(?:\\.|[^\]])*]|\$/g, part => (part === '$' ? end : part))
    return new RegExp(source, pattern.ignoreCase ? 'i' : '')
  }
  // Each bundler reads globs its own way, so only their extensions are used.
  const [, one, list = one] = /^[^!]*\.(?:(\w+)|{([\w,]+)})$/.exec(pattern) || []
  return list ? new RegExp(`\\.(?:${list.replace(/,/g, '|')})${end}`) : ANY_ID
}

/**
 * For a hook filter: these match the id of every component, and few others.
 * @param {Options} options
 */
function componentIds({ include }) {
  const patterns = [include || VUE_FILE].flat()
  return patterns.length ? patterns.map(forIds) : [ANY_ID]
}

module.exports = { componentFilter, componentIds }
