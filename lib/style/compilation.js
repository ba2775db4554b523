'use strict'
// A stylesheet on its way through the steps that its options ask for. Most have only the last.

const { tipsOn } = require('../core/corrections')
const { Flag } = require('../core/protocol')
const { blockFlags } = require('../core/reading')
const { mapOf } = require('../source/single-map')
const { runStyleJob } = require('./job')
const { composeMaps, inlineComment, mapRequestOf } = require('./maps')
const { needsPostcss, rawResultOf, startPostcss } = require('./postcss')
const { preprocessorFor } = require('./preprocess')
const { CssSyntaxError } = require('./syntax-error')

/** @typedef {import('../core/objects').Dictionary} Dictionary */

class StyleCompilation {
  /** @param {Dictionary} options of compileStyle */
  constructor(options) {
    this.options = options
    this.preprocessor = preprocessorFor(options)
    this.mapRequest = mapRequestOf(options)
    /** @type {string} */
    this.code = options.source
    /** @type {unknown[]} of the steps so far */
    this.maps = this.mapRequest && this.mapRequest.previous ? [this.mapRequest.previous] : []
    /** @type {object[]} of the caller's plugins */
    this.messages = []
    /** @type {import('../../types/compiler-sfc').StyleTip[]} */
    this.tips = []
  }

  /**
   * @param {string} code
   * @param {unknown} map
   */
  advance(code, map) {
    this.code = code
    if (this.mapRequest && map) this.maps.push(map)
  }

  /**
   * @param {boolean} scoped
   * @param {boolean} trim
   * @returns the fault, if there is one
   */
  runCore(scoped, trim) {
    const { code, mapRequest, options } = this
    const flags = blockFlags(options) | (mapRequest ? Flag.SOURCE_MAP : 0)
    const { id, vueVersion, cssVars } = options
    const job = runStyleJob(code, { id, scoped, trim, flags, vueVersion, cssVars })
    if (job.fault) return job.fault
    for (const { msg, start = 0, end = start } of [...tipsOn(job.corrections || []), ...job.otherTips])
      this.tips.push({ msg, start, end, source: code })
    this.advance(String(job.code), mapRequest && mapOf(mapRequest.name, code, job.mappings))
    return undefined
  }

  /** @returns {any} the work of the caller's plugins, if there are any, which may be asynchronous */
  start() {
    const wantsMap = Boolean(this.mapRequest)
    if (this.preprocessor) {
      const { code, map } = this.preprocessor(this.code, wantsMap)
      this.advance(code, map)
    }
    if (!needsPostcss(this.options)) return undefined
    // A plugin might respell an expression, and so rename its variable. Faults are left to the caller's parser.
    if (this.code.includes('v-bind')) this.runCore(false, false)
    return startPostcss(this.code, this.options, wantsMap)
  }

  /** @param {any} [processed] PostCSS's result */
  finish(processed) {
    if (processed) {
      this.advance(processed.css, processed.map)
      this.messages = processed.messages
    }
    const { scoped = true, trim = true, filename } = this.options
    const fault = this.runCore(Boolean(scoped), Boolean(trim))
    if (fault) throw new CssSyntaxError(fault, this.code, filename)
    if (!this.mapRequest) return { code: this.code, map: undefined }
    const { name, isInline } = this.mapRequest
    const map = composeMaps(this.maps, [name, filename || name])
    return isInline ? { code: this.code + inlineComment(map), map: undefined } : { code: this.code, map }
  }

  rawResult() {
    return rawResultOf(this.code, this.options, this.messages)
  }
}

module.exports = { StyleCompilation }
