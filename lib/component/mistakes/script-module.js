'use strict'
// One script, with what it declares and exports, and what its code does to instances, to Vue and with slots.

const { Survey } = require('../../core/protocol')
const { calleeOf, pathOf } = require('./survey')

/**
 * @typedef {import('./survey').Node} Node
 *
 * @typedef {object} Scope
 * @property {ScriptModule} module
 * @property {Map<string, Node | undefined>} locals undefined for one whose value is not known
 * @property {Scope} [outer]
 *
 * @typedef {object} Additions the keys that code adds to an object
 * @property {Set<string>} keys
 * @property {Node[]} sources objects whose keys are copied
 * @property {boolean} isOpen whether it adds some that are not known
 */

/** @returns {Additions} */
const noAdditions = () => ({ keys: new Set(), sources: [], isOpen: false })

/** @param {string | undefined} name */
const isVue = name => /^_*(vue|app|localVue)[\d_$]*$/i.test(String(name))

/** @param {string | undefined} key */
const isSlots = key => key === '$slots' || key === '$scopedSlots' || key === 'slots'

/**
 * @param {Node[]} nodes
 * @returns {Scope['locals']} a name that two blocks declare has no one value
 */
function localsAmong(nodes) {
  /** @type {Scope['locals']} */
  const locals = new Map()
  for (const node of nodes) {
    if (node.kind !== Survey.LOCAL && node.kind !== Survey.IMPORT) continue
    const value = node.kind === Survey.IMPORT ? node : node.children[0]
    locals.set(String(node.name), locals.has(String(node.name)) ? undefined : value)
  }
  return locals
}

/**
 * @param {Additions} additions
 * @param {string | undefined} key
 */
function addKey(additions, key) {
  if (key === undefined) additions.isOpen = true
  else additions.keys.add(key)
}

class ScriptModule {
  /**
   * @param {string} filename
   * @param {Node[]} nodes
   */
  constructor(filename, nodes) {
    this.filename = filename
    /** @type {Scope} */
    this.scope = { module: this, locals: localsAmong(nodes) }
    /** @type {Map<string, Node | undefined>} */
    this.exports = new Map()
    /** @type {string[]} the modules of `export *` */
    this.stars = []
    /** To the instances of any of its components. */
    this.toInstances = noAdditions()
    this.toPrototype = noAdditions()
    /** @type {Map<string, Additions>} by the name of the variable that holds the object */
    this.toObjects = new Map()
    /** @type {Node[]} */
    this.globalMixins = []
    /** @type {Map<string, Node | undefined>} the argument of each macro, and of the functions like them */
    this.macros = new Map()
    /** The slots that it takes by name from its own instances, and from others. */
    this.ownSlots = noAdditions()
    this.foreignSlots = noAdditions()
    /** @private The variables that may hold `this`. */
    this.selves = new Set(['this', 'vm'])
    for (const { kind, children } of nodes)
      if (kind === Survey.ASSIGNMENT && children[1] && children[1].name === 'this')
        this.selves.add(String(children[0].name))
    for (const node of nodes) this.take(node)
  }

  /**
   * @private
   * @param {Node} node
   */
  take(node) {
    const { kind, name, children } = node
    if (kind === Survey.EXPORT) this.exports.set(String(name), children[0])
    else if (kind === Survey.EXPORT_ALL) this.stars.push(String(name))
    else if (kind === Survey.ASSIGNMENT && children[0].kind !== Survey.LOCAL)
      this.takeAssignment(children[0], children[1])
    else if (kind === Survey.CALL) this.takeCall(node)
    else if (kind === Survey.MEMBER) this.takeSlotUse(pathOf(node))
    else if (kind === Survey.NAME) this.ownSlots.isOpen = true
  }

  /**
   * @private
   * @param {string} name
   */
  additionsFor(name) {
    if (!this.toObjects.has(name)) this.toObjects.set(name, noAdditions())
    return /** @type {Additions} */ (this.toObjects.get(name))
  }

  /**
   * @private
   * @param {Array<string | undefined>} path of an object that is written to
   * @returns {Additions | undefined}
   */
  additionsTo([head, first, ...rest]) {
    if (head === undefined) return undefined
    if (isVue(head) && first === 'prototype') return rest.length ? undefined : this.toPrototype
    if (this.selves.has(head)) {
      const isOption = first === '$options' && ['computed', 'methods', 'props'].includes(String(rest[0]))
      return (first === undefined && !rest.length) || isOption ? this.toInstances : undefined
    }
    if (first === undefined) return this.additionsFor(head)
    // As in `options.methods.added = …`
    this.additionsFor(head).keys.add(first)
    return undefined
  }

  /**
   * @private
   * @param {Node} target
   * @param {Node | undefined} value
   */
  takeAssignment(target, value) {
    const path = pathOf(target)
    const [head, ...keys] = path[0] === 'module' && path[1] === 'exports' ? path.slice(1) : path
    if (head === 'exports' && keys.length < 2)
      return void this.exports.set(keys.length ? String(keys[0]) : 'default', value)
    if (keys.length === 0) return head && addKey(this.additionsFor(head), undefined)
    if (path.slice(1, -1).includes(undefined)) return undefined
    const additions = this.additionsTo(path.slice(0, -1))
    if (additions) addKey(additions, path[path.length - 1])
    else if (keys[0] === '$options' && ['computed', 'methods', 'data'].includes(String(keys[1])))
      this.toInstances.isOpen = true
    return undefined
  }

  /**
   * @private
   * @param {Node} call
   */
  takeCall(call) {
    const [callee, subject, ...rest] = call.children
    const [name, [owner, ...keys]] = [calleeOf(call), pathOf(callee)]
    if (name === 'mixin') return isVue(owner) && subject && this.globalMixins.push(subject)
    if (name === 'push' || name === 'unshift')
      return (
        owner &&
        !this.selves.has(owner) &&
        addKey(this.additionsFor(owner), keys.length > 1 ? keys[0] : undefined)
      )
    if (!keys.length && !/^(assign|set|defineReactive)$/.test(name)) return this.macros.set(name, subject)
    const path = pathOf(subject)
    const additions = !path.includes(undefined) && this.additionsTo(path)
    if (!additions) return undefined
    if (name === 'assign' || name === 'defineProperties') return additions.sources.push(...rest)
    return addKey(additions, rest[0] && rest[0].kind === Survey.STRING ? rest[0].name : undefined)
  }

  /**
   * @private
   * @param {Array<string | undefined>} path that ends in the slots, or in a key of them
   */
  takeSlotUse(path) {
    const hasKey = !isSlots(path[path.length - 1])
    const owner = path.slice(0, hasKey ? -2 : -1)
    const key = hasKey ? path[path.length - 1] : undefined
    const isOwn = owner.length === 1 && this.selves.has(String(owner[0]))
    // `slots` is that of the context of setup(), or just a name.
    if (path[path.length - 1] === 'slots') this.ownSlots.isOpen = this.ownSlots.isOpen || !isOwn
    else addKey(isOwn ? this.ownSlots : this.foreignSlots, key === 'hasOwnProperty' ? undefined : key)
  }
}

module.exports = { ScriptModule, localsAmong }
