'use strict'
// Has the project's own TypeScript read a tsconfig.json and resolve a module.

const path = require('path')
const { inPackage, requireIn } = require('../../core/installation')

/**
 * @typedef {import('./disk').Disk} Disk
 *
 * @typedef {object} Config
 * @property {import('typescript').CompilerOptions} options
 * @property {string[]} references the files of other configs
 * @property {(file: string) => boolean} includes
 */

// TypeScript 7 has none of these.
const NEEDED = [
  'resolveModuleName',
  'getParsedCommandLineOfConfigFile',
  'getFileMatcherPatterns',
  'getEmitModuleResolutionKind'
]

// The names under which TypeScript looks for the types of a component.
const COMPONENT_TYPES = /(\.d)?\.vue\.ts$/

/** @param {string} file */
const withSlashes = file => file.split(path.sep).join('/')

class TypeScript {
  /**
   * @param {any} ts
   * @param {string} entry the file that it was loaded from
   */
  constructor(ts, entry) {
    /** @private */
    this.ts = ts
    this.entry = entry
  }

  /**
   * Without `directoryExists`, TypeScript asks for each file that it would take, which watchers need to know.
   * @private
   * @param {Disk} disk
   */
  hostOn(disk) {
    return {
      useCaseSensitiveFileNames: this.ts.sys.useCaseSensitiveFileNames,
      getCurrentDirectory: () => process.cwd(),
      fileExists: (/** @type {string} */ name) => disk.kindOf(path.resolve(name)) === 'file',
      realpath: (/** @type {string} */ name) => withSlashes(disk.realPath(path.resolve(name))),
      readFile(/** @type {string} */ name) {
        const file = disk.read(path.resolve(name))
        return file && file.text
      }
    }
  }

  /**
   * @private
   * @param {string} folder
   * @param {string[] | undefined} excludes
   * @param {string[]} includes
   * @returns {(name: string) => boolean}
   */
  matcherOf(folder, excludes, includes) {
    const { useCaseSensitiveFileNames: heedsCase } = this.ts.sys
    const patterns = this.ts.getFileMatcherPatterns(folder, excludes, includes, heedsCase, folder)
    const [included, excluded] = [patterns.includeFilePattern, patterns.excludePattern].map(
      pattern => new RegExp(pattern || '^$', heedsCase ? '' : 'i')
    )
    return name => included.test(name) && !excluded.test(name)
  }

  /**
   * What is wrong in a config is left out of it.
   * @param {Disk} disk
   * @param {string} file
   * @returns {Config}
   */
  readConfig(disk, file) {
    return disk.remember(`config\0${this.entry}\0${file}`, () => {
      /** @type {(name: string) => boolean} */
      let matches = () => false
      const parsed = this.ts.getParsedCommandLineOfConfigFile(withSlashes(file), undefined, {
        ...this.hostOn(disk),
        onUnRecoverableConfigFileDiagnostic() {},
        // The list of the project's files is slow to make, and would change with each new file.
        readDirectory: (/** @type {any[]} */ ...[folder, , excludes, includes]) => {
          matches = this.matcherOf(folder, excludes, includes)
          return []
        }
      })
      const { options = {}, fileNames = [], projectReferences = [] } = parsed || {}
      const listed = new Set(fileNames)
      return {
        options,
        references: projectReferences.map((/** @type {object} */ reference) =>
          path.resolve(this.ts.resolveProjectReferencePath(reference))
        ),
        includes: name => listed.has(withSlashes(name)) || matches(withSlashes(name))
      }
    })
  }

  /**
   * Left to itself, TypeScript would take a mode that finds no package, not even Vue.
   * @private
   * @param {Config | undefined} config
   */
  optionsOf(config) {
    const { Classic, NodeJs, Bundler = NodeJs } = this.ts.ModuleResolutionKind
    const options = config ? config.options : {}
    const isOpen =
      !config || (!options.moduleResolution && this.ts.getEmitModuleResolutionKind(options) === Classic)
    return isOpen ? { ...options, moduleResolution: Bundler } : options
  }

  /**
   * @param {Disk} disk
   * @param {string} request
   * @param {string} importer
   * @param {string | undefined} configFile
   * @returns {string | undefined}
   */
  resolve(disk, request, importer, configFile) {
    const { ts } = this
    const plain = this.hostOn(disk)
    /** @param {string} name */
    const onDisk = name => {
      const component = name.replace(COMPONENT_TYPES, '.vue')
      return component !== name && plain.fileExists(component) ? component : name
    }
    const host = {
      ...plain,
      fileExists: (/** @type {string} */ name) => plain.fileExists(onDisk(name)),
      realpath: (/** @type {string} */ name) => plain.realpath(onDisk(name))
    }
    const options = this.optionsOf(configFile ? this.readConfig(disk, configFile) : undefined)
    const from = withSlashes(importer).replace(/\.vue$/, '.vue.ts')
    const { Node16, NodeNext } = ts.ModuleResolutionKind
    const followsNode = Node16 && [Node16, NodeNext].includes(ts.getEmitModuleResolutionKind(options))
    const format = followsNode ? ts.getImpliedNodeFormatForFile(from, undefined, host, options) : undefined
    const { resolvedModule } = ts.resolveModuleName(
      request,
      from,
      options,
      host,
      undefined,
      undefined,
      format
    )
    return resolvedModule && path.resolve(onDisk(resolvedModule.resolvedFileName))
  }
}

/** @type {Map<string, TypeScript | undefined>} by folder */
const installed = new Map()

/** @param {string} folder */
function load(folder) {
  for (const place of [folder, '.', inPackage('.')]) {
    try {
      const requireThere = requireIn(place)
      const entry = requireThere.resolve('typescript')
      const ts = requireThere(entry)
      return NEEDED.every(name => typeof ts[name] === 'function') ? new TypeScript(ts, entry) : undefined
    } catch (/** @type {any} */ error) {
      // One that is there and does not load, as on a Node that is too old for it, is as good as none.
      if (error.code !== 'MODULE_NOT_FOUND') return undefined
    }
  }
  return undefined
}

/** @param {string} folder */
function typeScriptFor(folder) {
  if (!installed.has(folder)) installed.set(folder, load(folder))
  return installed.get(folder)
}

module.exports = { TypeScript, typeScriptFor }
