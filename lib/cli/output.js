'use strict'
// Writes into an output folder.

const fs = require('node:fs')
const path = require('node:path')
const { accessing } = require('./failure')

/**
 * @param {string} outer
 * @param {string} folder
 */
function holds(outer, folder) {
  const relative = path.relative(outer, folder)
  return !path.isAbsolute(relative) && relative.split(path.sep)[0] !== '..'
}

/**
 * The deepest folder that holds all of `folders`. There is none if they are on several drives.
 * @param {string[]} folders
 */
function commonFolder(folders) {
  let common = path.resolve(folders[0] ?? '.')
  for (const folder of new Set(folders)) {
    for (; !holds(common, folder); common = path.dirname(common)) {
      if (common === path.dirname(common)) return undefined
    }
  }
  return common
}

/**
 * Where an input goes in the output folder. Without a common folder, its drive becomes one.
 * @param {string | undefined} common
 * @param {string} file
 */
const placeOf = (common, file) =>
  common === undefined ? path.resolve(file).replace(/[:?]/g, '') : path.relative(common, file)

/**
 * Writes the files of one folder, all of them whole or none.
 * @param {Array<[file: string, text: string]>} files
 */
function writeTogether(files) {
  const draftOf = (/** @type {number} */ index) =>
    path.join(path.dirname(files[0][0]), `.vtcn-${process.pid}-${index}`)
  /** @type {string[]} */
  const written = []
  accessing('write', files[0][0], () => fs.mkdirSync(path.dirname(files[0][0]), { recursive: true }))
  try {
    files.forEach(([file, text], index) => {
      written.push(draftOf(index))
      accessing('write', file, () => fs.writeFileSync(draftOf(index), text))
    })
    files.forEach(([file], index) => {
      accessing('write', file, () => fs.renameSync(draftOf(index), file))
      written[index] = file
    })
  } catch (error) {
    for (const file of written) if (fs.existsSync(file)) fs.unlinkSync(file)
    throw error
  }
}

module.exports = { commonFolder, placeOf, writeTogether }
