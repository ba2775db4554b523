'use strict'
// One call of the transformer. Jest changed the arguments in its release 27, and other transformers expect the same.

const { createRequire } = require('module')
const path = require('path')
const { inPackage } = require('../../core/installation')

/** @typedef {import('../../../types/jest').Options} Options */

/** @type {WeakMap<object, Map<string, any>>} */
const madeFor = new WeakMap()

class Call {
  /**
   * @param {string} filename
   * @param {any[]} rest the arguments of `process` or `getCacheKey` after the file's name
   * @param {Options} [own] those of the entry in `transform`
   */
  constructor(filename, rest, own) {
    const [first, second = {}] = rest
    // Later releases give `getCacheKey` the configuration too, and not only its JSON.
    if (typeof first === 'string' && !second.config)
      throw new Error('vue-template-compiler-native/jest needs Jest 24 or later.')
    this.filename = filename
    this.rest = rest
    this.isBefore27 = !first.config
    /** @type {any} */
    this.options = this.isBefore27 ? second : first
    /** @type {any} */
    this.config = this.options.config || first
    /** @type {Options} */
    this.settings = { ...(this.config.globals || {})['vue-jest'], ...own }
  }

  /** Whether Babel's provider wants counters in the code. */
  get instruments() {
    return Boolean(this.options.instrument)
  }

  /** Jest also claims support for ES modules when it measures a file that no test has loaded. */
  get isEsModule() {
    const { extensionsToTreatAsEsm = [] } = this.config
    return this.options.supportsStaticESM && extensionsToTreatAsEsm.includes(path.extname(this.filename))
  }

  /** Jest 25 and 26 have V8's provider, but do not say when it is on. */
  get mayMeasureCoverage() {
    const { collectCoverage, coverageProvider, supportsStaticESM } = this.options
    if (this.instruments) return true
    return this.isBefore27 ? supportsStaticESM !== undefined : collectCoverage && coverageProvider === 'v8'
  }

  /**
   * The arguments that another transformer takes after the file's name.
   * @param {object} changes
   */
  restWith(changes) {
    const options = { ...this.options, ...changes }
    return this.isBefore27 ? [this.rest[0], options] : [options]
  }

  /**
   * Makes something once for each of Jest's projects.
   * @template T
   * @param {unknown[]} key
   * @param {() => T} make
   * @returns {T}
   */
  once(key, make) {
    const made = madeFor.get(this.config) || new Map()
    const name = JSON.stringify(key)
    if (!made.has(name)) madeFor.set(this.config, made.set(name, make()))
    return made.get(name)
  }

  /**
   * A path in the settings. vue-jest counts it from the working folder.
   * @param {string} given
   */
  pathOf(given) {
    return path.resolve(given.replace(/^<rootDir>/, () => this.config.rootDir))
  }

  /**
   * @param {string} request
   * @param {string} [from] a file to look from first
   * @returns {string | undefined} the file of a module of the project
   */
  find(request, from) {
    const name = /^(\.|<rootDir>)/.test(request) ? this.pathOf(request) : request
    const paths = [
      ...(from ? [path.dirname(from)] : []),
      this.config.rootDir,
      process.cwd(),
      inPackage('lib')
    ]
    try {
      return createRequire(this.filename).resolve(name, { paths })
    } catch {
      return undefined
    }
  }

  /** @param {string} request */
  resolve(request) {
    const file = this.find(request)
    if (file) return file
    throw new Error(`${this.filename} needs "${request}", which cannot be found from ${this.config.rootDir}.`)
  }

  /**
   * @param {string} request
   * @returns {any}
   */
  load(request) {
    return require(this.resolve(request))
  }

  /**
   * @param {string} file
   * @returns {[string, string, object?] | undefined} the entry of Jest's `transform` that takes it
   */
  entryFor(file) {
    return (this.config.transform || []).find((/** @type {string[]} */ [pattern]) =>
      new RegExp(pattern).test(file)
    )
  }

  /**
   * Applies `moduleNameMapper`.
   * @param {string} request
   */
  mapped(request) {
    for (const [pattern, target] of this.config.moduleNameMapper || []) {
      const match = new RegExp(pattern).exec(request)
      if (match) return String([target].flat()[0]).replace(/\$(\d+)/g, (_, group) => match[group] || '')
    }
    return request
  }
}

module.exports = { Call }
