'use strict'
// Calls the user's callbacks when the core asks.

const { message } = require('../../core/message')
const { FIELD_NAMES, Hook } = require('../../core/protocol')
const { malformed } = require('../../core/session')
const { writeDirective, writeOpenElement, writeReference } = require('../tree/encode')

/**
 * @typedef {import('../compilation').Compilation} Compilation
 * @typedef {import('../../core/objects').Dictionary} Dictionary
 * @typedef {import('../options/hooks').Hooks} Hooks
 */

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
const hookHandlers = {
  TRANSFORM(job) {
    let element = job.node()
    const callbacks = hooksOf(job).of(job.word())
    for (const transform of callbacks)
      element = transform.call(callbacks, element, job.mergedOptions()) || element
    message.begin()
    writeReference(element, job)
  },

  POST_TRANSFORM(job) {
    const element = job.node()
    const parentId = job.word()
    const callbacks = hooksOf(job).of(Hook.POST_TRANSFORM)
    for (const transform of callbacks) transform.call(callbacks, element, job.mergedOptions())
    message.begin()
    if (parentId >= 0) writeOpenElement(job.nodes[parentId], job)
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

module.exports = { hookHandlers }
