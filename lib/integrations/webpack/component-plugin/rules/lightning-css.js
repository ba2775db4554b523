'use strict'
// Lightning CSS sees a style before it is scoped, and by default drops each rule with `>>>` or `/deep/`.

const { USE_KEYS, hasComputedUses, usesOf, withChildren, without } = require('./uses')

/** @param {import('./uses').Use} use */
const isLightningCss = ({ loader, options }) =>
  loader === 'builtin:lightningcss-loader' && typeof options !== 'string'

/**
 * @param {import('./uses').Rule} rule
 * @returns {import('./uses').Rule}
 */
function keepingDeepSelectors(rule) {
  const copy = rule.rules || rule.oneOf ? withChildren(rule, keepingDeepSelectors) : rule
  if (hasComputedUses(rule) || !usesOf(rule).some(isLightningCss)) return copy
  const use = usesOf(rule).map(one => {
    const options = Object(one.options)
    const nonStandard = { ...options.nonStandard, deepSelectorCombinator: true }
    return isLightningCss(one) ? { ...one, options: { ...options, nonStandard } } : one
  })
  return { ...without(copy, USE_KEYS), use }
}

module.exports = { keepingDeepSelectors }
