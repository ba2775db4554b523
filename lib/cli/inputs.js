'use strict'
// From the paths on the command line to a list of files.

const fs = require('node:fs')
const path = require('node:path')
const { FileError, accessing } = require('./failure')
const { readFile } = require('./read-file')

const TEMPLATE_FILE = /\.(vue|html?)$/i
const LINKED_FOLDER = 'Skipped this link to a folder. Name it on the command line to include it.'

/**
 * @typedef {object} Input
 * @property {string} name
 * @property {string} base the folder whose layout an output folder repeats
 * @property {boolean} [isFound] in a folder or by a glob, rather than named
 * @property {Uint8Array} [bytes] of standard input
 *
 * @typedef {import('./report').Report} Report
 */

/** @param {string} file */
const isFolder = file => fs.existsSync(file) && fs.statSync(file).isDirectory()

/**
 * Links to folders are not followed, so there are no cycles.
 * @param {string} folder
 * @param {Report} report
 * @param {string[]} [skipped] names of folders
 * @returns {string[]}
 */
function filesIn(folder, report, skipped = []) {
  const list = () => fs.readdirSync(folder, { withFileTypes: true })
  const entries = report.attempt(() => accessing('read', folder, list)) ?? []
  return entries.flatMap(entry => {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return []
    const file = path.join(folder, entry.name)
    if (entry.isDirectory()) return skipped.includes(entry.name) ? [] : filesIn(file, report, skipped)
    if (!entry.isSymbolicLink() || !isFolder(file)) return [file]
    report.add({ file, severity: 'tip', message: LINKED_FOLDER })
    return []
  })
}

/** @param {string} pattern */
function filesMatching(pattern) {
  const { globSync } = require('tinyglobby')
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**']
  return globSync(pattern, { ignore, absolute: path.isAbsolute(pattern) }).map(path.normalize)
}

/**
 * @param {string} given
 * @param {string[]} files
 * @param {string} [base]
 * @returns {Input[]}
 */
function templatesAmong(given, files, base) {
  const names = files.filter(file => TEMPLATE_FILE.test(file)).sort()
  if (names.length === 0) throw new FileError(given, 'Found no .vue or .html file there.')
  return names.map(name => ({ name, base: base ?? path.dirname(name), isFound: true }))
}

/**
 * A name such as `[id].vue` is a glob only if there is no such file.
 * @param {string} given
 * @param {Report} report
 * @returns {Input[]}
 */
function expand(given, report) {
  // In a glob, the separator of Windows would escape what follows it.
  const pattern = given.replaceAll(path.sep, '/')
  if (!fs.existsSync(given) && require('tinyglobby').isDynamicPattern(pattern)) {
    return templatesAmong(given, filesMatching(pattern))
  }
  const stats = accessing('read', given, () => fs.statSync(given))
  if (stats.isDirectory()) return templatesAmong(given, filesIn(given, report), given)
  if (!TEMPLATE_FILE.test(given)) throw new FileError(given, 'It is neither a .vue nor an .html file.')
  return [{ name: given, base: path.dirname(given) }]
}

/** @param {string} name */
async function standardInput(name = 'stdin') {
  const bytes = await require('node:stream/consumers').buffer(process.stdin)
  return { name, base: path.dirname(name), bytes }
}

/**
 * Each file comes once. What cannot be found goes to the report.
 * @param {string[]} paths
 * @param {import('./arguments').Flags} flags
 * @param {Report} report
 */
async function findInputs(paths, flags, report) {
  /** @type {Map<string, Input>} */
  const inputs = new Map()
  for (const given of new Set(paths)) {
    const found =
      given === '-' ? [await standardInput(flags['stdin-name'])] : report.attempt(() => expand(given, report))
    for (const input of found ?? []) inputs.set(path.resolve(input.name), input)
  }
  return [...inputs.values()]
}

/**
 * Returns undefined for a whole page, such as the index.html of an app, unless it was named.
 * @param {Input} input
 */
function readInput({ name, bytes, isFound }) {
  const file = readFile(name, bytes)
  return isFound && !/\.vue$/i.test(name) && /^\s*<!doctype/i.test(file.text) ? undefined : file
}

module.exports = { filesIn, findInputs, readInput }
