'use strict'
// Decides the loaders of a component and of its blocks, and which blocks need a module of their own.
// As in a rule, the last step of a chain runs first.

const { readQuery } = require('./requests')
const { inLanguage } = require('./rules/rule-set')
const { isFrom } = require('./rules/uses')

/**
 * @typedef {import('./rules/conditions').Facts} Facts
 * @typedef {import('./rules/rule-set').Step} Step
 * @typedef {import('./own-steps').OwnSteps} OwnSteps
 *
 * @typedef {object} FileChain the loaders that the rules give to the whole file
 * @property {Step[]} all
 * @property {Step[]} after those that run after vue-loader would
 * @property {Step[]} before
 * @property {OwnSteps} own
 */

const VUETIFY_MAP_LOADER = require.resolve('../shared/vuetify-map-loader')

/** @param {string} name */
function stepsFrom(name) {
  const test = isFrom(name)
  return (/** @type {Step} */ step) => test(step.use)
}

const isAccelerator = stepsFrom('cache-loader|thread-loader')
const isCssLoader = stepsFrom('css-loader')
const isLinter = stepsFrom('eslint-loader')
const isThreadLoader = stepsFrom('thread-loader')
const isTypeChecker = stepsFrom('ts-loader|awesome-typescript-loader')
const isUnplugin = stepsFrom('unplugin')
const isVuetify = stepsFrom('vuetify-loader')

// They have every attribute with which a block may stay in its component's module.
const SCRIPT_QUERY = '?vue&type=script&setup=true&lang='
const TEMPLATE_QUERY = '?vue&type=template&id=00000000&scoped=true&functional=true&comments=true'

/**
 * @param {Step[]} steps
 * @param {Step[]} others
 */
const minus = (steps, others) => steps.filter(step => !others.includes(step))

/**
 * @param {Step[]} steps
 * @param {Step[]} others
 */
const areSame = (steps, others) => steps.length === others.length && !minus(steps, others).length

/** @param {Step[]} steps */
const inOrder = steps =>
  ['post', undefined, 'pre'].flatMap(stage => steps.filter(step => step.enforce === stage))

/**
 * vuetify-loader edits render code, and leaves its map as it was.
 * @param {Step} step
 * @returns {Step[]}
 */
function keepingMap(step) {
  if (!isVuetify(step)) return [step]
  return [
    { use: { loader: VUETIFY_MAP_LOADER } },
    step,
    { use: { loader: VUETIFY_MAP_LOADER, options: 'keep' } }
  ]
}

class Chains {
  /**
   * @param {import('./rules/rule-set').RuleSet} ruleSet
   * @param {Map<Step, OwnSteps>} standIns ours, for each use of vue-loader
   * @param {boolean} hasBuiltInCss whether the bundler takes `.css` files without a rule
   */
  constructor(ruleSet, standIns, hasBuiltInCss) {
    this.ruleSet = ruleSet
    this.standIns = standIns
    this.hasBuiltInCss = hasBuiltInCss
  }

  /**
   * @private
   * @param {Step[]} all
   * @returns {FileChain | undefined} undefined if the file is no component
   */
  split(all) {
    const index = all.findIndex(step => this.standIns.has(step))
    const own = this.standIns.get(all[index])
    if (!own) return undefined
    // Two rules may both name vue-loader.
    const before = all.slice(index + 1).filter(step => !this.standIns.has(step))
    const after = all.slice(0, index)
    // Compiling takes less time than a visit to a cache or a thread.
    const isAlone = [...after, ...before].every(step => step.enforce || isAccelerator(step))
    return { all, own, before, after: isAlone ? after.filter(step => !isAccelerator(step)) : after }
  }

  /**
   * @private
   * @param {Facts} facts of a block
   * @param {Step[]} ofFile
   * @param {string} [lang]
   * @returns {Step[]} what the rules for its language and its query add to the file's
   */
  askedFor(facts, ofFile, lang) {
    const byLanguage = lang ? this.ruleSet.stepsFor(facts, lang) : []
    const steps = minus([...new Set([...byLanguage, ...this.ruleSet.stepsFor(facts)])], ofFile)
    // It has seen the component already.
    return ofFile.length ? steps.filter(step => !isLinter(step)) : steps
  }

  /**
   * @private
   * @param {Facts} facts of a template
   * @param {Step[]} ofFile
   * @param {string} [lang]
   */
  aroundTemplate(facts, ofFile, lang) {
    const asked = this.askedFor(facts, ofFile, lang)
    const onHtml = asked.filter(step => !step.isLate && step.enforce !== 'post' && !isVuetify(step))
    const transpilers = minus(this.ruleSet.stepsFor(facts, 'js'), [...asked, ...ofFile]).filter(
      step => !isLinter(step)
    )
    return { onHtml, onCode: [...minus(asked, onHtml), ...transpilers], isTranspiled: transpilers.length > 0 }
  }

  /**
   * A loader that is only for components knows vue-loader's module, and so gets one like it.
   * @private
   * @param {Facts} facts
   * @param {FileChain} file
   */
  needsStockLayout(facts, { after, own }) {
    if (own.settings.appendExtension) return true
    const unknown = after.filter(step => !isAccelerator(step) && !isUnplugin(step))
    return unknown.length > 0 && minus(unknown, this.ruleSet.stepsFor(facts, 'js')).length > 0
  }

  /**
   * A block stays in the module if that gives it the very loaders that it would get alone.
   * @private
   * @param {Facts} facts
   * @param {FileChain} file
   */
  layoutOf(facts, file) {
    if (this.needsStockLayout(facts, file)) return { task: { isTemplateApart: true }, steps: [] }
    const ownQuery = facts.resourceQuery.replace(/^\?/, '&')
    /** @param {string} query */
    const blockWith = query => ({ ...facts, resourceQuery: query + ownQuery, issuer: facts.resource })
    /** @param {string} lang */
    const scriptIn = lang => this.askedFor(blockWith(SCRIPT_QUERY + lang), file.all, lang)
    const script = scriptIn('js')
    const { onHtml, onCode, isTranspiled } = this.aroundTemplate(blockWith(TEMPLATE_QUERY), file.all)
    const isTemplateApart = onHtml.length > 0 || minus(onCode, script).length > 0
    if (minus(script, onCode).length)
      return { task: { isTemplateApart, isTranspiled }, steps: isTemplateApart ? [] : onCode }
    const takesOthers = script.length > 0 && !script.some(isTypeChecker)
    const others = takesOthers ? ['jsx', 'ts', 'tsx'].filter(lang => areSame(scriptIn(lang), script)) : []
    return { task: { stayingLanguages: ['js', ...others], isTemplateApart, isTranspiled }, steps: script }
  }

  /**
   * @param {Facts} facts of a file that may be a component
   * @returns {Step[]}
   */
  forComponent(facts) {
    const all = inOrder(this.ruleSet.stepsFor(facts))
    const file = this.split(all)
    if (!file) return all
    const { task, steps } = this.layoutOf(facts, file)
    return this.runnable([...steps, ...file.after, file.own.step(task), ...file.before], file.own)
  }

  /**
   * @private
   * @param {Facts} facts of a block
   * @returns {FileChain | undefined} undefined for a `src` that is not a component
   */
  fileOf(facts) {
    const matched = this.ruleSet.stepsFor(facts)
    const always = this.ruleSet.stepsFor({ ...facts, resourceQuery: '' })
    const file = this.split(inOrder(matched.filter(step => this.standIns.has(step) || always.includes(step))))
    return file && { ...file, before: file.before.filter(step => !isLinter(step)) }
  }

  /**
   * @private
   * @param {Facts} facts of a style
   * @param {string} lang
   */
  moduleTypeOf(facts, lang) {
    const types = this.ruleSet.match(inLanguage(facts, lang)).flatMap(({ rule }) => rule.type || [])
    return types.pop() || (this.hasBuiltInCss && lang === 'css' ? 'css/auto' : 'javascript/auto')
  }

  /**
   * @private
   * @param {Facts} facts of a block
   * @param {Step[]} ofFile
   * @param {string} type
   * @param {string} lang
   * @returns {{ later: Step[], earlier: Step[], finish?: import('./own-steps').Task, mayBeOneStep?: boolean }}
   *   the project's loaders on either side of the step that finishes the block, if it has one
   */
  sidesOf(facts, ofFile, type, lang) {
    if (type === 'template') {
      const { onHtml, onCode, isTranspiled } = this.aroundTemplate(facts, ofFile, lang)
      return {
        later: onCode.flatMap(keepingMap),
        earlier: onHtml,
        finish: { isTranspiled },
        mayBeOneStep: true
      }
    }
    const asked = inOrder(this.askedFor(facts, ofFile, lang))
    const cut = asked.findIndex(isCssLoader) + 1
    const moduleType = type === 'style' && !cut ? this.moduleTypeOf(facts, lang) : ''
    const isNative = moduleType.startsWith('css')
    if (type !== 'style' || !(cut || isNative)) return { later: [], earlier: asked }
    const finish = { isGlobalCss: isNative && moduleType !== 'css/module' }
    return { later: asked.slice(0, cut), earlier: asked.slice(cut), finish, mayBeOneStep: lang === 'css' }
  }

  /**
   * @param {Facts} facts of a block
   * @returns {Step[]}
   */
  forBlock(facts) {
    const file = this.fileOf(facts)
    const { own, after, before, all } = file || {
      own: this.ownOfIssuer(facts),
      after: [],
      before: [],
      all: []
    }
    const { type, lang, external } = readQuery(facts.resourceQuery)
    const { later, earlier, finish, mayBeOneStep } = this.sidesOf(facts, all, type, lang)
    if (type === 'custom' && !earlier.length) return [own.step({ stage: 'drop' })]
    const between = [...earlier, ...after]
    const isOneStep = file && mayBeOneStep && external === undefined && between.every(step => step.enforce)
    const finishing = finish ? [own.step({ stage: isOneStep ? 'compile' : 'finish', ...finish })] : []
    const selecting =
      file && !isOneStep ? [own.step({ stage: type === 'script' ? 'compile' : 'select' })] : []
    return this.runnable([...later, ...finishing, ...between, ...selecting, ...before], own)
  }

  /**
   * @private
   * @param {Facts} facts of a block with `src`
   * @returns {OwnSteps}
   */
  ownOfIssuer(facts) {
    const issuer = String(facts.issuer)
    const file = this.split(
      this.ruleSet.stepsFor({ ...facts, resource: issuer, realResource: issuer, resourceQuery: '' })
    )
    return file ? file.own : [...this.standIns.values()][0]
  }

  /**
   * @private
   * @param {Step[]} steps
   * @param {OwnSteps} own
   */
  runnable(steps, own) {
    return inOrder(own.runInThreads ? steps : steps.filter(step => !isThreadLoader(step)))
  }
}

module.exports = { Chains }
