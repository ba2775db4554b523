'use strict'
// Tells the core what a node holds after hooks have had it. src/template/tree/read_back.c is the reading half.

const { message } = require('../../core/message')
const { given, isGiven, read } = require('../../core/objects')
const { Field, FIELD_NAMES, FIELDS_BY_TYPE, Wire } = require('../../core/protocol')
const { malformed } = require('../../core/session')

/**
 * @typedef {import('../../core/session').Node} Node
 * @typedef {import('./session').TemplateSession} TemplateSession
 */

// V8 answers this at no cost for the key of a for-in.
const { hasOwnProperty } = Object.prototype

const FIRST_STRING = Field[FIELDS_BY_TYPE.string[0]]
const FIRST_FLAG = Field[FIELDS_BY_TYPE.flag[0]]
/** @type {Map<string, number>} */
const FIELD_OF_NAME = new Map(FIELD_NAMES.map((name, field) => [name, field]))

/**
 * Code as Vue would splice it in. A falsy value stays falsy.
 * @param {unknown} value
 */
function asCode(value) {
  if (typeof value === 'string' || value === undefined) return value
  return value ? String(value) : ''
}

/**
 * @param {any} value
 * @param {string} what
 * @returns {Node}
 */
function asObject(value, what) {
  if (typeof value !== 'object' || value === null) throw malformed(`${what} is not an object`)
  return value
}

/**
 * @param {any} list
 * @param {string} what
 * @param {(item: Node, job: TemplateSession) => unknown} writeItem
 * @param {TemplateSession} job
 */
function writeList(list, what, writeItem, job) {
  if (!Array.isArray(list)) throw malformed(`${what} is not an array`)
  const count = list.length
  message.number(count)
  for (let index = 0; index < count; index++) {
    const item = list[index]
    if (typeof item !== 'object' || item === null) throw malformed(`an item of ${what} is not an object`)
    writeItem(item, job)
  }
}

/**
 * @param {any} dictionary
 * @param {string} what
 * @param {(value: any, job: TemplateSession) => unknown} writeValue
 * @param {TemplateSession} job
 */
function writeDictionary(dictionary, what, writeValue, job) {
  const keys = Object.keys(asObject(dictionary, what))
  message.number(keys.length)
  for (const key of keys) {
    message.string(key)
    writeValue(dictionary[key], job)
  }
}

/**
 * @param {number | null | undefined} offset
 * @param {TemplateSession} job
 */
const writeOffset = (offset, job) => message.number(offset == null ? -1 : job.offsetOf(offset))

/**
 * @param {Node | undefined} item
 * @param {TemplateSession} job
 */
function writeRange(item, job) {
  writeOffset(item && given(item, 'start', item.start), job)
  writeOffset(item && given(item, 'end', item.end), job)
}

/** @param {unknown} value */
const writeModifier = value => message.string(value === true ? undefined : JSON.stringify(value) || 'null')

/**
 * Those of a directive become JSON, which has no undefined.
 * @param {any} modifiers
 */
function definedModifiers(modifiers) {
  if (!modifiers || !Object.values(modifiers).includes(undefined)) return modifiers
  return Object.fromEntries(Object.entries(modifiers).filter(([, value]) => value !== undefined))
}

/**
 * @param {unknown} modifiers
 * @param {TemplateSession} job
 */
function writeModifiers(modifiers, job) {
  message.flag(modifiers)
  if (modifiers) writeDictionary(modifiers, 'modifiers', writeModifier, job)
}

/**
 * @param {unknown} text
 * @param {string} field
 */
function writeText(text, field) {
  if (typeof text !== 'string') throw malformed(`the ${field} of an attribute or handler is not a string`)
  message.string(text)
}

/**
 * @param {Node} attr
 * @param {TemplateSession} job
 */
function writeListedAttr(attr, job) {
  const value = given(attr, 'value', attr.value)
  const isString = typeof value === 'string'
  writeText(given(attr, 'name', attr.name), 'name')
  message.string(isString ? value : JSON.stringify(value)).flag(!isString)
  writeRange(attr, job)
}

/** @param {Node} prop */
function writeProp(prop) {
  message.string(String(given(prop, 'name', prop.name)))
  writeText(given(prop, 'value', prop.value), 'value')
  message.flag(given(prop, 'dynamic', prop.dynamic))
}

/**
 * @param {Node} directive
 * @param {TemplateSession} job
 */
function writeDirective(directive, job) {
  message
    .string(String(given(directive, 'name', directive.name)))
    .string(String(given(directive, 'rawName', directive.rawName)))
  message
    .string(asCode(given(directive, 'value', directive.value)))
    .string(asCode(given(directive, 'arg', directive.arg)))
  message.flag(given(directive, 'isDynamicArg', directive.isDynamicArg))
  writeModifiers(definedModifiers(given(directive, 'modifiers', directive.modifiers)), job)
  writeRange(directive, job)
}

/**
 * @param {any} listeners one handler or an array of them; a missing one does nothing
 * @param {TemplateSession} job
 */
function writeListeners(listeners, job) {
  const handlers = Array.isArray(listeners) ? Array.from(listeners) : [listeners]
  message.flag(Array.isArray(listeners)).number(handlers.length)
  for (const handler of handlers) {
    if (handler) writeText(given(handler, 'value', handler.value), 'value')
    else message.string(undefined)
    message.flag(handler && given(handler, 'dynamic', handler.dynamic))
    writeModifiers(handler && given(handler, 'modifiers', handler.modifiers), job)
  }
}

/**
 * @param {unknown} node
 * @param {TemplateSession} job
 */
const writeReference = (node, job) => message.number(job.idOf(asObject(node, 'a node')))

/**
 * @param {Node} child
 * @param {TemplateSession} job
 */
const writeChild = (child, job) => writeReference(child, job).flag('slotScope' in child)

/**
 * @param {Node} condition
 * @param {TemplateSession} job
 */
function writeCondition(condition, job) {
  message.string(asCode(given(condition, 'exp', condition.exp)))
  writeReference(given(condition, 'block', condition.block), job)
}

/** @param {unknown} value */
const writeMappedValue = value => message.string(value === null ? undefined : asCode(value))

/**
 * @param {number} field one that holds a truthy value, a number or a text
 * @param {any} value
 * @param {TemplateSession} job
 */
function writeStructure(field, value, job) {
  const name = FIELD_NAMES[field]
  switch (name) {
    case 'tag':
    case 'text':
      return message.string(String(value))
    case 'attrsList':
      return writeList(value, name, writeListedAttr, job)
    case 'attrsMap':
      return writeDictionary(value, name, writeMappedValue, job)
    case 'parent':
      return writeReference(value, job)
    case 'children':
      return writeList(value, name, writeChild, job)
    case 'start':
    case 'end':
      return writeOffset(value, job)
    case 'attrs':
    case 'dynamicAttrs':
    case 'props':
      return writeList(value, name, writeProp, job)
    case 'events':
    case 'nativeEvents':
      return writeDictionary(value, name, writeListeners, job)
    case 'directives':
      return writeList(value, name, writeDirective, job)
    case 'model':
      return ['value', 'callback', 'expression'].forEach(part => message.string(String(read(value, part))))
    case 'ifConditions':
      return writeList(value, name, writeCondition, job)
    case 'scopedSlots':
      return writeDictionary(value, name, writeReference, job)
    case 'ssrOptimizability':
      return message.unit(value)
  }
}

/**
 * @param {number} field
 * @param {any} value
 * @param {TemplateSession} job
 */
function writeField(field, value, job) {
  message.unit(field)
  if (field >= FIRST_FLAG) return message.flag(value)
  if (field >= FIRST_STRING) return message.string(asCode(value))
  const isNumeric = field === Field.start || field === Field.end || field === Field.ssrOptimizability
  const hasValue = isNumeric
    ? typeof value === 'number'
    : value || (field === Field.text && value !== undefined)
  message.flag(hasValue)
  return hasValue && writeStructure(field, value, job)
}

/**
 * @param {Node} node
 * @param {TemplateSession} job
 */
function writeType(node, job) {
  const type = given(node, 'type', node.type)
  if (type !== 1 && type !== 2 && type !== 3) throw malformed('the type of a node is not 1, 2 or 3')
  if (type === 1 && typeof given(node, 'tag', node.tag) !== 'string')
    throw malformed('the tag of an element is not a string')
  if (type === 1) job.childrenOf(node)
  message.unit(type)
  return type
}

/**
 * The parser asks for a field or two at a time, which is quicker than going through all keys.
 * @param {Node} node
 * @param {number} fields half of a set
 * @param {number} first the field of its lowest bit
 * @param {TemplateSession} job
 */
function writeFewFields(node, fields, first, job) {
  for (; fields !== 0; fields &= fields - 1) {
    const field = first + 31 - Math.clz32(fields & -fields)
    const name = FIELD_NAMES[field]
    if (name in node && isGiven(node, name)) writeField(field, node[name], job)
  }
}

/**
 * @param {Node} node
 * @param {number} low the set of wanted fields, in two halves
 * @param {number} high
 * @param {TemplateSession} job
 * @returns {number} its type
 */
function writeNode(node, low, high, job) {
  const type = writeType(node, job)
  // The two share their place in the core.
  low &= ~(1 << (type === 1 ? Field.text : Field.tag))
  if (low & (1 << Field.foreign)) {
    for (const key in node) {
      const known = FIELD_OF_NAME.get(key)
      const field = known === undefined ? Field.foreign : known
      if (!((field < 32 ? low >> field : high >> (field - 32)) & 1)) continue
      if (!hasOwnProperty.call(node, key) && (field === Field.foreign || !isGiven(node, key))) continue
      if (field !== Field.foreign || !job.staticKeys.includes(key)) writeField(field, node[key], job)
    }
  } else {
    writeFewFields(node, low, 0, job)
    writeFewFields(node, high, 32, job)
  }
  message.unit(Wire.END_OF_FIELDS)
  return type
}

/**
 * @param {Node} parent
 * @param {TemplateSession} job
 */
function writeLastChild(parent, job) {
  const children = job.childrenOf(parent)
  if (children.length === 0) return void message.number(-1)
  const last = children[children.length - 1]
  writeReference(last, job)
  writeNode(last, 1 << Field.text, 0, job)
}

/**
 * What the parser asks next of an open element, whatever follows in it.
 * @param {Node} element
 * @param {TemplateSession} job
 */
function writeOpenElement(element, job) {
  writeLastChild(element, job)
  writeNode(element, 1 << Field.ns, 0, job)
}

/**
 * Each node that the optimizer will visit, once. Those that hooks made wait for the core, which knows the limits.
 * @param {Node} root
 * @param {number} low the set of wanted fields, in two halves
 * @param {number} high
 * @param {TemplateSession} job
 */
function writeTree(root, low, high, job) {
  const isPending = job.nodes.map(() => true)
  for (const waiting = [root]; waiting.length; ) {
    const node = /** @type {Node} */ (waiting.pop())
    const id = job.knownIdOf(node)
    if (id === undefined || !isPending[id]) continue
    isPending[id] = false
    message.number(id)
    if (writeNode(node, low, high, job) !== 1) continue
    for (const child of node.children) waiting.push(child)
    const conditions = given(node, 'ifConditions', node.ifConditions)
    for (let index = 1; conditions && index < conditions.length; index++)
      waiting.push(conditions[index].block)
  }
  message.number(-1)
}

/** @type {Record<string, (job: TemplateSession) => void>} */
const readHandlers = {
  READ_NODE(job) {
    message.begin()
    writeNode(job.node(), job.word(), job.word(), job)
  },

  READ_TREE(job) {
    message.begin()
    writeTree(job.node(), job.word(), job.word(), job)
  },

  READ_LAST_CHILD(job) {
    message.begin()
    writeLastChild(job.node(), job)
  },

  READ_DIRECTIVE(job) {
    message.begin()
    writeDirective(asObject(job.directives[job.word()], 'a directive'), job)
  },

  READ_RAW_RANGE(job) {
    const attr = read(read(job.node(), 'rawAttrsMap') || {}, job.string())
    message.begin()
    writeRange(attr, job)
  }
}

module.exports = { readHandlers, writeDirective, writeOpenElement, writeReference }
