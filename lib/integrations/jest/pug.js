'use strict'
// vue-jest gives Pug no doctype, so an attribute without a value gets its own name. Snapshots hold those of plain
// attributes, but that of a directive would be read as code.

const { tagOf } = require('../../component/blocks/split')
const { tipText } = require('../../core/corrections')
const { IN_BUILDS } = require('../../core/corrections/component')
const { traitsOf } = require('../../core/languages')
const { mendsFaults } = require('../../core/reading')
const { diagnosticAt } = require('../../source/diagnostic')
const { SourceFile } = require('../../source/source-file')

const DIRECTIVE = /^(v-|[@#:]|slot-scope$)/
const IGNORES_VALUE = ['v-cloak', 'v-else', 'v-once', 'v-pre']

/** @param {{ type: string, name: string, val: unknown }} token */
const isBareDirective = ({ type, name, val }) =>
  type === 'attribute' && val === true && DIRECTIVE.test(name) && !IGNORES_VALUE.includes(name)

/**
 * @param {import('./call').Call} call
 * @param {string} lang
 * @param {() => void} onMend
 * @returns {object} of a template's preprocessor
 */
function preprocessOptionsOf({ settings }, lang, onMend) {
  /** @type {{ doctype?: string, plugins?: object[] }} */
  const options = { doctype: undefined, ...Object(settings[lang]) }
  if (!traitsOf(lang).isPug || options.doctype === 'html' || !mendsFaults(settings.corrections))
    return options
  const postLex = (/** @type {any[]} */ tokens) =>
    tokens.map(token => (isBareDirective(token) ? (onMend(), { ...token, val: '""' }) : token))
  return { ...options, plugins: [...(options.plugins || []), { postLex }] }
}

/**
 * @param {string} filename
 * @param {string} source
 * @param {import('../../../types/component').Block} template
 */
const tipOnPug = (filename, source, template) =>
  diagnosticAt(new SourceFile(filename, source), tagOf(template), tipText(IN_BUILDS.BARE_DIRECTIVE))

module.exports = { preprocessOptionsOf, tipOnPug }
