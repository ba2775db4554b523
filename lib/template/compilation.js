'use strict'
// One run of the compiler on a whole template, with the user's hooks.

const { lazyProperty, onFirstUse } = require('../core/lazy')
const { read } = require('../core/objects')
const { Command, Flag } = require('../core/protocol')
const { isDefaultReading } = require('../core/reading')
const { growingHandlerTable } = require('../core/session')
const { TemplateSession, loadOtherHandlers, usualHandlers } = require('./tree/session')

/** @typedef {import('../core/session').Node} Node */

const HANDLERS = growingHandlerTable(usualHandlers, () => ({
  ...loadOtherHandlers(),
  ...require('./hooks/calls').hookHandlers
}))
const EMPTY_RENDER = 'with(this){return _c("div")}'
const NOT_FOR_THE_TREE = Flag.DEVELOPMENT | Flag.SOURCE_MAP | Flag.PRETTY

// An AST is built either on demand, by a second run, or up front, by the run that makes the code.
// A caller that read the last AST is likely to read the next, so reading one turns this on for one run.
let buildsNextTreeUpFront = false

const baseOptions = onFirstUse(() => require('./hooks/base-options'))

class Compilation extends TemplateSession {
  /**
   * @param {string} template
   * @param {import('./options').Plan} plan
   * @param {(message: string) => void} [print]
   */
  constructor(template, plan, print) {
    super(template, plan, HANDLERS, print)
    this.isComplete = false
    /** @type {Node | undefined} */
    this.merged = undefined
  }

  /** @param {boolean} [withTree] */
  compile(withTree = buildsNextTreeUpFront) {
    buildsNextTreeUpFront = false
    if (withTree || this.hooks) {
      this.flags |= Flag.TREE
      this.nodes = []
      this.leadingSpace = this.source.length - this.source.trimStart().length
    }
    this.isComplete = this.run(Command.COMPILE, this.plan.settings)
    if (!this.isComplete) this.code = EMPTY_RENDER
    return this
  }

  /** Few callers read the AST, and compiling again costs less than describing it on every call. */
  tree() {
    let { root } = this
    if (this.isComplete && !(this.flags & Flag.TREE)) {
      const again = new Compilation(this.source, { ...this.plan, flags: this.flags & ~NOT_FOR_THE_TREE })
      again.onServer = this.onServer
      if (!again.compile(true).isComplete) throw new RangeError('The AST is larger than the output limit.')
      root = again.root
    }
    buildsNextTreeUpFront = true
    return root
  }

  /**
   * The `warn` that hooks get.
   * @param {any} msg
   * @param {Node} [range]
   * @param {boolean} [isTip]
   */
  warn(msg, range, isTip) {
    const list = isTip ? this.tips : this.errors
    if (!(this.flags & Flag.RANGES)) list.push(msg)
    else
      list.push(
        this.locate(
          typeof msg === 'string' ? { msg } : msg,
          this.offsetOf(range && read(range, 'start')),
          this.offsetOf(range && read(range, 'end'))
        )
      )
  }

  /** @returns {Node} */
  mergedOptions() {
    return this.merged || (this.merged = baseOptions().mergeOptions(this.plan.options, this.warn.bind(this)))
  }
}

/**
 * @param {string} template
 * @param {import('./options').Plan} plan
 * @param {(message: string) => void} [print]
 * @returns {Compilation} the finished job whose result counts
 */
function runCompilation(template, plan, print) {
  const job = new Compilation(template, plan, print).compile()
  if ((!job.corrections && job.errors.length === 0) || !job.isComplete || !isDefaultReading(job.flags))
    return job
  return require('./mends').settle(job, flags =>
    new Compilation(template, { ...plan, flags }, () => {}).compile()
  )
}

const withAst = lazyProperty('ast', (/** @type {Compilation} */ compilation) => compilation.tree())

/**
 * @param {Compilation} compilation
 * @returns {any} an object with `ast`, for the caller to complete
 */
const resultWithAst = compilation => withAst({}, compilation)

module.exports = { Compilation, resultWithAst, runCompilation }
