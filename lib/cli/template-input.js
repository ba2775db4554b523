'use strict'
// A file's template for a command, or a report of why there is none.

const path = require('node:path')
const { resolveSource } = require('../component/blocks/external')
const { faultsBetween } = require('../component/blocks/faults')
const { findingAt } = require('../component/check/finding')
const { splitIfComponent, templateOf } = require('../component/check/template-source')
const { Origin } = require('../source/origin')
const { readFile } = require('./read-file')

/**
 * @typedef {import('../source/source-file').SourceFile} SourceFile
 * @typedef {import('./report').Report} Report
 */

/**
 * @param {string} src
 * @param {string} filename
 */
function findSource(src, filename) {
  try {
    return resolveSource(src, filename)
  } catch {
    return undefined
  }
}

/** @type {import('../component/check/template-source').SourceReader} */
function readSource(src, { name }) {
  const found = findSource(src, name)
  return found === undefined ? undefined : readFile(path.isAbsolute(name) ? found : path.relative('', found))
}

/**
 * @param {SourceFile} file
 * @param {import('../../types/component').Block} block a template that was not read
 * @param {boolean} [preprocesses]
 * @returns {import('./report').Finding | undefined} undefined if its preprocessor has failed
 */
function skipOf(file, block, preprocesses) {
  const { src, lang } = block
  const tip = (/** @type {string} */ msg) => findingAt(file, 'tip', new Origin(file, block).locate(msg))
  if (src && !findSource(src, file.name))
    return tip(`Skipped the template in "${src}", since only a bundler can resolve that path.`)
  // A preprocessor runs the code in a template, which a check must not do unasked.
  return preprocesses
    ? undefined
    : tip(`Skipped this template, since it is written in ${lang}. --preprocess checks it.`)
}

/**
 * @param {SourceFile} file
 * @param {Report} report
 */
function reportIfEmpty(file, report) {
  if (!file.text.trim()) report.add({ file, severity: 'tip', message: 'The file is empty.' })
}

/**
 * For the commands that generate code. Returns undefined, and reports why, if there is nothing to compile.
 * @param {SourceFile} file
 * @param {import('./arguments').CompilerOptions & { mayLackTemplate?: boolean }} options
 * @param {Report} report
 */
function loadHtml(file, { mayLackTemplate, ...options }, report) {
  reportIfEmpty(file, report)
  const blocks = splitIfComponent(file, options)
  const faults = blocks ? faultsBetween(blocks) : []
  for (const fault of faults) report.add(findingAt(file, fault.severity, fault))
  const template = templateOf(file, blocks, readSource)
  const skip = !template && blocks?.template && skipOf(file, blocks.template, true)
  if (skip) report.add(skip)
  else if (!template && !mayLackTemplate)
    report.add({ file, severity: 'tip', message: 'It has no template.' })
  if (faults.some(fault => fault.severity === 'error')) return undefined
  const problem = template?.turnIntoHtml()
  if (problem) report.add(problem)
  return problem ? undefined : template
}

module.exports = { loadHtml, readSource, reportIfEmpty, skipOf }
