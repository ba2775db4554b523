'use strict'
// One run of the compiler, and what it gathers: code, diagnostics and, if asked or hooked, the tree.

require('../core/engine')
require('./tree/replay')
const { message } = require('../core/message')
const { given, read } = require('../core/objects')
const { Command, Flag, Severity } = require('../core/protocol')
const { handle, malformed } = require('../core/session')
const { ReportingSession } = require('../core/diagnostics')
const { isServer } = require('./options')
const vueConsole = require('../core/vue/console')

/** @typedef {import('../core/session').Node} Node */

const EMPTY_RENDER = 'with(this){return _c("div")}'
const NOT_FOR_THE_TREE = Flag.DEVELOPMENT | Flag.SOURCE_MAP | Flag.PRETTY

// A caller that read the last AST is likely to read the next, which is then built in the same run.
let wasTreeRead = false

/** @type {typeof import('./hooks/base-options') | undefined} */
let baseOptions

class Compilation extends ReportingSession {
  /**
   * @param {string} template
   * @param {import('./options').Plan} plan
   * @param {(message: string) => void} [print] takes the warnings that Vue prints instead of returning
   */
  constructor(template, plan, print = vueConsole.warn) {
    super(template, plan.flags, Boolean(plan.options.outputSourceRange))
    this.plan = plan
    this.print = print
    this.hooks = plan.hooks
    this.staticKeys = plan.staticKeys
    /** @type {string[]} */
    this.staticRenderFns = []
    this.mappings = ''
    /** Offsets in the AST count from the trimmed template, and those of the core from the given one. */
    this.leadingSpace = 0
    this.isComplete = false
    /** @type {boolean | undefined} */
    this.onServer = undefined
    /** @type {Node | undefined} */
    this.root = undefined
    /** @type {unknown[] | undefined} those of the text that the journal describes next */
    this.tokens = undefined
    /** @type {Node[]} those of the element that is being generated */
    this.directives = this.nodes
    /** @type {Map<Node, number> | undefined} */
    this.ids = undefined
    this.nodesWithIds = 0
    /** @type {Node | undefined} */
    this.merged = undefined
  }

  /** @param {boolean} [withTree] */
  compile(withTree = wasTreeRead) {
    wasTreeRead = false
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
    wasTreeRead = true
    return root
  }

  /**
   * An object that a hook made gets the next id, which the core then gives it too.
   * @param {Node} node
   */
  idOf(node) {
    const ids = this.ids || (this.ids = new Map())
    for (; this.nodesWithIds < this.nodes.length; this.nodesWithIds++)
      ids.set(this.nodes[this.nodesWithIds], this.nodesWithIds)
    const id = ids.get(node)
    return id === undefined ? this.nodes.push(node) - 1 : id
  }

  /**
   * @param {Node} element
   * @returns {Node[]}
   */
  childrenOf(element) {
    const children = this.hooks ? given(element, 'children', element.children) : element.children
    if (!Array.isArray(children)) throw malformed('the children of an element are not an array')
    return children
  }

  /** @type {ReportingSession['report']} */
  report(severity, msg, start, end) {
    if (severity === Severity.CONSOLE) this.print(msg)
    else super.report(severity, msg, start, end)
  }

  /** @param {any} offset of a node, or of whatever a hook gives */
  offsetOf(offset) {
    return offset === undefined || offset === null ? undefined : offset + this.leadingSpace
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
    // Loaded late, as its built-in modules start compilations of their own.
    if (!baseOptions) baseOptions = require('./hooks/base-options')
    return this.merged || (this.merged = baseOptions.mergeOptions(this.plan.options, this.warn.bind(this)))
  }
}

/** @type {Record<string, (job: Compilation) => unknown>} */
const results = {
  ROOT: job => (job.root = job.node()),
  CODE: job => (job.code = job.string()),
  STATIC_CODE: job => job.staticRenderFns.push(job.string()),
  MAPPINGS: job => (job.mappings = job.string()),
  IS_SERVER(job) {
    if (job.onServer === undefined) job.onServer = isServer()
    message.begin().flag(job.onServer)
  }
}

handle(results)

module.exports = { Compilation }
