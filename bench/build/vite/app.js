'use strict'
// Writes the corpus's components to a folder, as an app that Vite can build and serve.

const fs = require('node:fs')
const path = require('node:path')
const { writeComponents } = require('../components')

const FOLDER = path.join(__dirname, '../../../.cache/bench-vite')

/** @param {string} prefix keeps the components whose package name starts so */
function writeApp(prefix) {
  const names = writeComponents(FOLDER, prefix)
  const write = (name, text) => fs.writeFileSync(path.join(FOLDER, name), text)
  const imports = names.map(name => `import ${name} from '/${name}.vue'\n`)
  write('main.js', `${imports.join('')}globalThis.components = [${names}]\n`)
  write('stand-in.js', '')
  return names.length
}

module.exports = { FOLDER, writeApp }
