'use strict'
// The modules of blocks. Vite runs its own steps, such as Sass, between their loading and their transform.

const { compileBlock } = require('../../component/compile-block')
const { traitsOf } = require('../../core/languages')
const { isCssModule } = require('./requests')
const { moduleOf, report } = require('./report')

/**
 * @typedef {import('../../../types/component').BlockRequest} BlockRequest
 * @typedef {import('./requests').Request} Request
 * @typedef {import('./project').Project} Project
 * @typedef {import('./vite').Context} Context
 */

/**
 * A page may ask for a block before its component, as a server's <link> does. The request for the component
 * applies the plugins before this one, and the dev server's rules on what it may serve.
 * @param {Project} project
 * @param {string} filename
 */
async function componentAt(project, filename) {
  if (project.server && !project.components.has(filename))
    await project.server.transformRequest(project.urlOf(filename))
  const known = project.components.get(filename)
  if (!known) throw new Error(`A block of ${filename} was imported, but not the component.`)
  return known
}

/**
 * `vite build --watch` keeps what it made of a block's text, although the scope id or the bindings have changed.
 * @param {Context} context
 * @param {Project} project
 * @param {string} filename of the block's component
 */
function dependOn(context, { server, config }, filename) {
  if (!server && config.build.watch) context.addWatchFile(filename)
}

/**
 * Below blank lines, a style needs no map for other tools to place its errors. But the names in a CSS module
 * come from its text, and a build would pay for the lines of plain CSS, which Vite searches in quadratic time.
 * @param {Project} project
 * @param {string} id of a style
 */
const staysOnItsLines = ({ server }, id) => !isCssModule(id) && (Boolean(server) || !id.endsWith('.css'))

/**
 * A block that is written in its component. Vite reads the file of a `src` itself.
 * @param {Context} context
 * @param {Project} project
 * @param {Request} request
 */
async function loadBlock(context, project, { id, filename, query, isServer }) {
  const known = await componentAt(project, filename)
  const options = project.optionsFor(filename, known.id, isServer)
  const { type, index } = query
  /** @type {BlockRequest} */
  let request = { type: 'custom', index, asParsed: true }
  if (type === 'script' || type === 'template') request = { type }
  else if (type === 'style') {
    request = { type, index, raw: true, asParsed: !staysOnItsLines(project, id) }
    options.sourceMap = options.sourceMap && (request.asParsed || project.config.css.devSourcemap)
  }
  const result = compileBlock(known.source, request, options)
  if (result.errors.length) project.noteFailure(filename)
  project.waitFor(context, result)
  report(context, project, result)
  return { code: result.code, map: /** @type {any} */ (result.map) }
}

/**
 * @param {Context} context
 * @param {Project} project
 * @param {Request} request
 * @param {string} css as Vite has made it
 */
async function finishStyle(context, project, { filename, query }, css) {
  const known = query.src ? undefined : await componentAt(project, filename)
  const options = project.optionsFor(filename, known ? known.id : String(query.src), false)
  // Vite joins the maps of the steps.
  options.sourceMap = false
  options.style = { sourceMap: project.config.css.devSourcemap, ...options.style }
  const external = known ? undefined : { scoped: query.scoped }
  const result = compileBlock(
    known ? known.source : css,
    { type: 'style', index: query.index, made: { code: css }, external },
    options
  )
  dependOn(context, project, filename)
  report(context, project, result)
  return moduleOf(result)
}

/**
 * @param {Context} context
 * @param {Project} project
 * @param {Request} request for the file that a template's `src` names
 * @param {string} source
 */
function externalTemplate(context, project, { filename, query, isServer }, source) {
  const owner = project.templateOwners.get(String(query.src))
  if (!owner) throw new Error(`The template ${filename} was imported, but not its component.`)
  const { id: scopeId, script, template, styles, bindings } = owner.compiled
  const options = project.optionsFor(filename, scopeId, isServer)
  const external = {
    ...(template && template.attrs),
    src: undefined,
    scoped: styles.some(style => style.attrs.scoped)
  }
  const isTS = traitsOf(script && script.lang).isTypeScript
  const result = compileBlock(
    source.replace(/^\ufeff/, ''),
    { type: 'template', external, bindings },
    { ...options, template: { isTS, ...options.template } }
  )
  dependOn(context, project, owner.filename)
  report(context, project, result)
  return { ...moduleOf(result), moduleType: 'js' }
}

module.exports = { externalTemplate, finishStyle, loadBlock }
