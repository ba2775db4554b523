// Compiles a template or a .vue file block by block, as a bundler's plugin does.

import { compileScript, compileStyle, compileTemplate, parse } from 'vue-template-compiler-native/browser-sfc'
import { compilerOptionsOf } from '../state/options'
import { placerOf } from './block'

/**
 * @typedef {import('../types').Problem} Problem
 * @typedef {import('vue-template-compiler-native/compiler-sfc').SFCBlock} Block
 * @typedef {import('vue-template-compiler-native/compiler-sfc').SFCDescriptor} Descriptor
 * @typedef {import('vue-template-compiler-native/browser-sfc').TemplateOptions} TemplateOptions
 *
 * @typedef {object} Output
 * @property {string} code
 * @property {{ mappings: string } | undefined} map
 * @property {string} input the text that the map leads to
 * @property {(offset: number) => number} place from that text to the source
 *
 * @typedef {Output & { settings: TemplateOptions }} Template
 */

const FILENAME = 'App.vue'
const SCOPE_ID = '7ba5bd90'
const STRAY_TAG = /^tag <(?!(template|script|style)>)/

/** @param {number} offset */
const unmoved = offset => offset

/** @param {string} source */
function hasBlocks(source) {
  const { template, script, scriptSetup, styles } = parse({ source, sourceMap: false })
  return (
    Boolean(template || script || scriptSetup || styles.length) || /^\s*<(script|style)[\s>]/i.test(source)
  )
}

export class Build {
  /**
   * @param {string} source
   * @param {import('../types').Options} options
   */
  constructor(source, options) {
    this.source = source
    this.options = options
    this.compilerOptions = compilerOptionsOf(options)
    this.isComponent = hasBlocks(source)
    /** @type {Problem[]} */
    this.problems = []
    /** @type {(Output & { isTS: boolean, bindings?: any }) | undefined} */
    this.script = undefined
    /** @type {Template | undefined} */
    this.template = undefined
    /** @type {Output[]} */
    this.styles = []
    /** @type {string | undefined} */
    this.scopeId = undefined
    if (this.isComponent) this.addComponent()
    else this.addTemplate(source, unmoved, {})
    this.problems.sort((one, other) => one.start - other.start)
  }

  get hasErrors() {
    return this.problems.some(({ severity }) => severity === 'error')
  }

  /**
   * @private
   * @param {Problem['severity']} severity
   * @param {string | { msg: string, start?: number, end?: number }} found
   * @param {(offset: number) => number} place
   */
  report(severity, found, place = unmoved) {
    const { msg, start = 0, end = start } = typeof found === 'string' ? { msg: found } : found
    const [from, to] = [start, Math.max(start, end)].map(offset =>
      Math.min(place(offset), this.source.length)
    )
    this.problems.push({ severity, msg: msg.trim(), start: from, end: to })
  }

  /**
   * @private
   * @param {Block} block
   * @param {string} msg
   */
  reportOnTag({ start }, msg) {
    this.report('error', { msg, start: Math.max(0, this.source.lastIndexOf('<', start - 1)), end: start })
  }

  /**
   * @private
   * @param {Block} block
   * @param {RegExp} languages
   */
  canCompile(block, languages) {
    if (block.src) this.reportOnTag(block, `The explorer has one file, and cannot read "${block.src}".`)
    else if (block.lang && !languages.test(block.lang))
      this.reportOnTag(block, `"${block.lang}" needs a preprocessor, which is not available in a browser.`)
    else return true
    return false
  }

  /** @private */
  addComponent() {
    const { source, options } = this
    const { corrections, vueVersion } = options
    const compilerParseOptions = { outputSourceRange: true, corrections, vueVersion }
    const descriptor = parse({ source, filename: FILENAME, compilerParseOptions })
    const { template, script, scriptSetup, styles } = descriptor
    this.reportSplit(descriptor)
    if (styles.some(style => style.scoped)) this.scopeId = SCOPE_ID
    const main = scriptSetup ?? script
    if (scriptSetup && vueVersion.startsWith('2.6'))
      this.reportOnTag(scriptSetup, '<script setup> needs Vue 2.7.')
    if (main && this.canCompile(main, /^[jt]sx?$/)) this.addScript(descriptor)
    if (template && this.canCompile(template, /^html$/))
      this.addTemplate(template.content, placerOf(source, template), {
        bindings: this.script?.bindings,
        isTS: main?.lang?.startsWith('ts'),
        isFunctional: Boolean(template.attrs.functional)
      })
    for (const style of styles) if (this.canCompile(style, /^(p|post)?css$/)) this.addStyle(style)
  }

  /**
   * The splitter reads every block as HTML, so only what it finds outside them counts.
   * @private
   * @param {Descriptor} descriptor
   */
  reportSplit({ template, script, scriptSetup, styles, customBlocks, errors }) {
    const blocks = [template, script, scriptSetup, ...styles, ...customBlocks]
    for (const error of errors) {
      const { msg, start = 0 } = typeof error === 'string' ? { msg: error } : error
      if (blocks.some(block => block && block.start <= start && start < block.end)) continue
      this.report(STRAY_TAG.test(msg) ? 'tip' : 'error', error)
    }
  }

  /**
   * @private
   * @param {Descriptor} descriptor
   */
  addScript(descriptor) {
    const { production, corrections } = this.options
    try {
      const script = compileScript(descriptor, { id: SCOPE_ID, isProd: production, corrections })
      const { content: code, map, bindings, lang = 'js', fault } = script
      if (fault) this.report('error', fault)
      this.script = { code, map, input: this.source, place: unmoved, bindings, isTS: lang.startsWith('ts') }
    } catch (/** @type {any} */ error) {
      if (!error.reason) throw error
      this.report('error', { msg: error.reason, start: error.start, end: error.end })
    }
  }

  /**
   * @private
   * @param {string} input
   * @param {Output['place']} place
   * @param {Partial<TemplateOptions>} surroundings
   */
  addTemplate(input, place, surroundings) {
    const scopeId = this.scopeId && `data-v-${this.scopeId}`
    const settings = {
      ...surroundings,
      source: input,
      filename: FILENAME,
      isProduction: this.options.production,
      compilerOptions: { ...this.compilerOptions, scopeId }
    }
    const { code, map, errors, tips } = compileTemplate({ ...settings, sourceMap: true })
    for (const error of errors) this.report('error', error, place)
    for (const tip of tips) this.report('tip', tip, place)
    this.template = { code, map: errors.length ? undefined : map, input, place, settings }
  }

  /**
   * @private
   * @param {Block} block
   */
  addStyle(block) {
    const place = placerOf(this.source, block)
    const { code, map, errors } = compileStyle({
      source: block.content,
      filename: FILENAME,
      id: `data-v-${SCOPE_ID}`,
      scoped: Boolean(block.scoped),
      isProd: this.options.production,
      corrections: this.options.corrections,
      sourceMap: true
    })
    for (const { reason, message, offset, endOffset } of /** @type {any[]} */ (errors))
      this.report('error', { msg: reason ?? message, start: offset, end: endOffset }, place)
    this.styles.push({ code, map, input: block.content, place })
  }
}
