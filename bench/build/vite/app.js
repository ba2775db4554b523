'use strict'
// Writes the corpus's components to a folder, as an app that Vite can build and serve.

const fs = require('node:fs')
const path = require('node:path')
const { compileStyle, parseComponent } = require('vue/compiler-sfc')
const { components } = require('../../corpus')
const { isBuildable } = require('../project')

const FOLDER = path.join(__dirname, '../../../.cache/bench-vite')

const isPlainCss = source =>
  !/@import|url\(/.test(source) && !compileStyle({ source, filename: 'a.css', id: 'data-v-0' }).errors.length

/** Sass, Less and Stylus would need each package's own set-up, and custom blocks a plugin. */
function simplified(source) {
  const { template, script, scriptSetup, styles } = parseComponent(source, { deindent: false })
  return [
    `<template${template.attrs.functional ? ' functional' : ''}>${template.content}</template>`,
    script ? `<script>${script.content}</script>` : '',
    scriptSetup ? `<script setup>${scriptSetup.content}</script>` : '',
    ...styles.map(
      ({ content, scoped }) =>
        `<style${scoped ? ' scoped' : ''}>${isPlainCss(content) ? content : 'p { top: 0 }'}</style>`
    )
  ].join('\n')
}

/** A computed `import()` would ask for a whole folder of the component's package. */
const hasComputedImport = ({ source }) => /\bimport\s*\((?!\s*'[^']*'\s*\))/.test(source)

/** @param {string} prefix keeps the components whose package name starts so */
function writeApp(prefix) {
  const chosen = components().filter(
    one => one.name.startsWith(prefix) && isBuildable(one) && !hasComputedImport(one)
  )
  fs.rmSync(FOLDER, { recursive: true, force: true })
  fs.mkdirSync(FOLDER, { recursive: true })
  const write = (name, text) => fs.writeFileSync(path.join(FOLDER, name), text)
  chosen.forEach(({ source }, index) => write(`c${index}.vue`, simplified(source)))
  const names = chosen.map((_, index) => `c${index}`)
  const imports = names.map(name => `import ${name} from '/${name}.vue'\n`)
  write('main.js', `${imports.join('')}globalThis.components = [${names}]\n`)
  write('stand-in.js', '')
  return chosen.length
}

module.exports = { FOLDER, writeApp }
