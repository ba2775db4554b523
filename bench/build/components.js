'use strict'
// The components of the corpus that can be built without their packages.

const fs = require('node:fs')
const path = require('node:path')
const { parse } = require('acorn')
const { compileStyle, compileTemplate, parseComponent } = require('vue/compiler-sfc')
const { components } = require('../corpus')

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

const isPlainCss = source =>
  !/@import|url\(/.test(source) && !compileStyle({ source, filename: 'a.css', id: 'data-v-0' }).errors.length

/** Sass, Less and Stylus would need each package's own set-up, and custom blocks a plugin. */
function simplified(source, isStyleUsable) {
  const { template, script, scriptSetup, styles } = parseComponent(source, { deindent: false })
  const usable = css => (isPlainCss(css) && isStyleUsable(css) ? css : 'p { top: 0 }')
  return [
    `<template${template.attrs.functional ? ' functional' : ''}>${template.content}</template>`,
    script ? `<script>${script.content}</script>` : '',
    scriptSetup ? `<script setup>${scriptSetup.content}</script>` : '',
    ...styles.map(({ content, scoped }) => `<style${scoped ? ' scoped' : ''}>${usable(content)}</style>`)
  ].join('\n')
}

/** A computed `import()` would ask for a whole folder of the component's package. */
const hasComputedImport = ({ source }) => /\bimport\s*\((?!\s*'[^']*'\s*\))/.test(source)

/**
 * Fills a folder with them.
 * @param {string} prefix keeps those whose package name starts so
 * @returns {string[]} the names of the files, without `.vue`
 */
function writeComponents(folder, prefix, isWanted = () => true, isStyleUsable = () => true) {
  const chosen = components().filter(
    one => one.name.startsWith(prefix) && isBuildable(one) && !hasComputedImport(one) && isWanted(one)
  )
  if (!chosen.length) throw new Error(`No package of the corpus has a name that starts with "${prefix}".`)
  fs.rmSync(folder, { recursive: true, force: true })
  fs.mkdirSync(folder, { recursive: true })
  return chosen.map(({ source }, index) => {
    fs.writeFileSync(path.join(folder, `c${index}.vue`), simplified(source, isStyleUsable))
    return `c${index}`
  })
}

module.exports = { isBuildable, writeComponents }
