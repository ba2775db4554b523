'use strict'
// What one object of options, class or <script setup> gives its component, without its mixins and bases.

const { Survey } = require('../../core/protocol')
const { Doubt, Evaluation, VUE } = require('./evaluate')
const { calleeOf } = require('./survey')

/**
 * @typedef {import('./survey').Node} Node
 * @typedef {import('./evaluate').Value} Value
 * @typedef {{ node: Node | undefined, scope: import('./script-module').Scope }} Reference
 * @typedef {'name' | 'prop' | 'slot'} Aspect
 *
 * @typedef {Map<string, any>} Facts by keys such as "name total". The kinds are these:
 *   name, slot  one that it has
 *   required    a prop that has to be given, unless it is also `optional`
 *   model       the prop that v-model gives
 *   component   the Reference to one that it registers
 *   doubt       why not all of an Aspect is known
 */

/** @param {string} name */
const camelize = name =>
  name.includes('-') ? name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()) : name

/** @type {Aspect[]} */
const ALL = ['name', 'prop', 'slot']

// These give no names. Those of plugins, such as `apollo` and `asyncData`, may.
const IDLE_OPTIONS = new Set(
  `name directives filters watch emits delimiters comments functional inheritAttrs parent propsData el
  beforeCreate created beforeMount mounted beforeUpdate updated activated deactivated beforeDestroy destroyed
  errorCaptured serverPrefetch renderError i18n head metaInfo middleware layout transition validations
  beforeRouteEnter beforeRouteUpdate beforeRouteLeave`.split(/\s+/)
)

/** The decorators of props: the index of the argument that has their options, and the name if it is not the field's. */
const PROP_DECORATORS = new Map([
  ['Prop', { optionsAt: 0 }],
  ['Model', { optionsAt: 1, isModel: true }],
  ['PropSync', { optionsAt: 1, isNamed: true }],
  ['ModelSync', { optionsAt: 2, isNamed: true, isModel: true }]
])

class Definition {
  /** @param {import('./project').Project} project */
  constructor(project) {
    /** @private */
    this.project = project
    /** @type {Facts} */
    this.facts = new Map()
    /** @type {Value[]} */
    this.bases = []
  }

  /**
   * @param {Aspect[]} aspects
   * @param {string} reason
   */
  doubt(aspects, reason) {
    for (const aspect of aspects)
      if (!this.facts.has(`doubt ${aspect}`)) this.facts.set(`doubt ${aspect}`, reason)
  }

  /**
   * @param {Aspect[]} aspects those that are in doubt if the work cannot be done
   * @param {string} subject
   * @param {(evaluation: Evaluation) => void} work
   */
  attempt(aspects, subject, work) {
    try {
      work(new Evaluation(this.project))
    } catch (error) {
      if (!(error instanceof Doubt)) throw error
      this.doubt(aspects, `${subject} cannot be read: ${error.reason}`)
    }
  }

  /**
   * @param {string} kind
   * @param {Iterable<string>} names
   */
  add(kind, names) {
    for (const name of names) this.facts.set(`${kind} ${name}`, true)
  }

  /**
   * @param {string} name
   * @param {boolean} isRequired
   */
  addProp(name, isRequired) {
    this.add('name', [camelize(name)])
    this.add(isRequired ? 'required' : 'optional', [camelize(name)])
  }

  /**
   * With a default, the component works without the prop.
   * @private
   * @param {Reference} options of a prop
   */
  isRequired(options) {
    let isRequired = false
    if (options.node)
      this.attempt([], '', evaluation => {
        const entries = evaluation.entries(options)
        const required = entries.get('required')
        isRequired = Boolean(
          required && !entries.has('default') && evaluation.resolve(required).node.name === 'true'
        )
      })
    return isRequired
  }

  /** @param {Reference} props */
  addProps(props) {
    this.attempt(['name', 'prop'], 'Its `props`', evaluation =>
      evaluation.entries(props).forEach((options, name) => this.addProp(name, this.isRequired(options)))
    )
  }

  /**
   * @param {string} subject
   * @param {(evaluation: Evaluation) => Reference[]} find
   */
  addBases(subject, find) {
    this.attempt(ALL, subject, evaluation => {
      for (const base of find(evaluation)) this.bases.push(evaluation.resolve(base))
    })
  }

  /**
   * @private
   * @param {string} key
   * @param {Reference} option an object, or a function that returns one
   */
  addResults(key, option) {
    this.attempt(['name'], `Its \`${key}\``, evaluation => {
      const isFunction = evaluation.resolve(option).node.kind === Survey.FUNCTION
      for (const result of isFunction ? evaluation.results(option) : [option]) {
        const { kind } = evaluation.resolve(result).node
        if (kind === Survey.FUNCTION) this.doubt(['slot'], 'It has a render function')
        else if (kind !== Survey.CONSTANT) this.add('name', evaluation.entries(result).keys())
      }
    })
  }

  /**
   * @private
   * @param {string} key
   * @param {Reference} option
   */
  addOption(key, option) {
    /** @type {(aspects: Aspect[], use: (entries: Map<string, Reference>, evaluation: Evaluation) => void) => void} */
    const withEntries = (aspects, use) =>
      this.attempt(aspects, `Its \`${key}\``, evaluation => use(evaluation.entries(option), evaluation))
    switch (key) {
      case 'props':
        return this.addProps(option)
      case 'data':
      case 'asyncData':
      case 'setup':
        return this.addResults(key, option)
      case 'computed':
      case 'methods':
      case 'inject':
        return withEntries(['name'], entries => this.add('name', entries.keys()))
      case 'mixins':
        return this.addBases('A mixin', evaluation => evaluation.items(option))
      case 'extends':
        return this.addBases('Its base', () => [option])
      case 'components':
        return withEntries([], entries =>
          entries.forEach((child, name) => this.facts.set(`component ${name}`, child))
        )
      case 'model':
        return withEntries(['prop'], (entries, evaluation) => {
          const prop = entries.get('prop')
          if (prop) this.add('model', [camelize(evaluation.string(prop))])
        })
      case 'render':
      case 'template':
        return this.doubt(['slot'], `It has the option \`${key}\``)
      case 'provide':
        return this.doubt(['slot'], 'It provides something, so others may render its slots')
      default:
        return IDLE_OPTIONS.has(key) || !option.node ? undefined : this.addPluginOption(option)
    }
  }

  /**
   * @private
   * @param {Reference} option
   */
  addPluginOption(option) {
    this.attempt([], '', evaluation => {
      const isFunction = evaluation.resolve(option).node.kind === Survey.FUNCTION
      for (const result of isFunction ? evaluation.results(option) : [option])
        this.add('name', evaluation.entries(result).keys())
    })
  }

  /** @param {Reference} options */
  addOptions(options) {
    this.attempt(ALL, 'Its options', evaluation =>
      evaluation.entries(options).forEach((option, key) => this.addOption(key, option))
    )
  }

  /**
   * @private
   * @param {Node} member
   * @param {Reference['scope']} scope
   */
  addMember({ name, children }, scope) {
    if (name === undefined) return this.doubt(['name'], 'A member of its class has a computed name')
    this.add('name', [name])
    if (['data', 'setup', 'render'].includes(name))
      this.addOption(name, { node: children[children.length - 1], scope })
    for (const { name: decorator = '', children: given } of children.slice(0, -1)) {
      const rule = PROP_DECORATORS.get(decorator)
      if (decorator.startsWith('Provide')) this.addOption('provide', { node: undefined, scope })
      if (!rule) continue
      const prop = rule.isNamed && given[0] ? String(given[0].name) : name
      this.addProp(prop, this.isRequired({ node: given[rule.optionsAt], scope }))
      if (rule.isModel) this.add('model', [camelize(prop)])
    }
    return undefined
  }

  /**
   * @private
   * @param {Value} value
   */
  addClass({ node, scope }) {
    for (const part of node.children) {
      const [first] = part.children
      if (part.kind === Survey.ENTRY) this.addMember(part, scope)
      else if (part.kind === Survey.BASE) this.addBases('Its base class', () => [{ node: first, scope }])
      else if (!/^(Component|Options)$/.test(String(part.name)))
        this.doubt(ALL, `It has the decorator @${part.name}`)
      else if (first) this.addOptions({ node: first, scope })
    }
  }

  /**
   * `A.extend(options)`, `Mixins(A, B)` or `Vue.component(name, options)`.
   * @private
   * @param {Value} call
   */
  addCombination({ node, scope }) {
    const [callee, ...given] = node.children
    const name = calleeOf(node)
    const parts =
      name === 'extend' && callee.kind === Survey.MEMBER
        ? [callee.children[0], ...given]
        : name === 'component'
        ? [given[1]]
        : given
    this.addBases('Its base', () => parts.map(part => ({ node: part, scope })))
  }

  /**
   * A file's assignments and uses of slots count for each component in it.
   * @param {import('./script-module').ScriptModule} module
   */
  addEffectsOf({ toInstances, ownSlots, macros, scope }) {
    this.add('name', toInstances.keys)
    if (toInstances.isOpen) this.doubt(['name'], 'Its code assigns to `this` under a computed name')
    for (const node of toInstances.sources)
      this.attempt(['name'], 'An object that is copied to `this`', evaluation =>
        this.add('name', evaluation.entries({ node, scope }).keys())
      )
    this.add('slot', ownSlots.keys)
    if (ownSlots.isOpen || ['useSlots', 'defineSlots', 'provide'].some(name => macros.has(name)))
      this.doubt(['slot'], 'Its code takes its slots by computed names, or passes them on')
  }

  /** @param {Value} value */
  addValue(value) {
    const { node, changes = [] } = value
    if (node === VUE) return
    const isCombined = node.kind === Survey.CALL && calleeOf(node) !== 'assign'
    const isChanged = changes.some(({ keys }) => ['options', 'prototype'].some(key => keys.has(key)))
    if (isChanged) this.doubt(ALL, 'Code changes its constructor')
    if (node.kind === Survey.CLASS) this.addClass(value)
    else if (isCombined) this.addCombination(value)
    else this.addOptionsOf(value)
  }

  /**
   * @private
   * @param {Value} value
   */
  addOptionsOf({ node, scope, changes = [] }) {
    this.addOptions({ node, scope })
    for (const { keys, sources, isOpen } of changes) {
      if (isOpen || sources.length) this.doubt(ALL, 'Code adds to its options')
      for (const key of keys) this.addOption(key, { node: undefined, scope })
    }
  }
}

module.exports = { ALL, Definition, camelize }
