'use strict'
// Writes the corpus's components to a folder, as a project that webpack can build.

const fs = require('node:fs')
const path = require('node:path')
const { parse } = require('acorn')
const { compileTemplate, parseComponent } = require('vue/compiler-sfc')
const { components } = require('../corpus')

const FOLDER = path.join(__dirname, '../../.cache/bench-build')

/** With no Babel and no TypeScript, webpack has to read the script as it stands. */
function isPlainScript({ content, lang, src }) {
  try {
    return !src && !lang && Boolean(parse(content, { ecmaVersion: 'latest', sourceType: 'module' }))
  } catch {
    return false
  }
}

/** The stock compiler throws on some templates, and makes code that is no module of others. */
function isStockTemplate({ content, lang, src }) {
  try {
    const { code, errors } = compileTemplate({ source: content, transformAssetUrls: true, prettify: false })
    return !src && !lang && !errors.length && isPlainScript({ content: code })
  } catch {
    return false
  }
}

function isBuildable({ source }) {
  const { template, script, scriptSetup, styles } = parseComponent(source)
  const scripts = [script, scriptSetup].filter(Boolean)
  return (
    template && scripts.every(isPlainScript) && !styles.some(({ src }) => src) && isStockTemplate(template)
  )
}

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

module.exports = { FOLDER, isBuildable, writeProject }
