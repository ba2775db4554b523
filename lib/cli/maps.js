'use strict'
// Source maps as the command line writes them.

const path = require('node:path')
const { pathToFileURL } = require('node:url')

/**
 * @param {string} folder
 * @param {string} file
 */
function urlFrom(folder, file) {
  const relative = path.relative(folder, file)
  // On Windows no relative path leads to another drive.
  if (path.isAbsolute(relative)) return pathToFileURL(file).href
  return relative.split(path.sep).map(encodeURIComponent).join('/')
}

/**
 * @param {{ sources: string[] }} map whose sources are paths
 * @param {string} folder where it will be
 */
const mapText = (map, folder) =>
  JSON.stringify({ ...map, sources: map.sources.map(file => urlFrom(folder, file)) })

/**
 * The file, and its map beside it if it has one.
 * @param {string} target
 * @param {{ code: string, map?: { sources: string[] } }} output
 * @returns {Array<[file: string, text: string]>}
 */
function filesOf(target, { code, map }) {
  if (!map) return [[target, code]]
  const link = `# sourceMappingURL=${encodeURIComponent(path.basename(target)).replaceAll('*', '%2A')}.map`
  const comment = target.endsWith('.css') ? `/*${link} */` : `//${link}`
  return [
    [target, `${code}${code.endsWith('\n') ? '' : '\n'}${comment}\n`],
    [`${target}.map`, mapText(map, path.dirname(target))]
  ]
}

module.exports = { filesOf, mapText }
