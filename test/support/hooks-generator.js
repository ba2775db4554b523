'use strict'
// Seeded modules, directives and predicates. Two compilers given hooks of the same seed must leave the
// same log: it holds the order of the calls, what each one saw, and which objects it had seen before.

const { Random } = require('./random')
const { createElement, editNear } = require('./tree-edits')

const DIRECTIVES = ['focus', 'my-dir', 'show', 'html', 'text', 'cloak', 'model', 'on', 'bind', 'added']

// Answers depend on the arguments alone, as a platform's do.
const PREDICATES = {
  isReservedTag: tag => tag.length % 2 === 1,
  isUnaryTag: tag => ['br', 'input', 'foo', 'a'].includes(tag),
  canBeLeftOpenTag: tag => ['span', 'li', 'my-list'].includes(tag),
  isPreTag: tag => tag === 'span' || tag === 'ul',
  mustUseProp: (tag, type, name) => type === 'text' || name.length % 2 === 1,
  getTagNamespace: tag => ({ ul: 'list', svg: 'svg', p: '' }[tag])
}

class Hooks {
  log = []
  ids = new Map()

  constructor(seed, { edits }) {
    this.random = new Random(seed)
    this.editOdds = edits ? this.random.pick([0.05, 0.2, 0.6]) : 0
  }

  /** A copy of `value` as it is now, in which each element is a number that stands for its identity. */
  snapshot(value) {
    if (typeof value === 'function') return 'a function'
    if (value === null || typeof value !== 'object') return value
    if (Array.isArray(value)) return value.map(item => this.snapshot(item))
    return value.type === 1 ? this.identify(value) : this.fields(value)
  }

  identify(el) {
    if (!this.ids.has(el)) this.ids.set(el, `element ${this.ids.size}`)
    return this.ids.get(el)
  }

  fields(object) {
    const keys = Object.keys(object).filter(key => object[key] !== undefined)
    return Object.fromEntries(keys.sort().map(key => [key, this.snapshot(object[key])]))
  }

  visit(hook, el, { generating, argument }) {
    const entry = { hook, id: this.identify(el), el: this.fields(el), argument: this.snapshot(argument) }
    entry.parent = el.parent && this.fields(el.parent)
    entry.children = el.children.map(child => this.fields(child))
    if (this.random.chance(this.editOdds)) entry.edit = editNear(el, this.random, { generating })
    this.log.push(entry)
  }

  maybeWarn(warn, el) {
    if (this.random.chance(0.05))
      warn(`about <${el.tag}>`, this.random.pick([el, undefined, { start: 1 }]), this.random.chance(0.5))
  }

  transform(hook, replace) {
    return (el, options) => {
      this.visit(hook, el, { generating: false, argument: [options.whitespace, options.modules.length] })
      this.maybeWarn(options.warn, el)
      return this.random.chance(this.editOdds / 4) ? replace(el) : undefined
    }
  }

  module(index) {
    const hooks = {
      preTransformNode: this.transform(`preTransformNode ${index}`, el =>
        createElement(
          'section',
          el.parent,
          el.attrsList.map(attr => ({ ...attr }))
        )
      ),
      transformNode: this.transform(`transformNode ${index}`, renamedCopy),
      // A result is ignored here.
      postTransformNode: this.transform(`postTransformNode ${index}`, el =>
        createElement('ignored', el.parent)
      ),
      genData: el => {
        this.visit(`genData ${index}`, el, { generating: true })
        return this.random.pick(['', '', `m${index}:"é",`])
      },
      transformCode: (el, code) => {
        this.visit(`transformCode ${index}`, el, { generating: true, argument: code })
        return this.random.chance(0.3) ? `m${index}(${code})` : code
      },
      staticKeys: ['note']
    }
    return Object.fromEntries(Object.entries(hooks).filter(() => this.random.chance(0.45)))
  }

  directive(name) {
    return (el, directive, warn) => {
      this.visit(`v-${name}`, el, { generating: true, argument: directive })
      this.maybeWarn(warn, el)
      if (this.random.chance(this.editOdds)) directive.value = 'rewritten'
      return this.random.pick([true, false, undefined, 'yes'])
    }
  }

  predicate(name, logged) {
    return (...args) => {
      if (logged) this.log.push({ hook: name, args })
      return PREDICATES[name](...args)
    }
  }
}

/** A stand-in for `el`, unless other nodes hold on to the original. */
function renamedCopy(el) {
  if (el.ifConditions || el.scopedSlots || !el.parent) return el
  const copy = { ...el, tag: 'article' }
  for (const child of copy.children) if (child.type === 1) child.parent = copy
  return copy
}

/** Returns the `options` that hold the hooks, and the `log` that they write. */
function generateHooks(seed, { edits = true, logPredicates = false } = {}) {
  const hooks = new Hooks(seed, { edits })
  const { random } = hooks
  const options = { modules: random.list(0, 3, index => hooks.module(index)) }
  if (random.chance(0.6)) {
    const names = DIRECTIVES.filter(() => random.chance(0.4))
    options.directives = Object.fromEntries(names.map(name => [name, hooks.directive(name)]))
  }
  for (const name of Object.keys(PREDICATES)) {
    if (random.chance(logPredicates ? 0.6 : 0.12)) options[name] = hooks.predicate(name, logPredicates)
  }
  return { options, log: hooks.log }
}

module.exports = { generateHooks }
