'use strict'
// A job on a template or on one of its elements, and what it gathers: code, diagnostics and nodes.

const { ReportingSession, diagnosticHandlers } = require('../../core/diagnostics')
const { given } = require('../../core/objects')
const { Severity } = require('../../core/protocol')
const { malformed } = require('../../core/session')

/**
 * @typedef {import('../../core/session').Node} Node
 *
 * @typedef {object} Child as in src/template/check/children.h
 * @property {string} tag
 * @property {number} start
 * @property {number} isOpen
 * @property {number} hasModel
 * @property {string[]} attributes
 * @property {Array<{ target?: string, start: number, tag?: string }>} contents
 */

/** @param {string} msg */
const warn = msg => require('../../core/vue/console').warn(msg)

class TemplateSession extends ReportingSession {
  /**
   * @param {string} template
   * @param {import('../options').Plan} plan
   * @param {import('../../core/session').HandlerTable} handlers
   * @param {(message: string) => void} [print] takes the warnings that Vue prints instead of returning
   */
  constructor(template, plan, handlers, print = warn) {
    super(template, plan.flags, handlers, Boolean(plan.options.outputSourceRange))
    this.plan = plan
    this.print = print
    this.hooks = plan.hooks
    this.staticKeys = plan.staticKeys
    /** @type {string[]} */
    this.staticRenderFns = []
    this.mappings = ''
    this.assetImports = ''
    /** @type {import('./sites').Site[] | undefined} */
    this.sites = undefined
    /** @type {import('./sites').Copy[] | undefined} */
    this.copies = undefined
    /** @type {Array<{ start: number, end: number, verdict: number }> | undefined} */
    this.memos = undefined
    /** @type {Array<{ name: string, start: number, key: string | undefined }> | undefined} `key` follows a name with "$" */
    this.reads = undefined
    /** @type {Array<{ text: string, end: number }> | undefined} */
    this.comments = undefined
    /** @type {Array<string | undefined> | undefined} the code of each <slot>'s name */
    this.outlets = undefined
    /** @type {Child[] | undefined} */
    this.children = undefined
    /** Offsets in the AST count from the trimmed template, and those of the core from the given one. */
    this.leadingSpace = 0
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
  }

  /** @param {Node} node */
  knownIdOf(node) {
    const ids = this.ids || (this.ids = new Map())
    for (; this.nodesWithIds < this.nodes.length; this.nodesWithIds++)
      ids.set(this.nodes[this.nodesWithIds], this.nodesWithIds)
    return ids.get(node)
  }

  /**
   * An object that a hook made gets the next id, which the core then gives it too.
   * @param {Node} node
   */
  idOf(node) {
    const id = this.knownIdOf(node)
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
}

/** @type {Record<string, (job: TemplateSession) => unknown>} */
const resultHandlers = {
  ROOT: job => (job.root = job.node()),
  CODE: job => (job.code = job.string()),
  STATIC_CODE: job => job.staticRenderFns.push(job.string()),
  ASSET_IMPORTS: job => (job.assetImports = job.string()),
  READ: job =>
    (job.reads = job.reads || []).push({ name: job.string(), start: job.word(), key: job.optionalString() }),
  COMMENT: job => (job.comments = job.comments || []).push({ text: job.string(), end: job.word() }),
  OUTLET: job => (job.outlets = job.outlets || []).push(job.optionalString()),
  CHILD(job) {
    const [tag, start, isOpen, hasModel] = [job.string(), job.word(), job.word(), job.word()]
    const attributes = []
    for (let left = job.word(); left > 0; left--) attributes.push(job.string())
    job.children = job.children || []
    job.children.push({ tag, start, isOpen, hasModel, attributes, contents: [] })
  },
  CONTENT(job) {
    const { contents } = /** @type {Child[]} */ (job.children).slice(-1)[0]
    contents.push({ target: job.optionalString(), start: job.word(), tag: job.optionalString() })
  },
  MEMO: job => (job.memos = job.memos || []).push({ ...job.range(), verdict: job.word() }),
  MAPPINGS: job => (job.mappings = job.string())
}

/** Most jobs need no others. */
const usualHandlers = { ...diagnosticHandlers, ...resultHandlers }

/** The rest of what a job on a template may need, with or without hooks. */
const loadOtherHandlers = () => ({
  ...require('./environment').environmentHandlers,
  ...require('./replay').editHandlers,
  ...require('./encode').readHandlers,
  ...require('./sites').siteHandlers
})

module.exports = { TemplateSession, loadOtherHandlers, usualHandlers }
