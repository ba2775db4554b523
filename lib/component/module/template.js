'use strict'
// The template step of a component.

const { Flag } = require('../../core/protocol')
const { diagnosticAt } = require('../../source/diagnostic')
const { frame } = require('../../source/frame')
const { Origin } = require('../../source/origin')
const { SourceFile } = require('../../source/source-file')
const { mapOntoFile, mapToStart } = require('../../source/source-map')
const { withCoverage } = require('../coverage')
const { compileTemplate } = require('../../template/module')
const { preprocess } = require('../../template/module/preprocess')
const { freePrefix } = require('./names')
const { placeForeignError } = require('./foreign-error')

/**
 * @typedef {import('./component').Component} Component
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../source/edits').Module} Module
 * @typedef {{ bindings?: object, isTS?: boolean, isScoped: boolean, namePrefix?: string, assetPrefix?: string }} Surroundings
 */

const noTemplate = (prefix = '') => ({
  code: `var ${prefix}render = function () {}\nvar ${prefix}staticRenderFns = []\n`
})

/**
 * @param {Component} component
 * @param {Block} block
 */
function isFunctional({ options: { template = {} } }, block) {
  return template.isFunctional === undefined ? Boolean(block.attrs.functional) : template.isFunctional
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Origin} origin
 * @returns {string | undefined} undefined after an error
 */
function htmlOf(component, block, origin) {
  const { lang = 'html' } = block
  if (lang === 'html') return origin.text
  const made = component.preprocess(block, origin)
  if (made) return made.code
  const { preprocessOptions: given } = component.options.template || {}
  const preprocessOptions = typeof given === 'function' ? given(lang) : given
  // Without a doctype, Pug gives a bare attribute its own name as a value.
  const defaults = { filename: origin.file.name, ...(/^(pug|jade)$/.test(lang) && { doctype: 'html' }) }
  try {
    const html = preprocess(origin.text, lang, { ...defaults, ...preprocessOptions })
    if (html !== undefined) return html
    component.fail(component.tagOf(block), `There is no preprocessor for templates in "${lang}".`)
  } catch (error) {
    component.errors.push(placeForeignError(error, origin, 0))
  }
  return undefined
}

/**
 * @param {string | import('../../core/diagnostics').Ranged} found
 * @param {Origin} origin
 * @param {string} html what was compiled. A preprocessor leaves no map, so a fault is shown in its HTML
 */
function place(found, origin, html) {
  const ranged = typeof found === 'string' ? { msg: found } : found
  if (html === origin.text) return diagnosticAt(origin.file, origin.place(ranged), ranged.msg)
  const made = new Origin(new SourceFile('', html))
  const msg = `${ranged.msg.trimEnd()}\n\nIn the HTML of this block:\n${frame(made.file, made.place(ranged))}`
  return diagnosticAt(origin.file, origin.place({}), msg)
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Surroundings} surroundings
 */
function templateOptions(component, block, { bindings, isTS, isScoped, namePrefix, assetPrefix }) {
  const { template = {}, corrections, isServer, vueVersion, compiler } = component.options
  return {
    compiler,
    isTS,
    isProduction: component.isProduction,
    optimizeSSR: isServer,
    transformAssetUrls: true,
    ...template,
    isFunctional: isFunctional(component, block),
    preprocessLang: undefined,
    bindings,
    namePrefix,
    assetPrefix,
    vueVersion,
    compilerOptions: {
      comments: Boolean(block.attrs.comments),
      ...template.compilerOptions,
      ...(corrections && { corrections }),
      outputSourceRange: true,
      scopeId: isScoped ? `data-v-${component.id}` : null
    }
  }
}

/**
 * Code that says nothing of where it came from, as that of Pug, leads to the start of the block.
 * @param {Component} component
 * @param {any} result of compileTemplate
 * @param {Origin} origin
 * @returns {Module}
 */
function renderModule({ wantsMap, options: { coverage }, file }, result, origin) {
  const { code, map: { mappings = '' } = {} } = result
  if (!wantsMap) return { code }
  const module = { code, map: mappings ? mapOntoFile(mappings, origin) : mapToStart(code, origin) }
  if (!coverage || result.errors.length) return module
  const variable = coverage === 'script' ? undefined : `${freePrefix(file.text)}probes`
  return withCoverage(module, { origin, variable, ast: mappings && variable && result.ast })
}

/**
 * Code that declares `render` and `staticRenderFns`.
 * @param {Component} component
 * @param {Block} block
 * @param {Surroundings} surroundings
 * @param {string} [madeHtml] what a tool has made of the block
 * @returns {Module & { imports?: string }}
 */
function compileTemplateBlock(component, block, surroundings, madeHtml) {
  const origin = component.originOf(block)
  const html = origin && (madeHtml === undefined ? htmlOf(component, block, origin) : madeHtml)
  if (!origin || html === undefined) return noTemplate(surroundings.namePrefix)
  const options = Object.assign(templateOptions(component, block, surroundings), {
    source: html,
    filename: origin.file.name,
    sourceMap: component.wantsMap && html === origin.text
  })
  const result = compileTemplate(options, Flag.NARROW_RANGES)
  const { errors, tips } = result
  for (const error of errors) component.errors.push(place(error, origin, html))
  for (const tip of tips) component.tips.push(place(tip, origin, html))
  if (errors.length) return noTemplate(surroundings.namePrefix)
  const imports = (result.assets || [])
    .map(
      (/** @type {string} */ request, /** @type {number} */ index) =>
        `\nimport ${surroundings.assetPrefix}${index} from ${JSON.stringify(request)}`
    )
    .join('')
  const module = renderModule(component, result, origin)
  const { transformRender } = component.adapter
  try {
    return { ...(transformRender ? transformRender(module) : module), imports }
  } catch (/** @type {any} */ error) {
    component.errors.push(diagnosticAt(origin.file, origin.place({}), error.message))
    return noTemplate(surroundings.namePrefix)
  }
}

module.exports = { compileTemplateBlock, isFunctional }
