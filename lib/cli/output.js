'use strict'
// Writes into an output folder.

const fs = require('node:fs')
const path = require('node:path')
const { accessing } = require('./failure')

/**
 * The deepest folder that holds all of `folders`.
 * @param {string[]} folders
 */
function commonFolder(folders) {
  const [first = [], ...others] = folders.map(folder => path.resolve(folder).split(path.sep))
  const parting = first.findIndex((part, index) => others.some(parts => parts[index] !== part))
  return (parting < 0 ? first : first.slice(0, parting)).join(path.sep) + path.sep
}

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

module.exports = { commonFolder, writeTogether }
