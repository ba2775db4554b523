'use strict'
// The loaders of a component, and which of its blocks can stay in its module.

const { areSame, inOrder, minus, runnable } = require('./steps')
const { onlyTranspiles } = require('./transpilers')

/**
 * @typedef {import('../rules/conditions').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('./project-loaders').FileChain} FileChain
 * @typedef {import('./project-loaders').ProjectLoaders} ProjectLoaders
 */

// They have every attribute with which a block may stay in its component's module.
const SCRIPT_QUERY = '?vue&type=script&setup=true&lang='
const TEMPLATE_QUERY = '?vue&type=template&id=00000000&scoped=true&functional=true&comments=true'

/** vue-loader's: each block has a module, and no loader for JavaScript gets the one that joins them. */
const STOCK_LAYOUT = { task: { isTemplateApart: true }, steps: [] }

/**
 * A block stays in the module if that gives it the very loaders that it would get alone, and they cannot tell.
 * @param {ProjectLoaders} rules
 * @param {Facts} facts
 * @param {FileChain} file
 */
function layoutOf(rules, facts, file) {
  const { appendExtension, root } = file.own.settings
  const ownQuery = facts.resourceQuery.replace(/^\?/, '&')
  /** @param {string} query */
  const blockWith = query => ({ ...facts, resourceQuery: query + ownQuery, issuer: facts.resource })
  /** @param {string} lang */
  const scriptIn = lang => rules.askedFor(blockWith(SCRIPT_QUERY + lang), file.all, lang)
  /** @param {Step[]} steps */
  const onlyTranspile = steps => steps.every(step => onlyTranspiles(step, facts.realResource, root))
  if (appendExtension || !onlyTranspile(file.after)) return STOCK_LAYOUT

  const script = scriptIn('js')
  const { onHtml, onCode, isTranspiled } = rules.aroundTemplate(blockWith(TEMPLATE_QUERY), file.all)
  const isTemplateApart = onHtml.length > 0 || minus(onCode, script).length > 0
  if (minus(script, onCode).length)
    return isTemplateApart || !onlyTranspile(onCode)
      ? STOCK_LAYOUT
      : { task: { isTranspiled }, steps: onCode }
  if (!onlyTranspile(script)) return STOCK_LAYOUT
  const others = script.length ? ['jsx', 'ts', 'tsx'].filter(lang => areSame(scriptIn(lang), script)) : []
  return { task: { stayingLanguages: ['js', ...others], isTemplateApart, isTranspiled }, steps: script }
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a file that may be a component
 * @returns {Step[]}
 */
function chainOfComponent(rules, facts) {
  const all = inOrder(rules.ruleSet.stepsFor(facts))
  const file = rules.split(all)
  if (!file) return all
  const { task, steps } = layoutOf(rules, facts, file)
  return runnable([...steps, ...file.after, file.own.step(task), ...file.before], file.own)
}

module.exports = { chainOfComponent }
