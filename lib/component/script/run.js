'use strict'
// Runs the core on the scripts of a descriptor.

const { Command, Fact, Flag, Setting } = require('../../core/protocol')
const { blockFlags } = require('../../core/reading')
const { addRange } = require('../../core/session')
const { mapOf } = require('../../source/single-map')
const { SourceFile } = require('../../source/source-file')
const { originOfBlock } = require('../block-map')
const { dialectOf, isTypeScript } = require('./dialect')
const { ScriptJob } = require('./job')
const { htmlTemplateOf } = require('./template-names')

/**
 * @typedef {import('../../core/objects').Dictionary} Dictionary
 * @typedef {import('../../core/session').Settings} Settings
 */

/** @param {string | undefined} filename */
function componentNameOf(filename = '') {
  const base = filename.slice(Math.max(filename.lastIndexOf('/'), filename.lastIndexOf('\\')) + 1)
  const dot = base.lastIndexOf('.')
  return filename !== 'anonymous.vue' && /^\.\w+$/.test(base.slice(dot)) ? base.slice(0, dot) : ''
}

/**
 * @param {Dictionary} descriptor
 * @param {Dictionary} options
 * @returns {Settings}
 */
function settingsOf(
  { script, scriptSetup, filename, cssVars = [] },
  { id, babelParserPlugins, genDefaultAs, delimiters, listsProps }
) {
  const { lang } = scriptSetup || script
  /** @type {Settings} */
  const settings = [Setting.DIALECT, dialectOf(lang, babelParserPlugins)]
  if (scriptSetup || cssVars.length)
    settings.push(Setting.SCRIPT, String(id || '').replace(/^data-v-/, ''), componentNameOf(filename))
  if (genDefaultAs) settings.push(Setting.DEFAULT_NAME, String(genDefaultAs))
  if (delimiters) settings.push(Setting.DELIMITERS, String(delimiters[0]), String(delimiters[1]))
  if (listsProps) settings.push(Setting.LIST_PROPS)
  if (lang === 'js') settings.push(Setting.LANG_JS)
  for (const expression of cssVars) settings.push(Setting.CSS_VARIABLE, expression)
  return settings
}

/**
 * @param {string | undefined} lang
 * @param {Dictionary} options
 */
const flagsOf = (lang, options) => blockFlags(options) | (isTypeScript(lang) ? Flag.TYPESCRIPT : 0)

/**
 * @param {Settings} settings
 * @param {Dictionary} descriptor whose source the job gets
 */
function addBlocks(settings, descriptor) {
  const { script, scriptSetup } = descriptor
  if (script) addRange(settings, Setting.PLAIN_BLOCK, script)
  if (scriptSetup) addRange(settings, Setting.SETUP_BLOCK, scriptSetup)
  const markup = scriptSetup && htmlTemplateOf(descriptor)
  if (markup) addRange(settings, Setting.TEMPLATE_BLOCK, markup)
}

/**
 * Brings a job on a block's own content to the file.
 * @param {ScriptJob} job
 * @param {() => import('../../source/origin').Origin} findOrigin
 */
function moveToFile(job, findOrigin) {
  if (!job.fault && !job.mappings && job.corrections.length + job.otherTips.length === 0) return
  const origin = findOrigin()
  if (job.fault) job.fault = { ...job.fault, ...origin.place(job.fault) }
  job.corrections = job.corrections.map(place => ({ ...place, ...origin.place(place) }))
  job.otherTips = job.otherTips.map(tip => origin.locate(tip))
  if (job.mappings)
    job.mappings = require('../../source/source-map').mapOntoFile(job.mappings, origin).mappings
}

/**
 * The core works on the whole file where its places matter. A plain script needs only its content, which padding,
 * de-indenting or a plugin may also have changed.
 * @param {Dictionary} descriptor with a script that the core can read
 * @param {Dictionary} options of compileScript
 * @param {number} extraFlags
 * @returns {{ job: ScriptJob, isComplete: boolean, map?: ReturnType<typeof mapOf> }} with places in the file
 */
function runOnScripts(descriptor, options, extraFlags) {
  const { source, filename, script, scriptSetup } = descriptor
  const flags = flagsOf((scriptSetup || script).lang, options) | extraFlags
  const wantsMap = flags & Flag.SOURCE_MAP
  const isOnFile =
    scriptSetup || (wantsMap && source && source.slice(script.start, script.end) === script.content)
  const settings = settingsOf(descriptor, options)
  if (isOnFile) addBlocks(settings, descriptor)

  const job = new ScriptJob(isOnFile ? source : script.content, flags, filename)
  const isComplete = job.run(Command.COMPILE_SCRIPT, settings)
  if (!isOnFile)
    moveToFile(job, () =>
      originOfBlock(new SourceFile(filename, source == null ? job.source : source), script)
    )
  return { job, isComplete, map: wantsMap ? mapOf(filename, source, job.mappings) : undefined }
}

/**
 * Whether a text is JavaScript with a default export.
 * @param {string} text
 */
function hasDefaultExport(text) {
  const job = new ScriptJob(text, 0)
  job.run(Command.COMPILE_SCRIPT, [Setting.DIALECT, dialectOf('js', []), Setting.DEFAULT_NAME, 'main'])
  return Boolean(job.facts & Fact.HAS_DEFAULT)
}

module.exports = { addBlocks, flagsOf, hasDefaultExport, moveToFile, runOnScripts, settingsOf }
