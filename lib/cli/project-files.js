'use strict'
// The files around those that a check is given: what they import, and what may give names to every component.

const fs = require('node:fs')
const path = require('node:path')
const { codeResolver } = require('../component/modules/bundler')
const { Disk } = require('../component/modules/disk')
const { FileError, UsageError } = require('./failure')
const { filesIn } = require('./inputs')
const { readFile } = require('./read-file')
const { Report } = require('./report')

const HAS_CODE = /\.([cm]?[jt]s|[jt]sx|vue)$/i
const IS_FOR_TESTS = /\.(spec|test|stories|d)\.\w+$/

/** @param {string} name */
function realPathOf(name) {
  try {
    return fs.realpathSync.native(name)
  } catch {
    // The name of standard input need not be a file's.
    return path.resolve(name)
  }
}

/**
 * @param {string[]} pairs
 * @returns {Record<string, string>}
 */
function aliasesOf(pairs) {
  return Object.fromEntries(
    pairs.map(pair => {
      const [, name, folder] = /^([^=]+)=(.+)$/.exec(pair) ?? []
      if (!name) throw new UsageError(`--alias takes a name and a path, such as @=src, and not "${pair}".`)
      return [name, path.resolve(folder)]
    })
  )
}

/**
 * @param {string[]} aliases as on the command line
 * @returns {import('../component/mistakes/project').Files}
 */
function filesWith(aliases) {
  const alias = aliasesOf(aliases)
  /** @type {ReturnType<typeof codeResolver> | undefined} */
  let resolver
  /** @type {(request: string, importer: string) => string | undefined} */
  function resolve(request, importer) {
    try {
      return (resolver ??= codeResolver(new Disk(), alias))(request, importer)
    } catch (error) {
      // A config that is not valid JSON.
      if (error instanceof SyntaxError) return undefined
      throw error
    }
  }
  return {
    resolve,
    read(name) {
      try {
        return HAS_CODE.test(name) ? readFile(path.relative('', name)) : undefined
      } catch (error) {
        if (error instanceof FileError) return undefined
        throw error
      }
    }
  }
}

/**
 * A check of one file or folder of an app still has to see its main.js.
 * @param {string} folder a real path
 */
function sourceRootOf(folder) {
  for (let inner = folder; inner !== path.dirname(inner); inner = path.dirname(inner)) {
    if (path.basename(inner) === 'src') return inner
    if (fs.existsSync(path.join(inner, 'package.json'))) break
  }
  return folder
}

/**
 * @param {import('./inputs').Input[]} inputs
 * @returns {string[]} the real paths of the scripts and components in their folders
 */
function codeAround(inputs) {
  const bases = new Set(inputs.filter(({ bytes }) => !bytes).map(({ base }) => base))
  const roots = new Set([...bases].map(base => sourceRootOf(realPathOf(base))))
  // What cannot be read there is no fault of the files that are checked.
  const unprinted = new Report()
  const found = [...roots].flatMap(root => filesIn(root, unprinted, ['dist', '__tests__']))
  return [...new Set(found)].filter(name => HAS_CODE.test(name) && !IS_FOR_TESTS.test(name))
}

module.exports = { codeAround, filesWith, realPathOf }
