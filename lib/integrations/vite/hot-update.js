'use strict'
// Which modules the dev server sends again after a file has changed.

const { compareComponents } = require('../../component/module')
const { isCssModule, parseVueRequest } = require('./requests')

/**
 * @typedef {import('./project').Project} Project
 * @typedef {import('./vite').ModuleNode} ModuleNode
 * @typedef {import('./vite').HmrContext} HmrContext
 */

/** @param {ModuleNode} module */
const queryOf = module => parseVueRequest(module.id || '').query

/**
 * A template, or the names of a CSS module: the component has to run again for them, and may keep its state.
 * @param {ModuleNode} module
 */
function isRendered(module) {
  const { vue, type } = queryOf(module)
  return vue && (type === 'template' || isCssModule(String(module.id)))
}

/**
 * The components that take imported types from a file.
 * @param {Project} project
 * @param {string} file
 */
const dependentsOf = (project, file) =>
  [...project.components.values()]
    .filter(({ compiled }) => compiled.dependencies.some(name => name.replace(/\\/g, '/') === file))
    .map(known => known.filename)

/**
 * @param {ModuleNode} module one of the component's file
 * @param {import('../../../types/component').Changes} changes
 */
function isAffected(module, changes) {
  const { vue, raw, type, index = 0 } = queryOf(module)
  // A file's text is an import too, and an entry without an id stands for a tool such as Tailwind.
  if (!vue) return changes.module || raw || !module.id
  if (type === 'script') return changes.script
  if (type === 'template') return changes.script || changes.template
  return (type === 'style' ? changes.styles : changes.customBlocks).includes(index)
}

/**
 * @param {Project} project
 * @param {import('./project').Known} before
 * @param {HmrContext} update
 */
async function afterOwnEdit(project, before, { file, modules, read }) {
  const after = project.compile(file, await read(), false)
  const changes = compareComponents(before.compiled, after.compiled)
  // What a page has missed during an error is not known, and only an update clears the overlay.
  const isUnsure = before.hasFailed || after.hasFailed
  const affected = modules.filter(module =>
    isAffected(module, { ...changes, module: changes.module || isUnsure })
  )
  return { affected, isEdited: changes.module || isUnsure }
}

/**
 * @param {Project} project
 * @param {HmrContext} update
 * @returns {Promise<ModuleNode[]>}
 */
async function modulesToUpdate(project, update) {
  const { file, server } = update
  /** @param {string} filename */
  const modulesOf = filename => [...(server.moduleGraph.getModulesByFile(filename) || [])]
  const before = project.components.get(file)
  const { affected, isEdited } = before
    ? await afterOwnEdit(project, before, update)
    : { affected: update.modules, isEdited: false }

  // A Sass partial is one step further from the component.
  const reached = affected.flatMap(module => [module, ...module.importers])
  const owners = reached.filter(isRendered).flatMap(module => [...module.importers])
  for (const filename of new Set([isEdited && file, ...owners.map(owner => owner.file)])) {
    const known = filename && project.components.get(filename)
    if (known) known.edits++
  }

  // A template in another file is compiled with the script's bindings and the scope.
  const externalTemplates = (before ? affected : [])
    .flatMap(module => [...module.importedModules])
    .filter(module => queryOf(module).type === 'template' && queryOf(module).src)
  const retyped = dependentsOf(project, file)
    .flatMap(modulesOf)
    .filter(module =>
      isAffected(module, { module: true, script: true, template: false, styles: [], customBlocks: [] })
    )
  return [...new Set([...affected, ...owners, ...externalTemplates, ...retyped])]
}

module.exports = { dependentsOf, modulesToUpdate }
