'use strict'
// Finds the user's callbacks in the options.

const { bareCopy, read } = require('../../core/objects')
const { Hook, Setting } = require('../../core/protocol')

/** @typedef {import('../../core/objects').Dictionary} Dictionary */

const PHASES = Object.entries({
  preTransformNode: Hook.PRE_TRANSFORM,
  transformNode: Hook.TRANSFORM,
  postTransformNode: Hook.POST_TRANSFORM,
  genData: Hook.GEN_DATA,
  transformCode: Hook.TRANSFORM_CODE
})
// index.js lists these names too, so that it can tell when to load this file.
const PREDICATES = Object.entries({
  isReservedTag: Hook.IS_RESERVED_TAG,
  isUnaryTag: Hook.IS_UNARY_TAG,
  canBeLeftOpenTag: Hook.CAN_BE_LEFT_OPEN_TAG,
  isPreTag: Hook.IS_PRE_TAG,
  mustUseProp: Hook.MUST_USE_PROP,
  getTagNamespace: Hook.GET_TAG_NAMESPACE
})

const never = () => false

class Hooks {
  /** @param {Dictionary} options a bare copy */
  constructor(options) {
    /** @type {Map<number, Function[]>} by Hook */
    this.callbacks = new Map()
    this.directives = bareCopy(options.directives)
    this.modules = options.modules ? /** @type {Dictionary[]} */ ([]).concat(options.modules) : []
    for (const [name, hook] of PHASES) {
      const callbacks = this.modules.map(module => read(module, name)).filter(Boolean)
      if (callbacks.length) this.callbacks.set(hook, callbacks)
    }
    for (const [name, hook] of PREDICATES) {
      if (name in options) this.callbacks.set(hook, [options[name] || never])
    }
  }

  /** @param {number} hook */
  of(hook) {
    return /** @type {Function[]} */ (this.callbacks.get(hook))
  }

  /**
   * @param {import('../../core/session').Settings} settings
   * @returns {boolean} whether there is any callback
   */
  describe(settings) {
    let mask = 0
    for (const hook of this.callbacks.keys()) mask |= hook
    for (const name in this.directives) {
      settings.push(Setting.DIRECTIVE, name)
      mask |= Hook.DIRECTIVE
    }
    if (mask) settings.push(Setting.HOOKS, mask, 0)
    return mask !== 0
  }
}

/**
 * @param {Dictionary} options a bare copy
 * @param {import('../../core/session').Settings} settings
 */
function findHooks(options, settings) {
  const hooks = new Hooks(options)
  return hooks.describe(settings) ? hooks : undefined
}

module.exports = { Hooks, findHooks }
