'use strict'
// Our loaders as steps of a chain, for one rule for components.

const { COMPONENT_LOADER } = require('./rules/vue-rule')
const { digestOf, isPlainData } = require('./settings')

const BLOCK_LOADER = require.resolve('./loaders/block')

/**
 * @typedef {import('./rules/rule-set').Step} Step
 *
 * @typedef {object} Task
 * @property {'compile' | 'select' | 'finish' | 'drop'} [stage] for a block: the whole way, the part before the
 *   project's loaders, the part after them, or an empty module
 * @property {string[]} [stayingLanguages] for a component: those in which its script stays in its module
 * @property {boolean} [isTemplateApart]
 * @property {boolean} [isTranspiled] whether a loader for JavaScript follows
 * @property {boolean} [isGlobalCss] whether the bundler takes the style as it is, and exports no class names
 *
 * @typedef {import('./settings').Settings & Task} LoaderOptions
 */

class OwnSteps {
  /**
   * @param {import('./rules/uses').Use} replaced
   * @param {import('./settings').Settings} settings
   */
  constructor(replaced, settings) {
    this.replaced = replaced
    this.settings = settings
    this.digest = digestOf(settings)
    this.runInThreads = isPlainData(settings)
    /** @private @type {Map<string, Step>} */
    this.made = new Map()
  }

  /** @param {import('./rules/uses').Use} use */
  replaces({ loader, options }) {
    return loader === this.replaced.loader && (options || undefined) === (this.replaced.options || undefined)
  }

  /**
   * @param {Task} task
   * @returns {Step}
   */
  step(task) {
    const words = Object.entries(task).flatMap(([name, value]) => (value === true ? name : value || []))
    const ident = ['vue', this.digest, ...words].join('-')
    const loader = task.stage ? BLOCK_LOADER : COMPONENT_LOADER
    const step = this.made.get(ident) || {
      key: ident,
      use: { loader, options: { ...this.settings, ...task }, ident }
    }
    this.made.set(ident, step)
    return step
  }

  /** The loaders of a style write these into requests of their own. */
  get stepsOfStyles() {
    return /** @type {const} */ (['compile', 'select', 'finish']).map(stage => this.step({ stage }))
  }
}

module.exports = { OwnSteps }
