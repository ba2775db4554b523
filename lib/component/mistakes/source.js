'use strict'
// One file of a project. Each part of it is read on first use.

const { traitsOf } = require('../../core/languages')
const { Flag } = require('../../core/protocol')
const { check } = require('../check')
const { runThoroughly } = require('../check/run')
const { templateOf } = require('../check/template-source')
const { blockFault } = require('../script/blocks')
const { descriptorOf } = require('../script/descriptor')
const { runOnScripts } = require('../script/run')
const { Doubt } = require('./evaluate')
const { ScriptModule } = require('./script-module')
const { surveyOf } = require('./survey')
const { TemplateFacts } = require('./template-facts')

/** @typedef {import('../../../types/component').Block} Block */

class Source {
  /**
   * @param {import('./project').Project} project
   * @param {string} key its real path
   * @param {import('../../source/source-file').SourceFile} file
   * @param {import('../blocks/split').Blocks} [blocks] of a .vue file
   */
  constructor(project, key, file, blocks) {
    /** @private */
    this.project = project
    this.key = key
    this.file = file
    this.blocks = blocks
    /** @private @type {Map<Block | undefined, ScriptModule | undefined>} */
    this.modules = new Map()
    /** @private @type {{ facts: TemplateFacts | undefined } | undefined} */
    this.knownTemplate = undefined
  }

  /**
   * @param {Block | undefined} block of a .vue file, or else the whole file
   * @returns {ScriptModule}
   */
  moduleOf(block) {
    if (block && block.src) return this.project.imported(block.src, this.key).module
    if (!this.modules.has(block)) {
      const lang = block ? block.lang : (/\.[cm]?(tsx?)$/.exec(this.key) || [])[1]
      const text = block ? block.content : this.blocks ? '' : this.file.text
      const nodes = !block || traitsOf(lang).isScript ? surveyOf(text, lang) : undefined
      this.modules.set(block, nodes && new ScriptModule(this.key, nodes))
    }
    const module = this.modules.get(block)
    if (!module) throw new Doubt(`the script of ${this.file.name} is not valid JavaScript or TypeScript`)
    return module
  }

  /** The one that has its exports. */
  get module() {
    return this.moduleOf(this.blocks && this.blocks.plain)
  }

  /** The job on <script setup>, which knows its names and its typed props. */
  compileSetup() {
    const descriptor = descriptorOf(this.file, /** @type {any} */ (this.blocks), undefined)
    const options = { delimiters: this.project.options.compilerOptions.delimiters, listsProps: true }
    const job = !blockFault(descriptor) && runOnScripts(descriptor, options, Flag.NOTE_CORRECTIONS).job
    if (!job || job.fault) throw new Doubt('it has an error')
    return job
  }

  /** Undefined if it has none that can be read. */
  get template() {
    if (this.knownTemplate) return this.knownTemplate.facts
    const { compilerOptions, readSource, preprocesses } = this.project.options
    const template = templateOf(this.file, this.blocks, readSource)
    const isHtml = template && (template.lang === 'html' || (preprocesses && !template.turnIntoHtml()))
    const facts =
      isHtml && new TemplateFacts(template, compilerOptions, runThoroughly(template, compilerOptions))
    this.knownTemplate = { facts: facts || undefined }
    return this.knownTemplate.facts
  }

  /** All but the mistakes, whose facts about the template come from the same run. */
  check() {
    const { options } = this.project
    return check(this.file, this.blocks, {
      ...options,
      onRead: (template, thorough) => {
        if (!this.knownTemplate)
          this.knownTemplate = { facts: new TemplateFacts(template, options.compilerOptions, thorough) }
      }
    })
  }
}

module.exports = { Source }
