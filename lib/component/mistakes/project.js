'use strict'
// The files that a check has met, and what their components have. Each file is read once, and each question about
// it is answered once.

const { TABLE, noteOn } = require('../../core/corrections')
const { Survey } = require('../../core/protocol')
const { splitComponent } = require('../blocks/split')
const { ALL, Definition } = require('./definition')
const { Doubt, Evaluation, unlessInDoubt } = require('./evaluate')
const { Lineage } = require('./inheritance')
const { Source } = require('./source')

/**
 * @typedef {import('./evaluate').Value} Value
 * @typedef {import('../../source/source-file').SourceFile} SourceFile
 *
 * @typedef {object} Files
 * @property {(request: string, importer: string) => string | undefined} resolve gives a real path
 * @property {(path: string) => SourceFile | undefined} read
 */

/** @type {Files} */
const NO_FILES = { resolve: () => undefined, read: () => undefined }

/**
 * @template K, V
 * @param {Map<K, V>} map
 * @param {K} key
 * @param {() => V} make
 * @returns {V}
 */
function once(map, key, make) {
  if (!map.has(key)) map.set(key, make())
  return /** @type {V} */ (map.get(key))
}

class Project {
  /**
   * @param {import('../check').CheckOptions} options
   * @param {Files} [files] without them no import is followed
   */
  constructor(options, files = NO_FILES) {
    this.options = options
    /** @private */
    this.files = files
    /** @private @type {Map<string, Source | undefined>} */
    this.sources = new Map()
    /** @private @type {Map<object, Lineage>} by Source, by node, or by ScriptModule */
    this.lineages = new Map()
  }

  /**
   * @param {string} key the file's real path
   * @param {SourceFile} file
   * @param {import('../blocks/split').Blocks} [blocks]
   */
  add(key, file, blocks) {
    const source = new Source(this, key, file, blocks)
    this.sources.set(key, source)
    return source
  }

  /** @param {string} key a real path */
  sourceAt(key) {
    return once(this.sources, key, () => {
      const file = this.files.read(key)
      const isComponent = file && /\.vue$/i.test(key)
      return (
        file &&
        new Source(
          this,
          key,
          file,
          isComponent ? splitComponent(file.text, { corrections: true }) : undefined
        )
      )
    })
  }

  /**
   * @param {string} request
   * @param {string} importer
   */
  imported(request, importer) {
    const key = this.files.resolve(request, importer)
    const source = key && this.sourceAt(key)
    if (!source) throw new Doubt(`"${request}" is not found`)
    return source
  }

  /**
   * @param {(definition: Definition) => void} define
   * @param {Lineage[]} [more] bases beside those that it names
   */
  lineageFrom(define, more = []) {
    const definition = new Definition(this)
    define(definition)
    return new Lineage(definition.facts, () => [
      ...more,
      ...definition.bases.map(base => this.lineageOf(base))
    ])
  }

  /**
   * @private
   * @param {import('./script-module').ScriptModule} module
   */
  effectsOf(module) {
    return once(this.lineages, module, () => this.lineageFrom(definition => definition.addEffectsOf(module)))
  }

  /**
   * @param {Value} value
   * @returns {Lineage}
   */
  lineageOf(value) {
    const make = () =>
      this.lineageFrom(definition => definition.addValue(value), [this.effectsOf(value.scope.module)])
    if (value.changes && !value.source) return make()
    return value.source ? this.componentOf(value.source) : once(this.lineages, value.node, make)
  }

  /**
   * @private
   * @param {Definition} definition
   * @param {Source} source
   */
  addSetup(definition, source) {
    const module = source.moduleOf(/** @type {any} */ (source.blocks).setup)
    const { scope, macros } = module
    const { bindings = {}, typedProps = [], corrections } = source.compileSetup()
    definition.add('name', Object.keys(bindings))
    definition.addEffectsOf(module)
    for (const { name, isNeeded } of typedProps) definition.addProp(name, isNeeded)
    if (corrections.some(place => noteOn(place).msg === TABLE.UNREAD_PROPS.msg))
      definition.doubt(['name'], 'The type of its props cannot be read')
    if (macros.get('defineProps')) definition.addProps({ node: macros.get('defineProps'), scope })
    if (macros.get('defineOptions')) definition.addOptions({ node: macros.get('defineOptions'), scope })
    for (const [name, node] of scope.locals)
      if (node && node.kind === Survey.IMPORT) definition.facts.set(`component ${name}`, { node, scope })
  }

  /**
   * @param {Source} source a .vue file
   * @returns {Lineage}
   */
  componentOf(source) {
    const { all, setup } = /** @type {import('../blocks/split').Blocks} */ (source.blocks)
    return once(this.lineages, source, () =>
      this.lineageFrom(definition => {
        for (const { attrs } of all)
          if (typeof attrs.module === 'string') definition.add('name', [attrs.module])
        definition.attempt(ALL, 'Its script', evaluation => {
          const { exports, scope } = source.module
          // The file's own export may be another .vue file's.
          const value = exports.has('default') && evaluation.resolve({ node: exports.get('default'), scope })
          if (value && value.source) definition.bases.push(value)
          else if (value) definition.addValue(value)
          for (const module of new Set([source.module, ...(value ? [value.scope.module] : [])]))
            definition.addEffectsOf(module)
        })
        if (setup) definition.attempt(ALL, 'Its <script setup>', () => this.addSetup(definition, source))
      })
    )
  }

  /**
   * Marks what a file's component inherits from. A base's template may read names that only its heirs have.
   * @param {Source} source
   */
  findBasesOf(source) {
    const own = unlessInDoubt(() => {
      if (source.blocks) return this.componentOf(source)
      const { exports, scope } = source.module
      const node = exports.get('default')
      // An import that is only passed on needs no look.
      const isOwn =
        node &&
        Object(node.kind === Survey.NAME ? scope.locals.get(String(node.name)) : node).kind !== Survey.IMPORT
      return isOwn ? this.lineageOf(new Evaluation(this).resolve({ node, scope })) : undefined
    })
    if (own) own.inherited()
  }

  /**
   * @param {import('./definition').Reference} registered a component, or a function that loads one
   * @returns {Value | undefined}
   */
  childAt(registered) {
    return unlessInDoubt(() => {
      const evaluation = new Evaluation(this)
      const value = evaluation.resolve(registered)
      if (value.node.kind !== Survey.FUNCTION) return value
      const results = evaluation.results(value)
      return results.length === 1 ? evaluation.resolve(results[0]) : undefined
    })
  }
}

module.exports = { Project, once }
