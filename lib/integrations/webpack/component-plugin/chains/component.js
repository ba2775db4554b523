'use strict'
// The loaders of a component, and which of its blocks can stay in its module.

const { isDeepStrictEqual } = require('util')
const { Is, areSame, inOrder, minus, runnable } = require('./steps')
const { onlyTranspiles } = require('./transpilers')

/**
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('./project-loaders').FileChain} FileChain
 * @typedef {import('./project-loaders').ProjectLoaders} ProjectLoaders
 */

// They have every attribute with which a block may stay in its component's module.
const SCRIPT_QUERY = '?vue&type=script&setup=true&lang='
const TEMPLATE_QUERY = '?vue&type=template&id=00000000&scoped=true&functional=true&comments=true'

/** vue-loader's: each block has a module, and no loader for JavaScript gets the one that joins them. */
const STOCK_LAYOUT = { task: { isTemplateApart: true }, steps: [] }

/** @param {import('../rules/rule-set').Effect} effect */
const changesTheModule = ({ type, value }) =>
  type === 'layer' || (type === 'type' && value !== 'javascript/auto')

/** @type {(facts: Facts, query: string) => Facts} */
const blockOf = (facts, query) => ({
  ...facts,
  resourceQuery: query + facts.resourceQuery.replace(/^\?/, '&'),
  issuer: facts.resource
})

/** @type {(facts: Facts, lang: string) => Facts} */
const scriptOf = (facts, lang) => blockOf(facts, SCRIPT_QUERY + lang)

/**
 * A block stays in the module if that gives it the very loaders that it would get alone, and they cannot tell.
 * @param {ProjectLoaders} rules
 * @param {Facts} facts
 * @param {FileChain} file
 */
function layoutOf(rules, facts, file) {
  /** @param {string} lang */
  const scriptIn = lang => rules.askedFor(scriptOf(facts, lang), file.all, lang)
  /** @param {string} lang */
  const effectsIn = lang => rules.ruleSet.effectsFor(scriptOf(facts, lang), lang)
  /** @param {Step[]} steps */
  const onlyTranspile = steps => steps.every(step => onlyTranspiles(step, facts.realResource))
  const effects = effectsIn('js')
  if (file.own.settings.appendExtension || !onlyTranspile(file.after) || effects.some(changesTheModule))
    return STOCK_LAYOUT

  const script = scriptIn('js')
  // Another rule's transpiler would have to run between our loader and these.
  if (script.length && !file.after.every(Is.accelerator)) return STOCK_LAYOUT
  const { onHtml, onCode, isTranspiled } = rules.aroundTemplate(blockOf(facts, TEMPLATE_QUERY), file.all)
  const isTemplateApart = onHtml.length > 0 || minus(onCode, script).length > 0
  if (minus(script, onCode).length)
    return isTemplateApart || !onlyTranspile(onCode)
      ? STOCK_LAYOUT
      : { task: { isTranspiled }, steps: onCode }
  if (!onlyTranspile(script)) return STOCK_LAYOUT
  const isLikeJs = (/** @type {string} */ lang) =>
    areSame(scriptIn(lang), script) && isDeepStrictEqual(effectsIn(lang), effects)
  const others = script.length ? ['jsx', 'ts', 'tsx'].filter(isLikeJs) : []
  return { task: { stayingLanguages: ['js', ...others], isTemplateApart, isTranspiled }, steps: script }
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a component
 * @param {Step[]} [all] what the rules give to it
 * @returns {Step[]}
 */
function chainOfComponent(rules, facts, all = rules.ruleSet.stepsFor(facts)) {
  const file = rules.split(inOrder(all))
  if (!file) return all
  const { task, steps } = layoutOf(rules, facts, file)
  return runnable([...steps, ...file.after, file.own.step(task), ...file.before], file.own)
}

/** What a component's module takes from the rules for JavaScript, since it may hold the script. */
const SHARED_EFFECTS = ['resolve', 'parser']

module.exports = { SHARED_EFFECTS, STOCK_LAYOUT, chainOfComponent, scriptOf }
