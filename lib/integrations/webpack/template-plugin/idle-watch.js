'use strict'
// Watches the modules go by, so that a build in which the plugin did nothing is told why.

const { errorWithoutStack } = require('../shared/diagnostics')
const { TEMPLATE_LOADER } = require('./entries')
const { isTemplate } = require('./take-over')
const { isPitcher, ownerOfMainLoader } = require('../shared/vue-loader')

/** @param {string} text */
const message = text => errorWithoutStack(`VueTemplatePlugin ${text}`)

/** It lasts as long as the compiler, since a rebuild does not resolve every module again. */
class IdleWatch {
  constructor() {
    this.hasTakenOver = false
    /** @type {import('../shared/vue-loader').Installation | undefined} */
    this.vueLoader = undefined
    /** @type {string | undefined} the first template that went through loaders we do not know */
    this.missedTemplate = undefined
  }

  /** @param {{ loaders: Array<{ loader: string }>, resource: string }} module */
  count(module) {
    if (this.hasTakenOver) return
    const paths = module.loaders.map(({ loader }) => loader)
    this.hasTakenOver = paths.includes(TEMPLATE_LOADER)
    if (!this.vueLoader) this.vueLoader = paths.map(ownerOfMainLoader).find(Boolean)
    if (!this.missedTemplate && isTemplate(module) && !paths.some(isPitcher))
      this.missedTemplate = module.resource
  }

  causeOfIdleness() {
    if (this.missedTemplate) {
      return (
        `the loaders of ${this.missedTemplate} do not include vue-loader's lib/loaders/templateLoader.js. ` +
        'Either VueLoaderPlugin is missing, or another plugin has replaced that loader.'
      )
    }
    if (this.vueLoader) return 'no component in this build has a <template> block.'
    return 'no module in this build goes through vue-loader.'
  }

  /** @param {import('webpack').Compilation} compilation */
  report({ errors, warnings }) {
    if (this.hasTakenOver) return
    if (this.vueLoader && !this.vueLoader.isSupported) {
      const { version, home } = this.vueLoader
      errors.push(message(`needs vue-loader 15, but this build uses vue-loader ${version} (${home}).`))
    } else {
      warnings.push(message(`compiled no template: ${this.causeOfIdleness()}`))
    }
  }
}

module.exports = { IdleWatch, message }
