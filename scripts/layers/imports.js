'use strict'
// What the files of src/ and lib/ include, require, or take types from. Paths count from the root, with "/".

const fs = require('node:fs')
const path = require('node:path')
const acorn = require('acorn')

const { dirname, join } = path.posix

const SOURCE_FILE = /\.(c|cc|h|m?js)$/
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"]+)"/gm
const TYPE_IMPORT = /\bimport\(['"]([^'"]+)['"]\)/g

/** @typedef {{ from: string, to: string, isTypeOnly: boolean }} Import */

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(root, folder) {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap(entry => {
    const file = join(folder, entry.name)
    if (entry.isDirectory()) return sourcesIn(root, file)
    return SOURCE_FILE.test(file) ? [file] : []
  })
}

const isRequire = callee =>
  callee.name === 'require' || (callee.object?.name === 'require' && callee.property.name === 'resolve')

/** @returns {string[]} the literal requests at any depth of a syntax tree */
function requestsIn(node) {
  if (typeof node !== 'object' || node === null) return []
  const isRequest = node.type === 'CallExpression' && isRequire(node.callee)
  const request = isRequest && node.arguments[0]?.value
  return typeof request === 'string' ? [request] : Object.values(node).flatMap(requestsIn)
}

/**
 * @param {string} from
 * @param {string} text
 * @param {Set<string>} files
 * @returns {Import[]}
 */
function importsOfScript(from, text, files) {
  const comments = []
  const tree = acorn.parse(text, {
    ecmaVersion: 'latest',
    sourceType: from.endsWith('.mjs') ? 'module' : 'script',
    onComment: comments
  })
  const types = comments.flatMap(({ value }) => Array.from(value.matchAll(TYPE_IMPORT), match => match[1]))
  const resolved = (requests, isTypeOnly) =>
    requests
      .filter(request => request.startsWith('.'))
      .map(request => join(dirname(from), request))
      .map(stem => [`${stem}.js`, join(stem, 'index.js')].find(file => files.has(file)) ?? stem)
      .filter(to => !/\.(json|wasm)$/.test(to))
      .map(to => ({ from, to, isTypeOnly }))
  return [...resolved(requestsIn(tree), false), ...resolved(types, true)]
}

/** @type {typeof importsOfScript} */
function importsOfC(from, text, files) {
  return Array.from(text.matchAll(INCLUDE), ([, name]) => {
    const beside = join(dirname(from), name)
    return { from, to: files.has(beside) ? beside : join('src', name), isTypeOnly: false }
  })
}

/** @param {string} root */
function readImports(root) {
  const files = new Set(['src', 'lib'].flatMap(folder => sourcesIn(root, folder)))
  const imports = [...files].flatMap(file => {
    const importsOf = file.endsWith('.js') ? importsOfScript : importsOfC
    return importsOf(file, fs.readFileSync(path.join(root, file), 'utf8'), files)
  })
  return { files, imports }
}

module.exports = { readImports }
