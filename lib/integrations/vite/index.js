'use strict'
// The Vite plugin. Vite 5 ignores the filters of hooks, so each handler tests its id again.

const { compileComponent } = require('../../component/compile-component')
const { externalTemplate, finishStyle, loadBlock } = require('./block-modules')
const { componentModule } = require('./component-module')
const { componentFilter, componentIds } = require('./filter')
const { dependentsOf, modulesToUpdate } = require('./hot-update')
const { declareOurs, takeOver } = require('./other-plugins')
const { Project } = require('./project')
const { NAME } = require('./report')
const { BLOCK_ID, EXTERNAL_ID, UNFINISHED_ID, parseVueRequest, requestOf } = require('./requests')
const { RUNTIME_ID, loadRuntime } = require('./runtime')

/**
 * @param {import('../../../types/vite').Options} [own]
 * @returns {import('./vite').Plugin}
 */
function vue(own = {}) {
  /** @type {Project} */
  let project
  /** @type {(filename: string) => boolean} */
  let isComponent
  /** @param {string} id */
  const isOwnBlock = id => BLOCK_ID.test(id) && !EXTERNAL_ID.test(id) && isComponent(id.split('?')[0])
  const loadedIds = { id: { include: [RUNTIME_ID, BLOCK_ID], exclude: [EXTERNAL_ID] } }
  const transformedIds = { id: [...componentIds(own), UNFINISHED_ID] }

  /** @type {import('./vite').Plugin} */
  const plugin = {
    name: NAME,

    async configResolved(config) {
      const options = takeOver(config.plugins, plugin)
      if (!options) return
      transformedIds.id = [...componentIds(options), UNFINISHED_ID]
      project = new Project(options, config, project)
      // Without it, a dependency that requires Vue would get a second copy. A server takes both from Node.
      if (!config.build.ssr)
        config.resolve.alias.push({ find: /^vue$/, replacement: 'vue/dist/vue.runtime.esm.js' })
      if (own.compiler && Reflect.get(own.compiler, 'compileComponent') !== compileComponent)
        config.logger.warn(
          'vue-template-compiler-native/vite is its own compiler, and ignores the option `compiler`.'
        )
      isComponent = await componentFilter(options, config.root)
    },

    // @ts-ignore: a hook of Vitest 3.1 and later
    configureVitest({ vitest }) {
      project.vitest = vitest
    },

    configureServer(server) {
      project.server = server
    },

    // Only a component that is no file leaves its blocks for us to resolve.
    resolveId: { filter: loadedIds, handler: id => (RUNTIME_ID.test(id) || isOwnBlock(id) ? id : null) },

    load: {
      filter: loadedIds,
      handler(id, hookOptions) {
        if (RUNTIME_ID.test(id)) return loadRuntime(id)
        return isOwnBlock(id) ? loadBlock(this, project, requestOf(id, hookOptions)) : null
      }
    },

    transform: {
      filter: transformedIds,
      handler(source, id, hookOptions) {
        const request = requestOf(id, hookOptions)
        const { filename, query } = request
        if (query.raw || 'url' in query) return null
        if (!query.vue) return isComponent(filename) ? componentModule(this, project, request, source) : null
        if (query.type === 'style' && (query.src || isComponent(filename)))
          return finishStyle(this, project, request, source)
        return query.type === 'template' && query.src
          ? externalTemplate(this, project, request, source)
          : null
      }
    },

    // Vitest turns hot reload off, and Vite would then keep the code that was compiled with the old types.
    watchChange(file) {
      const { server } = project
      if (!server) return
      const waiting = dependentsOf(project, file, 'missingDependencies')
      for (const filename of [...dependentsOf(project, file), ...waiting])
        server.moduleGraph.onFileChange(filename)
      // A new file is no module yet, so it causes no hot update.
      if (waiting.length) server.ws.send({ type: 'full-reload' })
    },

    closeWatcher: () => project.awaitedFiles.close(),

    handleHotUpdate: update => modulesToUpdate(project, update)
  }
  declareOurs(plugin, own)
  return { ...plugin }
}

module.exports = { parseVueRequest, vue }
