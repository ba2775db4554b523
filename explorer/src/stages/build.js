// Compiles a template or a .vue file block by block, as a bundler's plugin does.

import {
  checkComponent,
  compileScript,
  compileStyle,
  compileTemplate,
  parse
} from 'vue-template-compiler-native/browser-sfc'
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
/** The other causes are corrections, which have a tab. */
const MISTAKES = ['unknown-name', 'missing-prop', 'unknown-slot']
/** With no plugins, PostCSS reads these as CSS. */
const PLAIN_CSS = ['pcss', 'postcss']

/** @param {number} offset */
const unmoved = offset => offset

/**
 * Markup with a directive on its <template>, or with only a <style> after it, is a template.
 * @param {string} source
 */
function hasBlocks(source) {
  const { template, script, scriptSetup, styles, customBlocks } = parse({ source, sourceMap: false })
  if (template) return !Object.keys(template.attrs).some(name => /^(v-|[:@#])/.test(name))
  if (script || scriptSetup) return true
  return customBlocks.length === 0 && (styles.length > 0 || /^\s*<(script|style)[\s>]/i.test(source))
}

export class Build {
  /**
   * @param {string} source
   * @param {import('../types').Options} options
   * @param {string[]} [globals] names that the component has beside its own
   */
  constructor(source, options, globals) {
    this.source = source
    this.options = options
    this.compilerOptions = compilerOptionsOf(options)
    this.isComponent = hasBlocks(source)
    const { findings, unread } = checkComponent(source, {
      filename: FILENAME,
      isTemplate: !this.isComponent,
      compilerOptions: this.compilerOptions,
      globals
    })
    /** @private The blocks that the check has not read, by the offset of their content. */
    this.unread = new Map(unread.map(block => [block.end, block]))
    /** @type {Problem[]} */
    this.problems = findings.flatMap(({ severity, cause, msg, start, end }) =>
      cause && !MISTAKES.includes(cause) ? [] : { severity, msg, start, end }
    )
    /** @type {(Output & { isTS: boolean, bindings?: any }) | undefined} */
    this.script = undefined
    /** @type {Template | undefined} */
    this.template = undefined
    /** @type {Array<Output & { cssModule?: string }>} */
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
   * @param {Block} block
   */
  canCompile(block) {
    const { src, lang, start = 0, end = 0 } = this.unread.get(block.start) ?? {}
    if (!src && (!lang || PLAIN_CSS.includes(lang))) return true
    const msg = src
      ? `The explorer has one file, and cannot read "${src}".`
      : `"${lang}" needs a preprocessor, which is not available in a browser.`
    this.problems.push({ severity: 'error', msg, start, end })
    return false
  }

  /** @private */
  addComponent() {
    const { source } = this
    const { corrections, vueVersion } = this.compilerOptions
    const compilerParseOptions = { corrections, vueVersion }
    const descriptor = parse({ source, filename: FILENAME, compilerParseOptions })
    const { template, script, scriptSetup, styles, customBlocks } = descriptor
    for (const { type, start, end } of customBlocks) {
      const msg = `In a .vue file this <${type}> is a custom block, which is not compiled. Markup belongs in <template>.`
      this.problems.push({ severity: 'tip', msg, start, end: Math.max(start, end) })
    }
    if (styles.some(style => style.scoped)) this.scopeId = SCOPE_ID
    const main = scriptSetup ?? script
    if (main && this.canCompile(main)) this.addScript(descriptor)
    if (template && this.canCompile(template))
      this.addTemplate(template.content, placerOf(source, template), {
        bindings: this.script?.bindings,
        isTS: main?.lang?.startsWith('ts'),
        isFunctional: Boolean(template.attrs.functional)
      })
    for (const style of styles) if (this.canCompile(style)) this.addStyle(style, descriptor.cssVars)
  }

  /**
   * @private
   * @param {Descriptor} descriptor
   */
  addScript(descriptor) {
    const [{ production }, { corrections }] = [this.options, this.compilerOptions]
    try {
      const script = compileScript(descriptor, { id: SCOPE_ID, isProd: production, corrections })
      const { content: code, map, bindings, lang = 'js' } = script
      this.script = { code, map, input: this.source, place: unmoved, bindings, isTS: lang.startsWith('ts') }
    } catch (/** @type {any} */ error) {
      // The check has reported it.
      if (!error.reason) throw error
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
    const { code, map, errors } = compileTemplate({ ...settings, sourceMap: true })
    this.template = { code, map: errors.length ? undefined : map, input, place, settings }
  }

  /**
   * @private
   * @param {Block} block
   * @param {string[]} cssVars
   */
  addStyle(block, cssVars) {
    const place = placerOf(this.source, block)
    const { code, map, errors } = compileStyle({
      source: block.content,
      filename: FILENAME,
      id: `data-v-${SCOPE_ID}`,
      scoped: Boolean(block.scoped),
      isProd: this.options.production,
      corrections: this.compilerOptions.corrections,
      cssVars,
      sourceMap: true
    })
    const unchecked = /** @type {any[]} */ (this.unread.has(block.start) ? errors : [])
    for (const { reason, offset, endOffset = offset } of unchecked)
      this.problems.push({ severity: 'error', msg: reason, start: place(offset), end: place(endOffset) })
    const cssModule = block.module === true ? '$style' : block.module || undefined
    this.styles.push({ code, map, input: block.content, place, cssModule })
  }
}
