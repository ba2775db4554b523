'use strict'
// Resolves a module as a bundler would, with webpack's resolver: for a project without TypeScript, and for a
// request that only its bundler understands.

const path = require('path')
const { requireUnbundled } = require('../../core/installation')
const { nearestConfig } = require('./configs')

/** @typedef {import('./disk').Disk} Disk */

const HAS_TYPES = /\.([cm]?ts|tsx|vue)$/

const IS_RELATIVE = /^\.\.?(\/|$)/

const RESOLUTION = {
  extensionAlias: {
    '.js': ['.ts', '.tsx', '.d.ts', '.js.d.ts'],
    '.jsx': ['.tsx', '.d.ts'],
    '.mjs': ['.mts', '.d.mts'],
    '.cjs': ['.cts', '.d.cts'],
    '.vue': ['.vue', '.vue.d.ts']
  },
  conditionNames: ['types', 'import'],
  mainFields: ['types', 'typings', 'main'],
  symlinks: false,
  useSyncFileSystemCalls: true
}

// A folder comes before a component of its name.
const EXTENSIONS = [['.ts', '.tsx', '.d.ts'], ['.vue']]

// Most questions are about files that are not there, and a new error for each would take most of the time.
const ABSENT = Object.assign(new Error('There is no such file.'), { code: 'ENOENT' })

/** @param {Disk} disk */
const fileSystemOn = disk => ({
  /** @param {string} name */
  statSync(name) {
    const kind = disk.kindOf(path.resolve(name))
    if (!kind) throw ABSENT
    return { isFile: () => kind === 'file', isDirectory: () => kind === 'folder' }
  },
  /** @param {string} name */
  readFileSync(name) {
    const file = disk.read(path.resolve(name))
    if (!file) throw ABSENT
    return Buffer.from(file.text)
  },
  realpathSync: (/** @type {string} */ name) => disk.realPath(path.resolve(name))
})

/** @type {WeakMap<Disk, Map<string[], any>>} by their extensions */
const plainResolvers = new WeakMap()

/**
 * One with a tsconfig is not used again: it would keep that file, and the disk would not learn who needs it.
 * @param {Disk} disk
 * @param {{ extensions: string[], tsconfig?: object }} options
 */
function resolverFor(disk, options) {
  const { ResolverFactory } = requireUnbundled('enhanced-resolve')
  const create = () =>
    ResolverFactory.createResolver({ ...RESOLUTION, ...options, fileSystem: fileSystemOn(disk) })
  if (options.tsconfig) return create()
  const made = plainResolvers.get(disk) || new Map()
  if (!made.has(options.extensions)) plainResolvers.set(disk, made.set(options.extensions, create()))
  return made.get(options.extensions)
}

/**
 * @param {any} resolver
 * @param {string} request
 * @param {string} folder
 * @returns {string | undefined}
 */
function ask(resolver, request, folder) {
  let found
  // To the resolver a "#" starts a fragment, unless a NUL stands before it.
  const escaped = request.replace(/(?<!^)#/g, '\0#')
  resolver.resolve({}, folder, escaped, {}, (/** @type {any[]} */ ...[, , result]) => {
    found = result && result.path
  })
  return found
}

/**
 * The resolver follows references to folders. A new Vue project has its paths in a file that is referred to by name.
 * @param {Disk} disk
 * @param {string} importer
 * @returns {Generator<object>} values of its option `tsconfig`
 */
function* configsFor(disk, importer) {
  const nearest = nearestConfig(disk, importer)
  yield { references: 'auto', ...(nearest && nearest.endsWith('jsconfig.json') && { configFile: nearest }) }
  const file = nearest && disk.read(nearest)
  if (!nearest || !file) return
  const { references = [] } = requireUnbundled('json5').parse(file.text)
  for (const reference of references) {
    const configFile = path.resolve(nearest, '..', reference.path)
    if (configFile.endsWith('.json')) yield { configFile, references: 'auto' }
  }
}

/**
 * @param {Disk} disk
 * @param {string} request
 * @param {string} importer
 * @returns {string | undefined} a file with types
 */
function resolveAsBundler(disk, request, importer) {
  const folder = path.dirname(disk.realPath(importer))
  const isRelative = IS_RELATIVE.test(request)
  const requests = isRelative
    ? [request.replace(/(^|\/)\.\.?$/, '$&/')]
    : [request, `@types/${request.replace(/^@(.*?)\//, '$1__')}`]
  for (const name of requests) {
    for (const tsconfig of isRelative ? [undefined] : configsFor(disk, importer)) {
      for (const extensions of EXTENSIONS) {
        let found = ask(resolverFor(disk, { extensions, tsconfig }), name, folder)
        // The declarations beside a package's JavaScript.
        if (found && !HAS_TYPES.test(found)) found = ask(resolverFor(disk, { extensions }), found, folder)
        if (found && HAS_TYPES.test(found)) return isRelative ? found : disk.realPath(found)
      }
    }
  }
  return undefined
}

const MARKS_OF_HOME = ['node_modules', 'package.json', 'tsconfig.json', 'jsconfig.json']

const CODE_RESOLUTION = {
  extensions: ['.js', '.ts', '.mjs', '.jsx', '.tsx', '.vue'],
  extensionAlias: { '.js': ['.js', '.ts', '.tsx'] },
  conditionNames: ['import', 'module', 'require'],
  mainFields: ['module', 'main']
}

/**
 * For files that do not change while it is in use.
 * @param {Disk} disk
 * @param {Record<string, string>} alias
 * @returns {(request: string, importer: string) => string | undefined} gives the real path of a module's code
 */
function codeResolver(disk, alias) {
  const { ResolverFactory } = requireUnbundled('enhanced-resolve')
  const fileSystem = fileSystemOn(disk)
  /** @param {object} [tsconfig] */
  const create = tsconfig =>
    ResolverFactory.createResolver({ ...RESOLUTION, ...CODE_RESOLUTION, alias, tsconfig, fileSystem })
  const plain = create()
  /** @type {Map<string | undefined, any[]>} by the nearest config */
  const configured = new Map([[undefined, []]])
  /** @param {string} importer */
  function resolversFor(importer) {
    const nearest = nearestConfig(disk, importer)
    if (!configured.has(nearest)) configured.set(nearest, Array.from(configsFor(disk, importer), create))
    return [.../** @type {any[]} */ (configured.get(nearest)), plain]
  }
  /** @type {Map<string, string>} */
  const homes = new Map()
  /**
   * @param {string} folder
   * @returns {string} the nearest that has a say in what a package's name or an alias means
   */
  function homeOf(folder) {
    if (!homes.has(folder)) {
      const above = path.dirname(folder)
      const isHome = above === folder || MARKS_OF_HOME.some(name => disk.kindOf(path.join(folder, name)))
      homes.set(folder, isHome ? folder : homeOf(above))
    }
    return /** @type {string} */ (homes.get(folder))
  }
  /** @type {Map<string, string | undefined>} */
  const answers = new Map()
  return (request, importer) => {
    const [folder, isRelative] = [path.dirname(importer), IS_RELATIVE.test(request)]
    const name = request.replace(/(^|\/)\.\.?$/, '$&/')
    const key = isRelative ? path.join(folder, name) : `${homeOf(folder)}\0${name}`
    if (!answers.has(key)) {
      let found = isRelative && disk.kindOf(key) === 'file' ? key : undefined
      for (const resolver of isRelative ? [plain] : resolversFor(importer))
        found = found || ask(resolver, name, folder)
      answers.set(key, found && disk.realPath(found))
    }
    return answers.get(key)
  }
}

module.exports = { HAS_TYPES, codeResolver, resolveAsBundler }
