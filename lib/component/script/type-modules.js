'use strict'
// Finds and reads the modules that a component's types come from. Nothing is kept, so that an edit is seen.

const fs = require('fs')
const path = require('path')
const { requireUnbundled } = require('../../core/installation')
const { Dialect, Limit } = require('../../core/protocol')
const { splitComponent } = require('../blocks/split')

/** @typedef {{ file: string | undefined, dialect: number, text: string }} TypeModule without a file, the text says why */

const HAS_TYPES = /\.([cm]?ts|tsx|vue)$/

// As TypeScript looks for a module under `moduleResolution: 'bundler'`.
const RESOLUTION = {
  extensions: ['.ts', '.tsx', '.d.ts', '.vue'],
  extensionAlias: {
    '.js': ['.ts', '.tsx', '.d.ts', '.js.d.ts'],
    '.jsx': ['.tsx', '.d.ts'],
    '.mjs': ['.mts', '.d.mts'],
    '.cjs': ['.cts', '.d.cts'],
    '.vue': ['.vue', '.vue.d.ts']
  },
  conditionNames: ['types', 'import'],
  mainFields: ['types', 'typings', 'main'],
  useSyncFileSystemCalls: true
}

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

/** @param {string} file */
function moduleIn(file) {
  const text = fs.readFileSync(file, 'utf8').replace(/^\ufeff/, '')
  if (text.length > Limit.SOURCE)
    throw new Error('It is larger than the size limit of 67,108,864 characters.')
  if (file.endsWith('.vue')) return scriptsIn(text)
  const extra = file.endsWith('.tsx') ? Dialect.JSX : /\.d\.[cm]?ts$/.test(file) ? Dialect.AMBIENT : 0
  return { text, dialect: Dialect.TYPES | extra }
}

/**
 * The resolver follows references to folders. A new Vue project has its paths in a file that is referred to by name.
 * @param {string} file
 * @returns {string[]}
 */
function projectFilesOf(file) {
  if (path.basename(file) !== 'tsconfig.json') return []
  /** @type {{ references?: Array<{ path: string }> }} */
  const { references = [] } = requireUnbundled('json5').parse(fs.readFileSync(file, 'utf8'))
  return references
    .map(project => path.resolve(file, '..', project.path))
    .filter(name => name.endsWith('.json'))
}

class TypeModules {
  constructor() {
    const { CachedInputFileSystem } = requireUnbundled('enhanced-resolve')
    /** @private */
    this.fileSystem = new CachedInputFileSystem(fs, Infinity)
    /** @private @type {Map<string | undefined, any>} by tsconfig */
    this.resolvers = new Map()
    /** @private @type {Set<string>} */
    this.given = new Set()
    /** @type {Set<string>} the modules, and the JSON files that led to them */
    this.dependencies = new Set()
    /** @type {Set<string>} where a module that was not found would be */
    this.missingDependencies = new Set()
    /** @private @type {Set<string>} for the current request */
    this.tried = new Set()
  }

  /**
   * @private
   * @param {string} request
   * @param {string} folder
   * @param {string} [configFile] the nearest tsconfig.json by default
   * @returns {string | undefined}
   */
  resolve(request, folder, configFile) {
    if (!this.resolvers.has(configFile)) {
      const options = {
        ...RESOLUTION,
        fileSystem: this.fileSystem,
        tsconfig: { configFile, references: 'auto' }
      }
      this.resolvers.set(
        configFile,
        requireUnbundled('enhanced-resolve').ResolverFactory.createResolver(options)
      )
    }
    const fileDependencies = new Set()
    let found
    // To the resolver a "#" starts a fragment, unless a NUL stands before it.
    const escaped = request.replace(/(?<!^)#/g, '\0#')
    this.resolvers
      .get(configFile)
      .resolve(
        {},
        folder,
        escaped,
        { fileDependencies, missingDependencies: this.tried },
        (/** @type {any[]} */ ...[, , result]) => {
          found = result && result.path
        }
      )
    for (const file of fileDependencies) if (file.endsWith('.json')) this.dependencies.add(file)
    return found || undefined
  }

  /**
   * The resolver knows JavaScript's rules. These are the places that TypeScript's add.
   * @private
   * @param {string} request
   * @param {string} folder
   */
  find(request, folder) {
    let found = this.resolve(request, folder)
    const configFiles = found ? [] : [...this.dependencies].flatMap(projectFilesOf)
    for (const configFile of configFiles) found = found || this.resolve(request, folder, configFile)
    if (found && !HAS_TYPES.test(found)) found = this.resolve(found, folder)
    if (found && HAS_TYPES.test(found)) return found
    return request.startsWith('.')
      ? undefined
      : this.resolve(`@types/${request.replace(/^@(.*?)\//, '$1__')}`, folder)
  }

  /**
   * @param {string} request
   * @param {string} importer
   * @returns {TypeModule} the text of a file is given once
   */
  read(request, importer) {
    const folder = path.dirname(path.resolve(importer))
    try {
      this.tried.clear()
      const file = this.find(request, folder)
      if (!file) {
        for (const name of this.tried) this.missingDependencies.add(name)
        throw new Error(`No file with types answers to it from ${folder}.`)
      }
      if (this.given.has(file)) return { file, dialect: 0, text: '' }
      this.dependencies.add(file)
      const module = moduleIn(file)
      this.given.add(file)
      return { file, ...module }
    } catch (/** @type {any} */ error) {
      return { file: undefined, dialect: 0, text: error.message }
    }
  }
}

module.exports = { TypeModules }
