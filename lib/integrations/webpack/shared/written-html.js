'use strict'
// A rule for .html files also takes a template with `lang="html"` or `src`. Its loaders may give HTML or a module.

const { splitComponent, tagOf } = require('../../../component/blocks/split')
const { runOnScripts } = require('../../../component/script/run')
const { tipText } = require('../../../core/corrections')
const { IN_BUILDS } = require('../../../core/corrections/component')
const { Fact } = require('../../../core/protocol')
const { isUnset, mendsFaults } = require('../../../core/reading')
const { diagnosticAt } = require('../../../source/diagnostic')
const { emitDiagnostics } = require('./diagnostics')
const { readResource } = require('./origin')

/** @param {string} content */
function isModule(content) {
  if (content.trimStart().startsWith('<')) return false
  const descriptor = { script: { lang: 'js', content, start: 0, end: content.length } }
  const { job } = runOnScripts(descriptor, { genDefaultAs: 'main', corrections: false }, 0)
  return !job.fault && (job.names.length > 0 || Boolean(job.facts & (Fact.HAS_DEFAULT | Fact.IS_COMMON_JS)))
}

/**
 * @param {import('webpack').LoaderContext<any>} context
 * @param {{ name: string, query: Record<string, unknown>, made: string }} template its file, and what the
 *   project's loaders have made of it
 * @param {{ corrections?: boolean, vueVersion?: string, isProduction?: boolean }} settings
 * @returns {string} the HTML to compile
 */
function htmlToCompile(context, { name, query, made }, settings) {
  const isExternal = 'external' in query
  const isHtml = query.lang ? query.lang === 'html' : isExternal && /\.html?$/i.test(name)
  if (!isHtml || !mendsFaults(settings.corrections) || !isModule(made)) return made
  const file = readResource(context, name)
  const block = isExternal ? undefined : splitComponent(file.text, settings).template
  if (!block && !isExternal) return made
  if (isUnset(settings.corrections)) {
    const tip = diagnosticAt(
      file,
      block ? tagOf(block) : { start: 0, end: 0 },
      tipText(IN_BUILDS.HTML_AS_MODULE)
    )
    emitDiagnostics(context, { tips: [tip] }, settings)
  }
  return block ? block.content : file.text
}

module.exports = { htmlToCompile }
