'use strict'
// Follows the instructions in the manual as they are written there.

const fs = require('node:fs')
const path = require('node:path')

/** The code blocks between a heading and the next. A block's first line may be a comment that names its file. */
function blocksUnder(heading, page = 'docs/setup.md') {
  const sections = fs.readFileSync(path.join(__dirname, '../../..', page), 'utf8').split(/^##+ /m)
  const section = sections.find(text => text.startsWith(`${heading}\n`))
  if (!section) throw new Error(`${page} has no section "${heading}".`)
  return Array.from(section.matchAll(/^```(\w+)\n(.*?)^```/gms), ([, language, text]) => ({
    language,
    text,
    file: /^\/\/ (\S+)\n/.exec(text)?.[1]
  }))
}

function writeFiles(project, blocks) {
  for (const { file, text } of blocks) if (file) project.write(file, text)
}

/** Writes the files, adds JSON to package.json, and runs the commands, all in their order. */
async function follow(project, blocks, env) {
  for (const { language, text, file } of blocks) {
    if (language === 'sh') await project.shell(text, env)
    else if (file) project.write(file, text)
    else {
      const manifest = { ...JSON.parse(project.read('package.json')), ...JSON.parse(text) }
      project.write('package.json', JSON.stringify(manifest))
    }
  }
}

module.exports = { blocksUnder, follow, writeFiles }
