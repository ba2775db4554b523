'use strict'
// Writes the corpus's components to a folder, as a project that webpack can build.

const fs = require('node:fs')
const path = require('node:path')
const { components } = require('../../corpus')
const { isBuildable } = require('../components')

const FOLDER = path.join(__dirname, '../../../.cache/bench-build')

/** @param {string} prefix keeps the components whose package name starts so */
function writeProject(prefix) {
  const candidates = components().filter(({ name }) => name.startsWith(prefix))
  const files = candidates.filter(isBuildable)
  fs.rmSync(FOLDER, { recursive: true, force: true })
  for (const { name, source } of files) {
    fs.mkdirSync(path.dirname(path.join(FOLDER, name)), { recursive: true })
    fs.writeFileSync(path.join(FOLDER, name), source)
  }
  const exported = files.map(
    ({ name }, index) => `export { default as c${index} } from ${JSON.stringify(`./${name}`)}\n`
  )
  fs.writeFileSync(path.join(FOLDER, 'index.js'), exported.join(''))
  return { built: files.length, candidates: candidates.length }
}

module.exports = { FOLDER, writeProject }
