'use strict'
// Which modules the dev server sends again after a file has changed.

const { compareComponents } = require('../../component/compare-components')
const { isCssModule, parseVueRequest } = require('./requests')

/**
 * @typedef {import('../../../types/component').Changes} Changes
 * @typedef {import('./project').Project} Project
 * @typedef {import('./vite').ModuleNode} ModuleNode
 * @typedef {import('./vite').HmrContext} HmrContext
 */

const ALL_CODE = { module: true, script: true, template: true }

/** @param {ModuleNode} module */
const queryOf = module => parseVueRequest(module.id || '').query

/** @param {ModuleNode} module */
const importersOf = module => [...module.importers]

/**
 * The components that take imported types from a file, or would if it were there.
 * @param {Project} project
 * @param {string} file
 * @param {'dependencies' | 'missingDependencies'} [list]
 */
const dependentsOf = (project, file, list = 'dependencies') =>
  [...project.components]
    .filter(([, { compiled }]) => compiled && compiled[list].some(name => name.replace(/\\/g, '/') === file))
    .map(([filename]) => filename)

/**
 * @param {ModuleNode} module
 * @param {Changes} changes
 */
function isAffected(module, changes) {
  const query = queryOf(module)
  const { vue, raw, type, index = 0 } = query
  // The file's text may be imported too, and an entry without an id stands for a reader such as Tailwind.
  if (!vue) return changes.module || raw || !module.id
  // For a block that nothing imports any more, Vite would load the page again. A <link> asks for a style directly.
  if (module.importers.size === 0 && !('direct' in query)) return false
  if (type === 'script') return changes.script
  if (type === 'template') return changes.script || changes.template
  return (type === 'style' ? changes.styles : changes.customBlocks).includes(index)
}

/**
 * @param {ModuleNode[]} modules those of a component's file
 * @param {Changes} changes
 */
function affectedBy(modules, changes) {
  const own = modules.filter(module => isAffected(module, changes))
  // In another file, a template takes its bindings from the component, and a script's export is changed by it.
  const external = own
    .flatMap(module => [...module.importedModules])
    .filter(module => queryOf(module).src && /^(script|template)$/.test(String(queryOf(module).type)))
  return changes.script ? [...own, ...external] : own
}

/**
 * Compiles a component anew.
 * @param {Project} project
 * @param {HmrContext} update
 * @returns {Promise<Changes | undefined>} undefined for any other file
 */
async function changesIn(project, { file, read }) {
  const before = project.components.get(file)
  if (!before || !before.compiled) return undefined
  const after = project.compile(file, await read(), false)
  const changes = compareComponents(before.compiled, after)
  // What a page has missed during an error is not known, and only an update shows or clears the overlay.
  return before.hasFailed || after.errors.length > 0 ? { ...changes, ...ALL_CODE } : changes
}

/**
 * The modules that have to run again for a template or for the names of a CSS module, and may keep their state.
 * @param {ModuleNode[]} changed
 */
function componentsRendering(changed) {
  const templates = changed.filter(module => queryOf(module).vue && queryOf(module).type === 'template')
  // A Sass partial is one step further away.
  const styles = [...changed, ...changed.flatMap(importersOf)].filter(({ id }) => isCssModule(id || ''))
  return [...templates, ...styles].flatMap(importersOf)
}

/**
 * Vite sends no update for a module that has failed from the start, and would leave the page blank.
 * @param {Project} project
 * @param {ModuleNode} module
 */
const neverLoaded = (project, module) =>
  module.isSelfAccepting === undefined && (queryOf(module).vue || project.components.has(String(module.id)))

/**
 * @param {Project} project
 * @param {HmrContext} update
 * @returns {Promise<ModuleNode[] | undefined>} undefined to leave it to Vite
 */
async function modulesToUpdate(project, update) {
  const { file, modules, server } = update
  const changes = await changesIn(project, update)
  const changed = changes ? affectedBy(modules, changes) : modules
  const rendering = componentsRendering(changed)
  const retyped = dependentsOf(project, file).flatMap(filename => {
    const own = [...(server.moduleGraph.getModulesByFile(filename) || [])]
    return affectedBy(own, { ...ALL_CODE, styles: [], customBlocks: [] })
  })

  const edited = new Set(rendering.map(module => module.file))
  if (changes && changes.module) edited.add(file)
  for (const filename of edited) project.countEdit(String(filename))

  const all = [...new Set([...changed, ...rendering, ...retyped])]
  if (all.some(module => neverLoaded(project, module))) server.ws.send({ type: 'full-reload' })
  return changes || all.length > modules.length ? all : undefined
}

module.exports = { dependentsOf, modulesToUpdate }
