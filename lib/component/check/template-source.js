'use strict'
// The template in a file, as a build would hand it to the compiler.

const { traitsOf } = require('../../core/languages')
const { Origin } = require('../../source/origin')
const { turnIntoHtml } = require('../blocks/html')
const { splitComponent } = require('../blocks/split')
const { findingAt } = require('./finding')

/**
 * @typedef {import('../../source/source-file').SourceFile} SourceFile
 * @typedef {import('../blocks/split').Blocks} Blocks
 * @typedef {import('./finding').Finding} Finding
 * @typedef {(src: string, component: SourceFile) => SourceFile | undefined} SourceReader
 */

class Template {
  /**
   * @param {Origin} origin
   * @param {Blocks} [blocks] of its component
   */
  constructor(origin, blocks) {
    const { template, script, setup } = blocks || {}
    this.origin = origin
    this.file = origin.file
    this.lang = (template && template.lang) || 'html'
    this.isFunctional = Boolean(template && template.attrs.functional)
    this.isTS = Boolean(traitsOf(script && script.lang).isTypeScript)
    this.hasScriptSetup = Boolean(setup)
  }

  get source() {
    return this.origin.text
  }

  /**
   * @param {Finding['severity']} severity
   * @param {import('../../core/diagnostics').Ranged} diagnostic
   */
  finding(severity, diagnostic) {
    return findingAt(this.file, severity, this.origin.locate(diagnostic))
  }

  /**
   * Runs its preprocessor, if it has one, which runs the code in it.
   * @returns {Finding | undefined} what went wrong
   */
  turnIntoHtml() {
    if (this.lang === 'html') return undefined
    const { origin, fault = this.origin.locate('No preprocessor is known for that language.') } =
      turnIntoHtml(this.origin, this.lang)
    if (!origin)
      return findingAt(this.file, 'error', {
        ...fault,
        msg: `Cannot turn ${this.lang} into HTML: ${fault.msg}`
      })
    this.origin = origin
    return undefined
  }
}

/**
 * Markup with a directive on its <template>, or with only a <style> after it, is a template.
 * @param {Blocks} blocks
 */
function looksLikeComponent({ template, script, styles, customBlocks }) {
  if (template) return !Object.keys(template.attrs).some(name => /^(v-|[:@#])/.test(name))
  return Boolean(script) || (styles.length > 0 && customBlocks.length === 0)
}

/**
 * @param {SourceFile} file
 * @param {{ corrections?: boolean, vueVersion?: string }} options
 * @returns {Blocks | undefined} undefined for a bare template
 */
function splitIfComponent({ name, text }, { corrections, vueVersion }) {
  if (/\.html?$/i.test(name)) return undefined
  const blocks = splitComponent(text, { corrections, vueVersion })
  return /\.vue$/i.test(name) || looksLikeComponent(blocks) ? blocks : undefined
}

/**
 * @param {SourceFile} file
 * @param {Blocks | undefined} blocks undefined for a bare template
 * @param {SourceReader} [readSource]
 * @returns {Template | undefined} undefined if there is none, or its `src` is not read
 */
function templateOf(file, blocks, readSource) {
  if (!blocks) return new Template(new Origin(file))
  const { template } = blocks
  if (!template || !template.src) return template && new Template(new Origin(file, template), blocks)
  const external = readSource && readSource(template.src, file)
  return external && new Template(new Origin(external), blocks)
}

module.exports = { Template, splitIfComponent, templateOf }
