'use strict'
// Which tsconfig.json or jsconfig.json a file belongs to.

const path = require('path')

/**
 * @typedef {import('./disk').Disk} Disk
 * @typedef {import('./typescript').Config} Config
 */

/**
 * @param {Disk} disk
 * @param {string} file
 * @returns {Generator<string, undefined>} the nearest first
 */
function* configsAbove(disk, file) {
  for (let inner = file, folder; (folder = path.dirname(inner)) !== inner; inner = folder) {
    const name = ['tsconfig.json', 'jsconfig.json']
      .map(base => path.join(folder, base))
      .find(one => disk.kindOf(one) === 'file')
    if (name) yield name
  }
}

/**
 * A project leaves a file to the projects that it refers to.
 * @param {string} root
 * @param {(file: string) => Config} read
 * @param {string} file
 * @param {Set<string>} visited
 * @returns {string | undefined}
 */
function ownerAmong(root, read, file, visited = new Set()) {
  if (visited.has(root)) return undefined
  visited.add(root)
  const { references, includes } = read(root)
  for (const reference of references) {
    const owner = ownerAmong(reference, read, file, visited)
    if (owner) return owner
  }
  return includes(file) ? root : undefined
}

/**
 * The config that includes a file, as an editor finds it. Some name only the `.ts` files beside a component.
 * @param {Disk} disk
 * @param {(file: string) => Config} read
 * @param {string} file
 */
function owningConfig(disk, read, file) {
  for (const root of configsAbove(disk, file)) {
    const owner =
      ownerAmong(root, read, file) || (file.endsWith('.vue') && ownerAmong(root, read, `${file}.ts`))
    if (owner) return owner
  }
  return undefined
}

/**
 * @param {Disk} disk
 * @param {string} file
 */
const nearestConfig = (disk, file) => configsAbove(disk, file).next().value

module.exports = { nearestConfig, owningConfig }
