'use strict'
// Jest keeps a module for as long as this key stays the same.

const { createHash } = require('crypto')
const fs = require('fs')
const { inPackage, requireUnbundled } = require('../../core/installation')
const { installedVue } = require('../../core/vue/installed')
const { babelJest } = require('./babel')
const { compile } = require('./compile')
const { planFor } = require('./scripts')

const READS_FILES = /\b(include|extends)\b|@(import|use|forward|require)\b/

/**
 * Functions and patterns are options too.
 * @param {string} _
 * @param {unknown} value
 */
const withCode = (_, value) =>
  typeof value === 'function' || value instanceof RegExp ? String(value) : value

/** @param {string} file */
const contentOf = file => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null)

/**
 * Compiling is quick, and finds the other files that a component depends on. What is slow is left out: maps,
 * transpilers, and preprocessors where they have no other file to read.
 * @param {import('./call').Call} call
 * @param {string} source
 */
function cacheKey(call, source) {
  /** @type {unknown[]} */
  const transpilers = []
  /** @param {import('./scripts').Script} script */
  const transpile = script => {
    transpilers.push(planFor(call, script.lang).steps.map(step => step.key(script)))
    return script
  }
  const { code, lang, dependencies } = compile(call, source, {
    transpile,
    sourceMap: false,
    skips: ({ content }) => !call.settings.resources && !READS_FILES.test(content)
  })
  if (call.isEsModule) transpile({ code, lang, filename: call.filename })
  const parts = [
    requireUnbundled(inPackage('package.json')).version,
    installedVue(call.config.rootDir),
    call.settings,
    call.mayMeasureCoverage,
    babelJest(call).getCacheKey(source, call.filename, ...call.rest),
    transpilers,
    code,
    dependencies.map(contentOf)
  ]
  return createHash('sha256').update(JSON.stringify(parts, withCode)).digest('hex')
}

module.exports = { cacheKey }
