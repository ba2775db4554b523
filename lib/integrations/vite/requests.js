'use strict'
// The ids of blocks. They are @vitejs/plugin-vue2's, since other plugins, and the names in CSS modules, depend on them.

const path = require('path')

/**
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/vite').VueQuery} VueQuery
 * @typedef {{ id: string, filename: string, query: VueQuery, isServer: boolean }} Request
 */

const BLOCK_ID = /[?&]vue=?&type=/
/** A block with `src`. */
const EXTERNAL_ID = /[?&]vue=?&type=.*&src=/
/** A block that is not yet finished when it is loaded. */
const UNFINISHED_ID = /[?&]vue=?&type=(style&|template&src=)/

const NOT_COPIED = new Set(['id', 'index', 'src', 'type', 'lang', 'module', 'scoped'])

/**
 * @param {string} id
 * @returns {{ filename: string, query: VueQuery }}
 */
function parseVueRequest(id) {
  const mark = id.indexOf('?')
  if (mark < 0) return { filename: id, query: {} }
  /** @type {Record<string, any>} */
  const query = Object.fromEntries(new URLSearchParams(id.slice(mark + 1)))
  for (const flag of ['vue', 'raw', 'scoped']) if (flag in query) query[flag] = true
  if ('index' in query) query.index = Number(query.index)
  return { filename: id.slice(0, mark), query }
}

/**
 * @param {string} id
 * @param {{ ssr?: boolean }} [hookOptions]
 * @returns {Request}
 */
function requestOf(id, hookOptions) {
  const { filename, query } = parseVueRequest(id)
  return { id, filename, query, isServer: Boolean(hookOptions && hookOptions.ssr) }
}

/**
 * The end of an id, by which Vite chooses its own steps.
 * @param {Block} block
 */
function extensionOf({ type, tag, lang, attrs, src }) {
  if (type === 'template') return 'js'
  if (type === 'style') return attrs.module ? `module.${lang}` : String(lang)
  if (type === 'script' && src && !attrs.lang) return path.extname(src).slice(1) || 'js'
  return lang || tag
}

/**
 * @param {Block} block
 * @param {string} filename of its component
 * @param {string} scopeId
 */
function requestFor(block, filename, scopeId) {
  const { type, tag, index, attrs, src } = block
  const isScoped = type === 'style' && Boolean(attrs.scoped)
  const parts = ['vue', `type=${encodeURIComponent(tag)}`]
  if (type === 'style' || type === 'custom') parts.push(`index=${index}`)
  // Components share the module of a file, unless it is compiled for one of them.
  if (src) parts.push(`src=${isScoped || type === 'template' ? scopeId : true}`)
  if (isScoped) parts.push(`scoped=${scopeId}`)
  for (const [name, value] of Object.entries(attrs))
    if (!NOT_COPIED.has(name)) parts.push(`${encodeURIComponent(name)}=${encodeURIComponent(value)}`)
  parts.push(`lang.${encodeURIComponent(extensionOf(block))}`)
  const file = src || filename
  return `${file}${file.includes('?') ? '&' : '?'}${parts.join('&')}`
}

/** @param {string} id */
const isCssModule = id => /&lang\.module\.\w+(&|$)/.test(id)

module.exports = { BLOCK_ID, EXTERNAL_ID, UNFINISHED_ID, isCssModule, parseVueRequest, requestFor, requestOf }
