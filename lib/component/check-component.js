'use strict'
// checkComponent and findCorrections: what `vtcn check` finds in one text.

const { adviceOn } = require('../core/corrections')
const { bareCopy } = require('../core/objects')
const { SourceFile } = require('../source/source-file')
const { requireString } = require('../template/options')
const { splitComponent, tagOf } = require('./blocks/split')
const { distinctInOrder } = require('./check/finding')
const { Mistakes } = require('./mistakes')
const { MISTAKES } = require('./mistakes/causes')
const { Project } = require('./mistakes/project')
const { withoutSilenced } = require('./mistakes/silence')
const { Surroundings } = require('./mistakes/surroundings')

/**
 * @param {string} source
 * @param {object} [options]
 * @returns {import('../../types/compiler-sfc').CheckResult}
 */
function checkComponent(source, options) {
  requireString(source, 'source')
  const { filename = 'anonymous.vue', isTemplate, compilerOptions: given, globals = [] } = bareCopy(options)
  const compilerOptions = bareCopy(given)
  const { vueVersion } = compilerOptions
  const blocks = isTemplate ? undefined : splitComponent(source, { corrections: true, vueVersion })
  const project = new Project({ compilerOptions })
  const own = project.add(filename, new SourceFile(filename, source), blocks)
  const { findings: ofBlocks, unread } = own.check()
  const mistakes = blocks ? new Mistakes(project, new Surroundings(project, [own], globals)).in(own) : []
  const findings = withoutSilenced(own, distinctInOrder([...ofBlocks, ...mistakes]))
  return {
    findings: findings.map(({ severity, cause, message: msg, start = 0, end = start }) => ({
      severity,
      cause,
      msg,
      advice: adviceOn(cause),
      start,
      end
    })),
    unread: unread.map(block => ({ type: block.type, lang: block.lang, src: block.src, ...tagOf(block) }))
  }
}

/**
 * @param {string} source
 * @param {object} [givenOptions]
 * @returns {import('../../types/compiler-sfc').Correction[]}
 */
function findCorrections(source, givenOptions) {
  const options = bareCopy(givenOptions)
  options.compilerOptions = Object.assign(bareCopy(options.compilerOptions), { corrections: false })
  return checkComponent(source, options).findings.flatMap(({ cause, msg, advice, start, end }) =>
    cause && !Object.values(MISTAKES).includes(cause) ? { cause, msg, advice, start, end } : []
  )
}

module.exports = { checkComponent, findCorrections }
