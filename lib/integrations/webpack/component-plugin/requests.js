'use strict'
// The requests for blocks. They are vue-loader's, since rules and loaders match them.

const path = require('path')
const querystring = require('querystring')

/** @typedef {import('../../../../types/component').Block} Block */

const BLOCK_QUERY = /^\?vue&type=(script|template|style|custom)(&|$)/
const NOT_COPIED = ['id', 'index', 'src', 'type']

/** @param {Block} block */
function attributesOf({ type, attrs, lang }) {
  /** @type {Record<string, unknown>} */
  const all =
    type === 'script' || type === 'style' || typeof attrs.lang === 'string' ? { ...attrs, lang } : attrs
  const names = Object.keys(all).filter(name => !NOT_COPIED.includes(name))
  return names.map(name => `&${querystring.escape(name)}=${querystring.escape(String(all[name]))}`).join('')
}

/**
 * @typedef {object} Owner
 * @property {string} resource with its query, and with a `#` in the path escaped
 * @property {string} resourcePath
 * @property {string} resourceQuery
 */

/**
 * @param {Block} block
 * @param {import('../../../../types/component').Whole} whole
 * @param {Owner} owner
 * @param {boolean} isProduction
 */
function fieldsOf({ type, tag, index, src, attrs }, { id, isScoped }, owner, isProduction) {
  const issuer = src ? `&issuerPath=${querystring.escape(owner.resourcePath)}` : ''
  if (type === 'script') return ''
  if (type === 'template') return `&id=${id}${isScoped ? '&scoped=true' : ''}`
  if (type === 'custom') return `&index=${index}&blockType=${querystring.escape(tag)}${issuer}`
  // Without an id, components share the module of a stylesheet that they all name.
  return `&index=${index}${!src || attrs.scoped ? `&id=${id}` : ''}${isProduction ? '&prod' : ''}`
}

/**
 * @param {Block} block
 * @param {import('../../../../types/component').Whole} whole
 * @param {Owner} owner
 * @param {{ isProduction: boolean, renamesStyles: boolean }} settings
 */
function requestFor(block, whole, owner, { isProduction, renamesStyles }) {
  const { resource, resourceQuery } = owner
  const end = resourceQuery ? resource.lastIndexOf(resourceQuery) : resource.length
  const own = resource.slice(0, end)
  const file = block.src || `./${path.basename(own)}`
  const query =
    `?vue&type=${block.type}${fieldsOf(block, whole, owner, isProduction)}${attributesOf(block)}` +
    `${resourceQuery.replace(/^\?/, '&')}${block.src ? '&external' : ''}`
  if (block.type !== 'style' || !renamesStyles) return file + query
  // webpack would join a relative name to the folder without escaping a `#` in that.
  const name = own.includes('#') && file.startsWith('.') ? path.join(own, '..', file) : file
  return `${name}.${block.lang}${query}!=!${file}${query}`
}

/**
 * @param {string} resourceQuery of a block
 * @returns {Record<string, string>} of a field that the file's own query repeats, the first value
 */
function readQuery(resourceQuery) {
  const fields = querystring.parse(resourceQuery.slice(1))
  for (const name in fields) if (Array.isArray(fields[name])) fields[name] = String([fields[name]].flat()[0])
  return /** @type {Record<string, string>} */ (fields)
}

module.exports = { BLOCK_QUERY, readQuery, requestFor }
