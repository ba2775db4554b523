'use strict'
// Answers the core's questions about the modules that a component's types come from.

const path = require('path')
const { Dialect, Limit } = require('../../core/protocol')
const { splitComponent } = require('../blocks/split')
const { Disk } = require('../modules/disk')
const { ModuleResolver } = require('../modules/resolver')

/**
 * @typedef {import('../modules/disk').File} File
 * @typedef {{ names: string[], stars: string[] }} Exports a module's own types, and the requests of its `export *`
 */

/** @type {WeakMap<File, Exports>} */
const knownExports = new WeakMap()

/**
 * The two scripts of a component share their types. Blanks keep them on their lines.
 * @param {string} source
 */
function scriptsIn(source) {
  const { plain, setup } = splitComponent(source, { corrections: true })
  const blocks = [plain, setup].flatMap(block => block || []).sort((a, b) => a.start - b.start)
  const text = blocks.map(({ start, end }, index) => {
    const before = source.slice(index ? blocks[0].end : 0, start)
    return before.replace(/.+/g, '') + source.slice(start, end)
  })
  const hasJsx = blocks.some(({ lang }) => lang !== 'ts')
  return { text: text.join('\u2028;'), dialect: hasJsx ? Dialect.TYPES | Dialect.JSX : Dialect.TYPES }
}

/** @param {string} reason */
const unreadable = reason => ({ dialect: 0, text: reason })

class TypeModules {
  /** @param {string} filename of the component */
  constructor(filename) {
    /** @private */
    this.component = path.resolve(filename || 'anonymous.vue')
    /** @private */
    this.disk = new Disk()
    /** @private */
    this.resolver = new ModuleResolver(this.disk, this.component)
  }

  get dependencies() {
    return this.disk.dependencies
  }

  get missingDependencies() {
    return this.disk.missingDependencies
  }

  /**
   * @param {string} request
   * @param {string} importer empty for the component
   * @returns {{ file?: string, reason?: string }}
   */
  find(request, importer) {
    const from = importer || this.component
    try {
      const file = this.resolver.resolve(request, from)
      return file ? { file } : { reason: `No file with types answers to it from ${path.dirname(from)}.` }
    } catch (/** @type {any} */ error) {
      return { reason: error.message }
    }
  }

  /**
   * @param {string} file
   * @returns {{ dialect: number, text: string }} without a dialect, the text says why there is none
   */
  read(file) {
    const { text, error } = this.disk.read(file) || { text: '', error: `${file} is gone.` }
    if (error) return unreadable(error)
    if (text.length > Limit.SOURCE)
      return unreadable('It is larger than the size limit of 67,108,864 characters.')
    if (file.endsWith('.vue')) return scriptsIn(text)
    const extra = file.endsWith('.tsx')
      ? Dialect.JSX
      : /\.d(\.[^./\\]+)?\.[cm]?ts$/.test(file)
      ? Dialect.AMBIENT
      : 0
    return { text, dialect: Dialect.TYPES | extra }
  }

  /**
   * What an earlier job has noted, unless the text has changed since.
   * @param {string} file
   */
  recallExports(file) {
    const current = this.disk.read(file)
    return current && knownExports.get(current)
  }

  /**
   * @param {string} file that this job has read
   * @param {Exports} exported
   */
  noteExports(file, exported) {
    knownExports.set(/** @type {File} */ (this.disk.read(file)), exported)
  }
}

module.exports = { TypeModules }
