'use strict'
// A small project under the real Vite, which is an ES module and so is loaded outside Jest's sandbox.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '../../../..')
const nodeRequire = process.getBuiltinModule('module').createRequire(__filename)
const vite = nodeRequire('vite')
const { env } = nodeRequire('node:process')
const vue = nodeRequire(path.join(ROOT, 'vite.js'))

const cleanUps = []
afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()()
})

class Project {
  /**
   * @param {Record<string, string>} files
   * @param {object} [options] of the plugin
   * @param {object} [config] of Vite; its plugins go before ours
   */
  constructor(files, options, config = {}) {
    const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-vite-')))
    cleanUps.push(() => fs.rmSync(folder, { recursive: true }))
    this.root = path.join(folder, 'my 项目')
    fs.mkdirSync(this.root)
    for (const [file, text] of Object.entries(files)) this.write(file, text)
    fs.symlinkSync(path.join(ROOT, 'node_modules'), this.path('node_modules'), 'junction')
    this.warnings = []
    const customLogger = { ...vite.createLogger('silent'), warn: message => this.warnings.push(message) }
    const plugins = [...(config.plugins ?? []), vue(options)]
    this.config = {
      ...config,
      root: this.root,
      cacheDir: this.path('.vite'),
      configFile: false,
      logLevel: 'silent',
      customLogger,
      plugins
    }
  }

  path(file) {
    return path.join(this.root, file)
  }

  write(file, text) {
    fs.mkdirSync(path.dirname(this.path(file)), { recursive: true })
    fs.writeFileSync(this.path(file), text)
  }

  /** Builds a library for production, and runs it. */
  async build(entry = 'App.vue', build) {
    const { NODE_ENV } = env
    env.NODE_ENV = 'production'
    cleanUps.push(() => (env.NODE_ENV = NODE_ENV))
    const lib = { entry, formats: ['cjs'], cssFileName: 'style' }
    const rollupOptions = { external: ['vue'], output: { exports: 'named' } }
    const [{ output }] = await vite.build({
      ...this.config,
      build: { lib, rollupOptions, write: false, minify: false, ...build }
    })
    const [{ code, map }] = output
    const exports = {}
    new Function('exports', 'require', code)(exports, require)
    const css = output.find(({ fileName }) => fileName === 'style.css')?.source
    return { code, map, css, exports }
  }

  /** Starts a dev server without a port or a watcher. */
  async serve(server) {
    this.server = await vite.createServer({
      ...this.config,
      optimizeDeps: { noDiscovery: true },
      server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false, ...server }
    })
    cleanUps.push(() => this.server.close())
    this.client = this.server.environments.client
    return this
  }

  /** Requests a module and the project's modules that it imports, as a browser would. */
  async load(url, seen = new Set([url])) {
    const result = await this.client.transformRequest(url)
    for (const [, imported] of result.code.matchAll(/(?:^import|from) "(\/(?!@|node_modules)[^"]+)"/gm))
      if (!seen.has(imported)) await this.load(decodeURI(imported), seen.add(imported))
    return result
  }

  /** @returns {Promise<string[]>} the modules that the browser is told to fetch again, or a message's type */
  async edit(file, from, to) {
    const text = fs.readFileSync(this.path(file), 'utf8')
    expect(text).toContain(from)
    this.write(file, text.replace(from, to))
    const sent = []
    this.client.hot.send = this.server.ws.send = ({ type, updates }) =>
      sent.push(...(updates?.map(update => update.acceptedPath) ?? [type]))
    await new Promise(resolve => {
      this.server.config.server.hotUpdateEnvironments = (_, update) => update(this.client).then(resolve)
      this.server.watcher.emit('change', this.path(file))
    })
    return sent.sort()
  }
}

module.exports = { Project, nodeRequire, vue }
