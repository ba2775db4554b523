'use strict'
// The components of a Vite project: how each is compiled, and what it was the last time.

const { createHash } = require('crypto')
const path = require('path')
const { compileComponent } = require('../../component/compile-component')
const { installedVue } = require('../../core/vue/installed')
const { AwaitedFiles } = require('./awaited-files')
const { requestFor } = require('./requests')
const { MEMOIZE_ID, NORMALIZE_ID, hotReloadCode } = require('./runtime')

/**
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').CompiledComponent} CompiledComponent
 * @typedef {import('../../../types/component').ComponentOptions} ComponentOptions
 *
 * @typedef {object} Known
 * @property {string} source as the plugins before this one left it
 * @property {string} id its scope id
 * @property {CompiledComponent} [compiled] for the dev server; keeping it would slow a build
 * @property {number} edits how often its module was sent again for a change that may keep state
 * @property {boolean} hasFailed whether its module, or that of a block, was refused
 */

class Project {
  /**
   * @param {import('../../../types/vite').Options} options
   * @param {import('./vite').ResolvedConfig} config
   * @param {Project} [former] one plugin may serve several builds, which may overlap
   */
  constructor(options, config, former) {
    this.options = options
    this.config = config
    /** @type {import('./vite').ViteDevServer | undefined} */
    this.server = former && config.command === 'serve' ? former.server : undefined
    /** @type {{ config: { coverage: { enabled: boolean } } } | undefined} */
    this.vitest = undefined
    /** @type {Map<string, Known>} by file */
    this.components = former ? former.components : new Map()
    /** @type {Map<string, { filename: string, compiled: CompiledComponent }>} those with a template's `src`, by scope id */
    this.templateOwners = former ? former.templateOwners : new Map()
    this.awaitedFiles = new AwaitedFiles(config.cacheDir)
  }

  /** A Vitest before 3.1 does not tell a plugin of `--coverage`. */
  get mayMeasureCoverage() {
    return this.vitest
      ? this.vitest.config.coverage.enabled
      : Boolean(process.env.VITEST) && 'test' in this.config
  }

  /** @param {string} file */
  relative(file) {
    // Vite's ids are normalized, so the usual case needs none of the work of `path`.
    if (file.startsWith(`${this.config.root}/`)) return file.slice(this.config.root.length + 1)
    return path.relative(this.config.root, file).replace(/\\/g, '/')
  }

  /** @param {string} file */
  isInRoot(file) {
    return file.startsWith(path.posix.join(this.config.root, '/'))
  }

  /**
   * What the dev server calls a module.
   * @param {string} id
   */
  urlOf(id) {
    return this.isInRoot(id)
      ? path.posix.join('/', id.slice(this.config.root.length))
      : path.posix.join('/@fs', id)
  }

  /**
   * The dev server serves a template's assets where they are. A build imports them, from `public` too.
   * @private
   * @param {string} file which holds the template
   */
  assetOptions(file) {
    if (!this.server) return { includeAbsolute: true }
    if (!this.isInRoot(file)) return {}
    const { base, server } = this.server.config
    // A space would end the URL in a `srcset`.
    const folder = this.relative(path.dirname(file)).replace(/[\s%]/g, encodeURIComponent)
    return { base: `${server.origin || ''}${base}${folder}` }
  }

  /**
   * @param {string} filename of a component, or of a block's `src`
   * @param {string} id the scope id
   * @param {boolean} isServer
   * @returns {ComponentOptions}
   */
  optionsFor(filename, id, isServer) {
    const { corrections, memoize, script, style, template = {} } = this.options
    const { isProduction, root, command, build } = this.config
    const vue = installedVue(root)
    return {
      filename,
      id,
      isProduction,
      isServer,
      corrections,
      memoize,
      vueVersion: vue && vue.version,
      sourceMap: command === 'serve' || Boolean(build.sourcemap),
      coverage: this.mayMeasureCoverage,
      exposedFilename: !isProduction && filename,
      script,
      style,
      template: {
        ...template,
        transformAssetUrls: template.transformAssetUrls === undefined || template.transformAssetUrls,
        transformAssetUrlsOptions: { ...this.assetOptions(filename), ...template.transformAssetUrlsOptions },
        compilerOptions: { whitespace: 'condense', comments: false, ...template.compilerOptions }
      }
    }
  }

  /**
   * Vite's own steps read a script with `lang`. The dev server is spared that request for TypeScript.
   * Pug stands apart as in the stock plugin, or auto-imported components would have their CSS in another order.
   * @private
   * @param {Block} block
   * @param {boolean} isHot the component's module then runs again when its template changes
   */
  standsApart({ type, src, lang, attrs, isStateless }, isHot) {
    if (src || (isHot && type === 'script' && !isStateless)) return true
    if (!attrs.lang) return false
    if (type === 'template') return !this.mayMeasureCoverage
    return lang !== 'ts' || !this.server || this.config.oxc === false
  }

  /**
   * @param {string} filename
   * @param {string} source
   * @param {boolean} isServer
   */
  compile(filename, source, isServer) {
    const { isProduction, server } = this.config
    const hashed = this.relative(filename) + (isProduction ? source : '')
    const id = createHash('sha256').update(hashed).digest('hex').slice(0, 8)
    const { edits = 0 } = this.components.get(filename) || {}
    const isHot = Boolean(this.server) && server.hmr !== false && !isServer && !isProduction
    const options = this.optionsFor(filename, id, isServer)
    options.adapter = {
      request: block => requestFor(block, filename, id),
      standsApart: block => this.standsApart(block, isHot),
      tail: isHot ? outline => hotReloadCode(outline, edits) : undefined,
      runtime: NORMALIZE_ID,
      memoizeRuntime: MEMOIZE_ID,
      isPure: true,
      keepsBlankStyles: true,
      repeatedCssModules: 'last',
      customBlockArgument: 'script'
    }
    const compiled = compileComponent(source, options)
    const hasFailed = compiled.errors.length > 0
    this.components.set(filename, { source, id, compiled: this.server && compiled, edits, hasFailed })
    if (compiled.template && compiled.template.src) this.templateOwners.set(id, { filename, compiled })
    return compiled
  }

  /**
   * @param {import('./vite').Context} context
   * @param {import('../../../types/component').BlockResult} result
   */
  waitFor(context, { missingDependencies }) {
    if (!this.server && this.config.build.watch) this.awaitedFiles.add(context, missingDependencies)
  }

  /** @param {string} filename */
  noteFailure(filename) {
    const known = this.components.get(filename)
    if (known) known.hasFailed = true
  }

  /** @param {string} filename */
  countEdit(filename) {
    const known = this.components.get(filename)
    if (known) known.edits++
  }
}

module.exports = { Project }
