'use strict'
// The options of asset URL rewriting, as settings for the core.

const { bareCopy } = require('../../core/objects')
const { Flag, Setting } = require('../../core/protocol')
const { constantSettings } = require('../../core/session')

/**
 * @typedef {import('../../core/objects').Dictionary} Dictionary
 * @typedef {import('../../core/session').Settings} Settings
 */

const DEFAULT_TAGS = {
  audio: 'src',
  video: ['src', 'poster'],
  source: 'src',
  img: 'src',
  image: ['xlink:href', 'href'],
  use: ['xlink:href', 'href']
}

/**
 * @param {Dictionary} tags
 * @returns {Settings}
 */
function rulesOf(tags) {
  return Object.entries(tags).flatMap(([tag, attributes]) =>
    [attributes].flat().flatMap(name => (typeof name === 'string' ? [Setting.ASSET_RULE, tag, name] : []))
  )
}

const DEFAULT_RULES = constantSettings(rulesOf(DEFAULT_TAGS))

/**
 * The base lands inside a string literal, so it travels escaped.
 * @param {string} base
 */
function baseOf(base) {
  const escaped = JSON.stringify(base).slice(1, -1)
  const [host] = /^([a-z][\w+.-]*:)?\/\/[^/]*/i.exec(escaped) || ['']
  return [Setting.ASSET_BASE, host, escaped.slice(host.length) || '/']
}

/**
 * @param {true | Dictionary} tags merged over the defaults
 * @param {unknown} givenOptions
 */
function assetUrls(tags, givenOptions) {
  const { base, includeAbsolute } = bareCopy(givenOptions)
  const rules = tags === true ? DEFAULT_RULES : rulesOf({ ...DEFAULT_TAGS, ...tags })
  return {
    flags: includeAbsolute ? Flag.ASSET_URLS | Flag.ABSOLUTE_URLS : Flag.ASSET_URLS,
    settings: base ? [...rules, ...baseOf(String(base))] : rules
  }
}

module.exports = { assetUrls }
