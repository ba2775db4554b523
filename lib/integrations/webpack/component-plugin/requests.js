'use strict'
// The requests for blocks. They are vue-loader's, since rules and loaders match them.

const path = require('path')
const querystring = require('querystring')
const { mendsFaults } = require('../../../core/reading')
const { relativeRequest } = require('../shared/compiler')

/** @typedef {import('../../../../types/component').Block} Block */

const BLOCK_QUERY = /^\?vue&type=(script|template|style|custom)(&|$)/
const EXTERNAL_TEMPLATE_QUERY = /^\?vue&type=template&.*&external$/
const NOT_COPIED = ['id', 'index', 'src', 'type']

/**
 * In a request, a "!" ends the name of a loader.
 * @param {string} text
 */
const escape = text => querystring.escape(text).replace(/!/g, '%21')

/** @param {Block} block */
function attributesOf({ type, attrs, lang }) {
  /** @type {Record<string, unknown>} */
  const all =
    type === 'script' || type === 'style' || typeof attrs.lang === 'string' ? { ...attrs, lang } : attrs
  const names = Object.keys(all).filter(name => !NOT_COPIED.includes(name))
  return names.map(name => `&${escape(name)}=${escape(String(all[name]))}`).join('')
}

/**
 * @typedef {object} Owner
 * @property {string} resource with its query, and with a `#` in the path escaped
 * @property {string} resourcePath
 * @property {string} resourceQuery
 */

/** @typedef {import('./settings').Settings} Settings */

/**
 * Module ids are hashes of requests, so the path is relative. loaders/issuer.js makes it absolute again.
 * @param {Owner} owner
 * @param {Settings} settings
 */
const issuerField = ({ resourcePath }, { root, corrections }) =>
  `&issuerPath=${escape(mendsFaults(corrections) ? relativeRequest(root, resourcePath) : resourcePath)}`

/**
 * @param {Block} block
 * @param {import('../../../../types/component').Whole} whole
 * @param {Owner} owner
 * @param {Settings} settings
 */
function fieldsOf({ type, tag, index, src, attrs }, { id, isScoped }, owner, settings) {
  if (type === 'script') return ''
  if (type === 'template') return `&id=${id}${isScoped ? '&scoped=true' : ''}`
  if (type === 'custom')
    return `&index=${index}&blockType=${escape(tag)}${src ? issuerField(owner, settings) : ''}`
  // Without an id, components share the module of a stylesheet that they all name.
  return `&index=${index}${!src || attrs.scoped ? `&id=${id}` : ''}${settings.isProduction ? '&prod' : ''}`
}

/**
 * @param {Block} block
 * @param {import('../../../../types/component').Whole} whole
 * @param {Owner} owner
 * @param {Settings} settings
 */
function requestFor(block, whole, owner, settings) {
  const { resource, resourceQuery } = owner
  const end = resourceQuery ? resource.lastIndexOf(resourceQuery) : resource.length
  const own = resource.slice(0, end)
  const file = block.src || `./${path.basename(own)}`
  const query =
    `?vue&type=${block.type}${fieldsOf(block, whole, owner, settings)}${attributesOf(block)}` +
    `${resourceQuery.replace(/^\?/, '&')}${block.src ? '&external' : ''}`
  if (block.type !== 'style' || !settings.renamesStyles) return file + query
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

module.exports = { BLOCK_QUERY, EXTERNAL_TEMPLATE_QUERY, escape, readQuery, requestFor }
