'use strict'
// Follows a value through variables, imports and calls, as far as that takes no running of code.

const { Survey } = require('../../core/protocol')
const { localsAmong } = require('./script-module')
const { calleeOf } = require('./survey')

/**
 * @typedef {import('./survey').Node} Node
 * @typedef {import('./script-module').Scope} Scope
 * @typedef {import('./script-module').Additions} Additions
 *
 * @typedef {object} Value
 * @property {Node} node
 * @property {Scope} scope
 * @property {Additions[]} [changes] what code does to the variables that it was reached through
 * @property {import('./source').Source} [source] the .vue file whose default export it is
 */

/** Says why something cannot be known. It is thrown, but needs no stack. */
class Doubt {
  /** @param {string} reason */
  constructor(reason) {
    this.reason = reason
  }
}

/**
 * @template T
 * @param {() => T} work
 */
function unlessInDoubt(work) {
  try {
    return work()
  } catch (error) {
    if (error instanceof Doubt) return undefined
    throw error
  }
}

// For one question, so that cycles and code that doubles at each level both end.
const MOST_STEPS = 2000
const DEEPEST = 100

/** @type {Node} */
const VUE = { kind: Survey.NAME, name: 'Vue', children: [] }
/** @type {Node} */
const NO_OPTIONS = { kind: Survey.OBJECT, name: undefined, children: [] }

/** They give their first argument, or an object with its keys. */
const IDENTITIES = /^(define(Nuxt|Async)?Component|freeze|markRaw|reactive|readonly|shallowReactive|toRefs)$/
/** The rules of components know these. */
const COMBINERS = /^(assign|component|defineStore|extend|[Mm]ixins|map[A-Z]\w*)$/

class Evaluation {
  /** @param {import('./project').Project} project */
  constructor(project) {
    this.project = project
    this.steps = 0
    this.depth = 0
  }

  /**
   * @template T
   * @param {() => T} work
   */
  step(work) {
    if (++this.steps > MOST_STEPS || this.depth >= DEEPEST)
      throw new Doubt('it takes too many steps to follow')
    this.depth++
    try {
      return work()
    } finally {
      this.depth--
    }
  }

  /**
   * @param {{ node: Node | undefined, scope: Scope }} value
   * @returns {Value} a literal, a function, a class, Vue, or a call that combines others
   */
  resolve({ node, scope }) {
    return this.step(() => {
      if (!node || node.kind === Survey.UNKNOWN) throw new Doubt('a part of it is computed')
      if (node === VUE) return { node, scope }
      if (node.kind === Survey.NAME) return this.variable(String(node.name), scope)
      if (node.kind === Survey.IMPORT)
        return this.imported(scope, String(node.children[0].name), node.children[1].name)
      if (node.kind === Survey.MEMBER) return this.member(node, scope)
      return node.kind === Survey.CALL ? this.call(node, scope) : { node, scope }
    })
  }

  /**
   * @private
   * @param {string} name
   * @param {Scope} scope
   * @returns {Value}
   */
  variable(name, scope) {
    /** @type {Scope | undefined} */
    let holder = scope
    while (holder && !holder.locals.has(name)) holder = holder.outer
    if (!holder && name === 'Vue') return { node: VUE, scope }
    const node = holder && holder.locals.get(name)
    if (!holder || !node) throw new Doubt(`the value of \`${name}\` is not known`)
    const value = this.resolve({ node, scope: holder })
    const changes = scope.module.toObjects.get(name)
    return changes ? { ...value, changes: [...(value.changes || []), changes] } : value
  }

  /**
   * @private
   * @param {Scope} scope
   * @param {string} request
   * @param {string | undefined} name
   * @returns {Value}
   */
  imported(scope, request, name) {
    const isPackage = !request.startsWith('.')
    if (request === 'vue' ? name === 'default' : name === 'Vue' && isPackage) return { node: VUE, scope }
    const found = this.exported(this.project.imported(request, scope.module.filename), String(name))
    if (!found) throw new Doubt(`"${request}" has no export \`${name}\` that can be read`)
    return found
  }

  /**
   * @param {import('./source').Source} source
   * @param {string} name
   * @returns {Value | undefined}
   */
  exported(source, name) {
    const { module } = source
    const isComponent = name === 'default' && source.blocks
    if (module.exports.has(name) || isComponent) {
      const value = this.resolve({
        node: module.exports.has(name) ? module.exports.get(name) : NO_OPTIONS,
        scope: module.scope
      })
      return isComponent ? { ...value, source } : value
    }
    for (const request of name === 'default' ? [] : module.stars) {
      const found = this.step(() => this.exported(this.project.imported(request, module.filename), name))
      if (found) return found
    }
    return undefined
  }

  /**
   * @private
   * @param {Node} node
   * @param {Scope} scope
   * @returns {Value}
   */
  member({ name, children: [object] }, scope) {
    const local = object.kind === Survey.NAME && scope.module.scope.locals.get(String(object.name))
    if (local && local.kind === Survey.IMPORT && local.children[1].name === '*')
      return this.imported(scope, String(local.children[0].name), name)
    if (object.kind === Survey.CALL && calleeOf(object) === 'require' && object.children[1])
      return this.imported(scope, String(object.children[1].name), name)
    const entry = this.entries({ node: object, scope }).get(String(name))
    if (!entry) throw new Doubt(`the member \`${name}\` is not known`)
    return this.resolve(entry)
  }

  /**
   * @private
   * @param {Node} node
   * @param {Scope} scope
   * @returns {Value}
   */
  call(node, scope) {
    const [callee, first] = node.children
    const name = calleeOf(node)
    if (IDENTITIES.test(name)) return this.resolve({ node: first, scope })
    if (COMBINERS.test(name)) return { node, scope }
    if ((name === 'import' || name === 'require') && first && first.kind === Survey.STRING)
      return this.imported(scope, String(first.name), 'default')
    const results = this.results({ node: callee, scope })
    if (results.length !== 1) throw new Doubt(`the result of \`${name}()\` is not known`)
    return this.resolve(results[0])
  }

  /**
   * @param {{ node: Node | undefined, scope: Scope }} value a function
   * @returns {Value[]} what it may return
   */
  results(value) {
    const { node, scope: outer } = this.resolve(value)
    if (node.kind !== Survey.FUNCTION) throw new Doubt('a part of it is computed')
    const scope = { module: outer.module, locals: localsAmong(node.children), outer }
    return node.children.flatMap(({ kind, children }) =>
      kind === Survey.RETURN ? { node: children[0], scope } : []
    )
  }

  /**
   * @param {{ node: Node | undefined, scope: Scope }} value an array
   * @returns {Value[]}
   */
  items(value) {
    const { node, scope, changes } = this.resolve(value)
    if (node.kind !== Survey.ARRAY || changes) throw new Doubt('a list in it is computed')
    return node.children.flatMap(item =>
      item.kind === Survey.SPREAD
        ? this.step(() => this.items({ node: item.children[0], scope }))
        : { node: item, scope }
    )
  }

  /** @param {{ node: Node | undefined, scope: Scope }} value */
  string(value) {
    const { node } =
      value.node && value.node.kind === Survey.STRING ? { node: value.node } : this.resolve(value)
    if (node.kind !== Survey.STRING) throw new Doubt('a name in it is computed')
    return String(node.name)
  }

  /**
   * The names that a helper of Vuex or Pinia gives.
   * @private
   * @param {Value} call
   * @returns {string[]}
   */
  mappedNames({ node, scope }) {
    const given = node.children.slice(1)
    if (calleeOf(node) !== 'mapStores') {
      const names = [...this.entries({ node: given[given.length - 1], scope }).keys()]
      // vuex-map-fields takes the last key of a path.
      return names.flatMap(name => [name, name.slice(name.lastIndexOf('.') + 1)])
    }
    return given.map(store => {
      const { node: call, scope: home } = this.resolve({ node: store, scope })
      const first = { node: call.children[1], scope: home }
      const id = first.node && first.node.kind === Survey.OBJECT ? this.entries(first).get('id') : first
      return `${this.string(id || first)}Store`
    })
  }

  /**
   * An array of strings counts as an object of those keys.
   * @param {{ node: Node | undefined, scope: Scope }} value
   * @returns {Map<string, { node: Node | undefined, scope: Scope }>}
   */
  entries(value) {
    const resolved = this.resolve(value)
    const { node, scope, changes = [] } = resolved
    const all = new Map()
    /** @type {(keys: Iterable<string>) => void} */
    const addUnknown = keys => [...keys].forEach(key => all.set(key, { node: undefined, scope }))
    /** @type {(other: Node) => void} */
    const addAll = other =>
      this.step(() => this.entries({ node: other, scope })).forEach((one, key) => all.set(key, one))
    const callee = node.kind === Survey.CALL ? calleeOf(node) : ''
    if (node.kind === Survey.ARRAY) addUnknown(this.items(resolved).map(item => this.string(item)))
    else if (callee.startsWith('map')) addUnknown(this.mappedNames(resolved))
    else if (callee === 'assign') node.children.slice(1).forEach(addAll)
    else if (node.kind !== Survey.OBJECT) throw new Doubt('an object in it is computed')
    for (const { kind, name, children } of node.kind === Survey.OBJECT ? node.children : []) {
      if (kind === Survey.SPREAD) addAll(children[0])
      else if (name === undefined) throw new Doubt('a key in it is computed')
      else all.set(name, { node: children[children.length - 1], scope })
    }
    for (const { keys, sources, isOpen } of changes) {
      if (isOpen || sources.length) throw new Doubt('code adds keys to an object in it')
      addUnknown(keys)
    }
    return all
  }
}

module.exports = { Doubt, Evaluation, VUE, unlessInDoubt }
