'use strict'
// Lists the C files of the core, for binding.gyp and the other builds.

const fs = require('node:fs')
const path = require('node:path')

const ROOT = path.join(__dirname, '..')

/** Paths from the project's root, with forward slashes. */
function filesIn(folder) {
  return fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap(entry => {
    const file = `${folder}/${entry.name}`
    return entry.isDirectory() ? filesIn(file) : [file]
  })
}

const coreSources = () =>
  filesIn('src')
    .filter(file => file.endsWith('.c') && !file.startsWith('src/binding/'))
    .sort()

if (require.main === module) console.log(coreSources().join('\n'))

module.exports = { coreSources, filesIn }
