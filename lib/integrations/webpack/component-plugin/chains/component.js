'use strict'
// The loaders of a component, and which of its blocks can stay in its module.

const { Is, areSame, inOrder, minus, runnable } = require('./steps')

/**
 * @typedef {import('../rules/conditions').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('./inquiry').FileChain} FileChain
 * @typedef {import('./inquiry').Inquiry} Inquiry
 */

// They have every attribute with which a block may stay in its component's module.
const SCRIPT_QUERY = '?vue&type=script&setup=true&lang='
const TEMPLATE_QUERY = '?vue&type=template&id=00000000&scoped=true&functional=true&comments=true'

/**
 * A loader that is only for components knows vue-loader's module, and so gets one like it.
 * @param {Inquiry} rules
 * @param {Facts} facts
 * @param {FileChain} file
 */
function needsStockLayout(rules, facts, { after, own }) {
  if (own.settings.appendExtension) return true
  const unknown = after.filter(step => !Is.accelerator(step) && !Is.unplugin(step))
  return unknown.length > 0 && minus(unknown, rules.ruleSet.stepsFor(facts, 'js')).length > 0
}

/**
 * A block stays in the module if that gives it the very loaders that it would get alone.
 * @param {Inquiry} rules
 * @param {Facts} facts
 * @param {FileChain} file
 */
function layoutOf(rules, facts, file) {
  if (needsStockLayout(rules, facts, file)) return { task: { isTemplateApart: true }, steps: [] }
  const ownQuery = facts.resourceQuery.replace(/^\?/, '&')
  /** @param {string} query */
  const blockWith = query => ({ ...facts, resourceQuery: query + ownQuery, issuer: facts.resource })
  /** @param {string} lang */
  const scriptIn = lang => rules.askedFor(blockWith(SCRIPT_QUERY + lang), file.all, lang)
  const script = scriptIn('js')
  const { onHtml, onCode, isTranspiled } = rules.aroundTemplate(blockWith(TEMPLATE_QUERY), file.all)
  const isTemplateApart = onHtml.length > 0 || minus(onCode, script).length > 0
  if (minus(script, onCode).length)
    return { task: { isTemplateApart, isTranspiled }, steps: isTemplateApart ? [] : onCode }
  const takesOthers = script.length > 0 && !script.some(Is.typeChecker)
  const others = takesOthers ? ['jsx', 'ts', 'tsx'].filter(lang => areSame(scriptIn(lang), script)) : []
  return { task: { stayingLanguages: ['js', ...others], isTemplateApart, isTranspiled }, steps: script }
}

/**
 * @param {Inquiry} rules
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
