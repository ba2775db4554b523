'use strict'
// explainMemoize: what `memoize` does with each element of a template, and why it passes over the others.

const { Memo } = require('../core/protocol')
const { compileTemplate } = require('./compile-template')

/** @type {Record<Exclude<keyof Memo, 'UNSEEN'>, string>} */
const TEXTS = {
  BLOCK: 'its content is built only if a value in it has changed',
  COMPONENT: 'it renders with its parent only if what it gets has changed, or has an object in it',
  SMALL: 'it is too small to gain',
  NO_DATA: 'it has no attribute or key, and Vue may reuse its element for another one like that',
  SLOT_CONTENT: 'a component gets it as slot content, and may change it',
  SVG: 'it is a part of an SVG',
  SETS_CONTENT: 'it has v-html, v-text or a bound property',
  VUES_READING: "the template has Vue's own reading, as with `corrections: false`",
  HOLDS_LOOP: 'it holds a loop, whose passes are taken one by one',
  HOLDS_COMPONENT: 'it holds a component, which is taken by itself',
  OUTLET: 'it holds a <slot>',
  OBJECT: 'it has or holds v-bind or v-on with an object or a dynamic name',
  FIELD: 'its content has a field, which each render resets to the bound value',
  SCOPED_SLOT: 'it has or holds a scoped slot, whose code runs when the component renders',
  DIRECTIVE: 'it holds a directive, whose hooks run with each render',
  SELECT: 'it holds a <select> with v-model, which each render resets',
  SHOWN_STYLE: 'it holds an element with both v-show and a style',
  FROZEN: 'it has or holds v-once, v-pre or inline-template',
  FUNCTIONAL: 'a functional template has no last render to compare with',
  HOOKS: 'a module or directive of the compiler writes a part of the code',
  TAKEN_NAME: 'the template has the name _$$ in it, which the helper needs'
}

const NAMES = /** @type {Array<keyof TEXTS>} */ (Object.keys(Memo))

/**
 * @param {import('../../types').TemplateOptions} options of compileTemplate
 * @returns {import('../../types/compiler-sfc').MemoMark[]} none if the template has errors
 */
function explainMemoize(options) {
  /** @type {{ memos?: import('./tree/session').TemplateSession['memos'] }} */
  const { memos = [] } = compileTemplate(options, { memoizes: true, listsMemos: true })
  return memos
    .map(({ start, end, verdict }) => ({
      start,
      end,
      isMemoized: verdict === Memo.BLOCK || verdict === Memo.COMPONENT,
      msg: TEXTS[NAMES[verdict]]
    }))
    .sort((one, other) => one.start - other.start)
}

module.exports = { explainMemoize }
