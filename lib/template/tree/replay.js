'use strict'
// Builds the AST by repeating the core's edits, in place, so that objects that a hook holds stay current.
// Fields are added with `write`: nodes have too many shapes for V8's cache of stores by a fixed name.

const { read, write } = require('../../core/objects')
const { Field, FIELD_NAMES, Flag, Switch } = require('../../core/protocol')

/**
 * @typedef {import('../../core/session').Node} Node
 * @typedef {import('./session').TemplateSession} TemplateSession
 */

/** @param {string | undefined} text */
const orNull = text => (text === undefined ? null : text)

const SWITCH_VALUES = [undefined, undefined, false, true]

/**
 * @param {TemplateSession} job
 * @param {Node} item
 */
function withRange(job, item) {
  const start = job.word()
  const end = job.word()
  if (start >= 0) {
    item.start = start - job.leadingSpace
    item.end = end - job.leadingSpace
  }
  return item
}

/** @param {TemplateSession} job */
function readModifiers(job) {
  let count = job.word()
  if (count < 0) return undefined
  const modifiers = {}
  while (count-- > 0) write(modifiers, job.string(), true)
  return modifiers
}

/**
 * Makes plain objects. Unlike a literal, a constructor leaves room in them for the fields that come later.
 * @this {Node}
 * @param {string} tag
 * @param {Node[]} attrsList
 * @param {Node | undefined} parent
 */
function Element(tag, attrsList, parent) {
  const attrsMap = {}
  for (const attr of attrsList) write(attrsMap, attr.name, attr.value)
  this.type = 1
  this.tag = tag
  this.attrsList = attrsList
  this.attrsMap = attrsMap
  this.rawAttrsMap = {}
  this.parent = parent
  this.children = []
}
Element.prototype = Object.prototype

/** @type {(tag: string, attrsList: Node[], parent: Node | undefined) => Node} */
const newElement = (tag, attrsList, parent) => new /** @type {any} */ (Element)(tag, attrsList, parent)

// V8 keeps as much of that room as the first instances use.
Object.assign(
  newElement('', [], undefined),
  Object.fromEntries(FIELD_NAMES.slice(-8).map(name => [name, true]))
)

/**
 * @param {Node} node
 * @param {string} field
 * @param {Node} item
 */
function append(node, field, item) {
  const list = read(node, field)
  if (list) list.push(item)
  else write(node, field, [item])
}

/**
 * @param {Node} node
 * @param {string} field
 */
const dictionaryOf = (node, field) => read(node, field) || (node[field] = {})

/** @type {Record<string, (job: TemplateSession) => unknown>} */
const nodes = {
  ELEMENT(job) {
    const parentId = job.word()
    const tag = job.string()
    const start = job.word()
    const end = job.word()
    const hasRanges = (job.flags & Flag.RANGES) !== 0
    const attrs = new Array(job.word())
    for (let index = 0; index < attrs.length; index++) {
      const name = job.string()
      const value = job.string()
      attrs[index] = hasRanges
        ? { name, value, start: job.word() - job.leadingSpace, end: job.word() - job.leadingSpace }
        : { name, value }
    }
    const element = newElement(tag, attrs, parentId < 0 ? undefined : job.nodes[parentId])
    if (start >= 0) {
      element.start = start - job.leadingSpace
      element.end = end - job.leadingSpace
      for (const attr of attrs) write(element.rawAttrsMap, attr.name, attr)
    }
    job.nodes.push(element)
  },

  CLONE(job) {
    const element = job.node()
    job.nodes.push(newElement(element.tag, element.attrsList.slice(), read(element, 'parent')))
  },

  TOKEN(job) {
    const token = job.word() ? { '@binding': job.string() } : job.string()
    if (job.tokens) job.tokens.push(token)
    else job.tokens = [token]
  },

  TEXT(job) {
    const parent = job.node()
    const text = job.string()
    const expression = job.optionalString()
    const isComment = job.word()
    let node
    if (expression !== undefined) node = { type: 2, expression, tokens: job.tokens, text }
    else node = isComment ? { type: 3, text, isComment: true } : { type: 3, text }
    job.tokens = undefined
    job.nodes.push(withRange(job, node))
    job.childrenOf(parent).push(node)
  },

  SET_STRING: job => write(job.node(), FIELD_NAMES[job.word()], job.optionalString()),
  SET_FLAG: job => write(job.node(), FIELD_NAMES[job.word()], job.word() === 1),
  SET_END: job => write(job.node(), 'end', job.word() - job.leadingSpace),
  SET_OPTIMIZABILITY: job => write(job.node(), 'ssrOptimizability', job.word()),

  SET_PARENT(job) {
    job.node().parent = job.node()
  },

  INHERIT_PRE(job) {
    const element = job.node()
    // Only a hook gives `pre` a value other than true.
    const hasPre = job.word() === 1
    if (!job.hooks) write(element, 'pre', hasPre || undefined)
    else write(element, 'pre', read(element, 'pre') || read(read(element, 'parent'), 'pre'))
  },

  SET_CHILDREN(job) {
    const element = job.node()
    const children = []
    for (let count = job.word(); count > 0; count--) children.push(job.node())
    element.children = children
  },

  APPEND_CHILD(job) {
    const parent = job.node()
    const child = job.node()
    job.childrenOf(parent).push(child)
    write(child, 'parent', parent)
  },

  POP_CHILD(job) {
    job.node().children.pop()
  },

  ADD_CONDITION(job) {
    append(job.node(), 'ifConditions', { exp: job.optionalString(), block: job.node() })
  },

  SET_SLOT(job) {
    write(dictionaryOf(job.node(), 'scopedSlots'), job.string(), job.node())
  }
}

/** @type {Record<string, (job: TemplateSession) => void>} */
const attributes = {
  REMOVE_ATTR(job) {
    const list = job.node().attrsList
    const name = job.string()
    const index = list.findIndex((/** @type {Node} */ attr) => attr.name === name)
    if (index < 0) return
    // Unlike splice, this makes no array of what it removes.
    for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at]
    list.pop()
  },

  FORGET_ATTR(job) {
    delete job.node().attrsMap[job.string()]
  },

  ADD_RAW_ATTR(job) {
    const element = job.node()
    const attr = { name: job.string(), value: job.string() }
    element.attrsMap[attr.name] = attr.value
    element.attrsList.push(attr)
  }
}

/** @type {Record<string, (job: TemplateSession) => void>} */
const data = {
  CLEAR_ATTRS(job) {
    job.node().attrs = []
  },

  ADD_PROP(job) {
    const element = job.node()
    const field = FIELD_NAMES[job.word()]
    const name = job.string()
    const value = job.string()
    const dynamic = job.word()
    const isRaw = dynamic === Switch.MISSING
    append(
      element,
      field,
      withRange(job, isRaw ? { name, value } : { name, value, dynamic: SWITCH_VALUES[dynamic] })
    )
    if (!isRaw) write(element, 'plain', false)
  },

  SET_ATTR_VALUE(job) {
    job.node().attrs[job.word()].value = job.string()
  },

  DROP_VALUE_PROPS(job) {
    const element = job.node()
    element.props = element.props.filter((/** @type {Node} */ prop) => prop.name !== 'value')
  },

  ADD_DIRECTIVE(job) {
    const element = job.node()
    const directive = {
      name: job.string(),
      rawName: job.string(),
      value: job.string(),
      arg: orNull(job.optionalString()),
      isDynamicArg: job.word() === 1,
      modifiers: readModifiers(job)
    }
    append(element, 'directives', withRange(job, directive))
    write(element, 'plain', false)
  },

  ADD_HANDLER(job) {
    const element = job.node()
    const events = dictionaryOf(element, FIELD_NAMES[job.word()])
    const name = job.string()
    const runsFirst = job.word()
    const handler = withRange(job, { value: job.string(), dynamic: SWITCH_VALUES[job.word()] })
    const modifiers = readModifiers(job)
    if (modifiers) handler.modifiers = modifiers
    const earlier = read(events, name)
    if (!earlier) write(events, name, handler)
    else if (!Array.isArray(earlier)) write(events, name, runsFirst ? [handler, earlier] : [earlier, handler])
    else if (runsFirst) earlier.unshift(handler)
    else earlier.push(handler)
    write(element, 'plain', false)
  },

  SET_MODEL(job) {
    write(job.node(), 'model', { value: job.string(), expression: job.string(), callback: job.string() })
  },

  SET_WRAPPER(job) {
    const element = job.node()
    const field = job.word()
    const rest = job.string()
    element[FIELD_NAMES[field]] = (/** @type {string} */ code) =>
      field === Field.wrapData ? `_b(${code},'${element.tag}',${rest})` : `_g(${code},${rest})`
  }
}

const editHandlers = { ...nodes, ...attributes, ...data }

module.exports = { editHandlers }
