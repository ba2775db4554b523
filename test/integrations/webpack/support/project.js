'use strict'
// Folders for small projects, which last as long as their test file.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const FEATURES = path.join(__dirname, '../fixtures/features/src')
const NODE_MODULES = path.join(__dirname, '../../../../node_modules')

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn wébpack ')))
fs.symlinkSync(NODE_MODULES, path.join(scratch, 'node_modules'), 'junction')
afterAll(() => fs.rmSync(scratch, { recursive: true }))

/** A folder with the shared components and the given files. */
function project(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, 'project-'))
  fs.cpSync(FEATURES, folder, { recursive: true })
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.writeFileSync(path.join(folder, name), text)
  }
  return folder
}

module.exports = { project }
