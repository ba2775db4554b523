'use strict'
// Finds the user's callbacks in the options, and calls them when the core asks.

const { message } = require('../../core/message')
const { bareCopy, read } = require('../../core/objects')
const { FIELD_NAMES, Hook, Setting } = require('../../core/protocol')
const { handle, malformed } = require('../../core/session')
const { writeDirective, writeReference } = require('../tree/encode')

/**
 * @typedef {import('../compilation').Compilation} Compilation
 * @typedef {import('../../core/objects').Dictionary} Dictionary
 */

const PHASES = Object.entries({
  preTransformNode: Hook.PRE_TRANSFORM,
  transformNode: Hook.TRANSFORM,
  postTransformNode: Hook.POST_TRANSFORM,
  genData: Hook.GEN_DATA,
  transformCode: Hook.TRANSFORM_CODE
})
const PREDICATES = Object.entries({
  isReservedTag: Hook.IS_RESERVED_TAG,
  isUnaryTag: Hook.IS_UNARY_TAG,
  canBeLeftOpenTag: Hook.CAN_BE_LEFT_OPEN_TAG,
  isPreTag: Hook.IS_PRE_TAG,
  mustUseProp: Hook.MUST_USE_PROP,
  getTagNamespace: Hook.GET_TAG_NAMESPACE
})

const HOOK_OPTIONS = new Set(['modules', 'directives', ...PREDICATES.map(([name]) => name)])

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

/** @param {Dictionary} options */
function mayHaveHooks(options) {
  for (const key in options) if (HOOK_OPTIONS.has(key)) return true
  return false
}

/**
 * @param {Dictionary} options a bare copy
 * @param {import('../../core/session').Settings} settings
 */
function findHooks(options, settings) {
  if (!mayHaveHooks(options)) return undefined
  const hooks = new Hooks(options)
  return hooks.describe(settings) ? hooks : undefined
}

/** @param {Compilation} job */
const hooksOf = job => /** @type {Hooks} */ (job.hooks)

/**
 * @param {Compilation} job
 * @param {(element: Dictionary, field: string, code: string) => unknown} change
 */
function changeCode(job, change) {
  const [element, field, code] = [job.node(), FIELD_NAMES[job.word()], job.string()]
  const changed = String(change(element, field, code))
  message.begin().string(changed === code ? undefined : changed)
}

// In the reference a module's `this` is the list of its phase's callbacks, so a method may keep state there.
/** @type {Record<string, (job: Compilation) => void>} */
const questions = {
  TRANSFORM(job) {
    let element = job.node()
    const phase = job.word()
    const callbacks = hooksOf(job).of(phase)
    for (const transform of callbacks) {
      const result = transform.call(callbacks, element, job.mergedOptions())
      if (phase !== Hook.POST_TRANSFORM) element = result || element
    }
    message.begin()
    if (phase !== Hook.POST_TRANSFORM) writeReference(element, job)
  },

  GEN_DATA(job) {
    const callbacks = hooksOf(job).of(Hook.GEN_DATA)
    changeCode(job, element =>
      callbacks.reduce((data, genData) => data + genData.call(callbacks, element), '')
    )
  },

  TRANSFORM_CODE(job) {
    const callbacks = hooksOf(job).of(Hook.TRANSFORM_CODE)
    changeCode(job, (element, _, code) =>
      callbacks.reduce((latest, transform) => transform.call(callbacks, element, latest), code)
    )
  },

  WRAP(job) {
    changeCode(job, (element, field, code) => {
      if (typeof element[field] !== 'function') throw malformed(`${field} is not a function`)
      return element[field](code)
    })
  },

  RUN_DIRECTIVE(job) {
    const [element, index, beginsPass] = [job.node(), job.word(), job.word()]
    if (beginsPass) job.directives = element.directives
    const directive = job.directives[index]
    const apply = hooksOf(job).directives[directive.name]
    const needsRuntime = !apply || apply(element, directive, job.mergedOptions().warn)
    message.begin().flag(needsRuntime)
    writeDirective(directive, job)
  },

  TEST_TAG(job) {
    const [test] = hooksOf(job).of(job.word())
    const answer = test(job.string())
    message.begin().flag(answer)
  },

  MUST_USE_PROP(job) {
    const [test] = hooksOf(job).of(Hook.MUST_USE_PROP)
    const answer = test(job.string(), job.optionalString(), job.string())
    message.begin().flag(answer)
  },

  GET_TAG_NAMESPACE(job) {
    const [find] = hooksOf(job).of(Hook.GET_TAG_NAMESPACE)
    const namespace = String(find(job.string()) || '')
    message.begin().string(namespace)
  }
}

handle(questions)

module.exports = { Hooks, findHooks }
