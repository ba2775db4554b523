'use strict'
// compileComponent: from a .vue file to its module. The core reports facts, we decide the layout, and it prints.

const { lazyProperty } = require('../core/lazy')
const { Piece } = require('../core/protocol')
const { mendsFaults } = require('../core/reading')
const { isDevelopment } = require('../template/options')
const { ComponentJob } = require('./assembly/job')
const { layOutScript, layOutTemplate } = require('./assembly/layout')
const { endingOf } = require('./assembly/links')
const { faultsBetween, misspeltTags, newerFeatures, unreachedVariables } = require('./blocks/faults')
const { isBlank } = require('./blocks/split')
const { signatureOf } = require('./compare-components')
const { Component } = require('./component')
const { compileScriptBlock, hasReadableScript } = require('./steps/script')
const { finishStyle, isPlainCss } = require('./steps/style')

/**
 * @typedef {import('../../types/component').CompiledBlock} Block
 * @typedef {import('../../types/component').CompiledComponent} CompiledComponent
 * @typedef {{ component: Component, script: import('./steps/script').Script | undefined }} Compiled
 */

const SCRIPT_END = { kind: Piece.SCRIPT_END, code: '' }

/**
 * Few callers read those of a plain script, so the component's job does not list them.
 * @param {Compiled} compiled
 */
function bindingsOf({ component, script }) {
  const { plain, setup } = component.blocks
  if (script && script.isInJob && plain && !setup) return compileScriptBlock(component, plain).bindings
  return script && script.bindings
}

const withBindings = lazyProperty('bindings', bindingsOf)
const withSignature = lazyProperty('signature', signatureOf)

/** @param {Component} component */
function reportBlockFaults(component) {
  const { blocks, options, adapter } = component
  // A CommonJS module keeps a plain script as it is written, with no CSS variables.
  let faults = newerFeatures(blocks, options.vueVersion, !adapter.commonJs)
  // As in Vue, only development minds the markup between blocks.
  if (blocks.errors.length && (!blocks.all.length || isDevelopment()))
    faults = faults.concat(faultsBetween(blocks))
  if (blocks.passedOver.length) faults = faults.concat(misspeltTags(blocks))
  if (!component.isProduction && mendsFaults(options.corrections))
    faults = faults.concat(unreachedVariables(blocks))
  for (const fault of faults) component.report(fault.severity, fault)
  if (blocks.tips.length && isDevelopment()) for (const tip of blocks.tips) component.report('tip', tip)
}

/**
 * @param {Component} component
 * @returns {{ styles: Block[], unfinished: Block[] }} those of the result, and those of them to compile
 */
function stylesOf(component) {
  const { keepsBlankStyles, compilesStyle } = component.adapter
  const styles = component.blocks.styles.filter(style => keepsBlankStyles || !isBlank(style))
  for (const style of styles) style.request = component.requestFor(style)
  if (component.options.style === false) return { styles, unfinished: [] }
  return {
    styles,
    unfinished: styles.filter(style => !style.request && (!compilesStyle || compilesStyle(style)))
  }
}

/**
 * @param {Component} component
 * @param {CompiledComponent} result it gets what depends on the script, before the adapter's tail sees it
 * @param {import('./steps/script').Script | undefined} compiled by the job
 * @param {boolean} mayUseJob
 * @returns {import('./assembly/job').Layout}
 */
function layOut(component, result, compiled, mayUseJob) {
  const scriptPart = layOutScript(component, compiled)
  const { names, script } = scriptPart
  const { template } = result
  const templatePart = template && layOutTemplate(component, template, scriptPart, mayUseJob)
  for (const block of result.customBlocks) block.request = component.requestFor(block)
  result.names = names
  if (script && result.script && !result.script.request) result.lang = script.lang
  const source = { component, script }
  withSignature(withBindings(result, source), source)

  const ending = `\n${endingOf(component, result, templatePart && templatePart.needsGlobals)}`
  if (!template || !templatePart) return { pieces: [...scriptPart.pieces, SCRIPT_END, ending] }
  // An import that comes first shares the first line, so that the script stays on its lines.
  const pieces =
    template.request && component.adapter.importsTemplateFirst
      ? [...templatePart.pieces, ...scriptPart.pieces, SCRIPT_END, ending]
      : [...scriptPart.pieces, SCRIPT_END, '\n', ...templatePart.pieces, ending]
  return { pieces, templatePlan: templatePart.templatePlan }
}

/**
 * @param {Component} component
 * @param {boolean} mayUseJob whether the job that prints the module may compile blocks too
 * @returns {{ result: CompiledComponent, job: ComponentJob }}
 */
function assemble(component, mayUseJob) {
  const { blocks, options, adapter, errors, tips } = component
  reportBlockFaults(component)
  const { styles, unfinished } = stylesOf(component)
  const { script, template, customBlocks } = blocks
  /** @type {any} */
  const result = {
    id: component.id,
    names: undefined,
    lang: 'js',
    script,
    template,
    styles,
    customBlocks,
    code: '',
    map: undefined,
    scriptEnd: 0,
    errors,
    tips,
    dependencies: undefined,
    missingDependencies: undefined
  }

  /** @type {import('./assembly/job').Tasks} */
  const tasks = { scriptName: undefined, styles: [] }
  for (const style of unfinished) {
    if (mayUseJob && isPlainCss(component, style)) tasks.styles.push(style)
    else Object.assign(style, finishStyle(component, style))
  }
  // A transpiler and coverage work on the script's code and map before they are printed.
  if (mayUseJob && !adapter.commonJs && !options.coverage && hasReadableScript(component))
    tasks.scriptName = `${blocks.freePrefix}main`

  const job = new ComponentJob(component, mayUseJob ? tasks : undefined, compiled =>
    layOut(component, result, compiled, mayUseJob)
  )
  if (job.compile()) {
    result.code = job.code
    result.scriptEnd = job.scriptEnd
    if (job.map) result.map = Object.assign(job.map, { mappings: job.mappings })
  }
  result.dependencies = component.dependencies
  result.missingDependencies = component.missingDependencies
  return { result, job }
}

/**
 * @param {string} source
 * @param {import('../../types/component').ComponentOptions} [options]
 * @returns {CompiledComponent}
 */
function compileComponent(source, options = {}) {
  // Another compiler's blocks need not be slices of the file.
  const first = options.compiler ? undefined : assemble(new Component(source, options), true)
  if (first && !first.job.limit && !first.job.isUnsettled) return first.result
  // A limit ends a job. With a job for each block, it costs only that block, and a template's reading can be settled.
  const component = new Component(source, options)
  const { result, job } = assemble(component, false)
  if (job.limit) component.report('error', { msg: job.limit, start: 0, end: 0 })
  return result
}

module.exports = { compileComponent }
