'use strict'
// What is slow to install is kept from one run to the next.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

// Outside the repository, whose node_modules would otherwise stand in for a missing dependency.
const HOME = path.join(fs.realpathSync(os.tmpdir()), 'vue-template-compiler-native-tests')

/** A new folder on the file system of the kept ones. */
function scratchFolder() {
  fs.mkdirSync(HOME, { recursive: true })
  return fs.mkdtempSync(path.join(HOME, 'scratch-'))
}

/** The folder appears only once `fill` has succeeded, so no run meets half of one. */
async function keptFolder(name, fill) {
  const folder = path.join(HOME, name)
  if (fs.existsSync(folder)) return folder
  const scratch = scratchFolder()
  try {
    await fill(scratch)
    // Another worker may have been quicker.
    if (!fs.existsSync(folder)) fs.renameSync(scratch, folder)
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
  }
  return folder
}

module.exports = { keptFolder, scratchFolder }
