'use strict'
// Compiles a component's scripts, and runs what comes out.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { parse: parseWithBabel } = require('@babel/parser')
const { transformSync } = require('esbuild')
const sfc = require('../../../compiler-sfc')

const LAYOUT = /^(start|end|loc|extra|\w*[cC]omments)$/

const setup = (code, rest = '') => `<script setup>\n${code}\n</script>${rest}`
const typed = (code, rest = '') => `<script setup lang="ts">\n${code}\n</script>${rest}`

function compile(source, { filename = 'App.vue', ...options } = {}, compiler = sfc) {
  return compiler.compileScript(compiler.parse({ source, filename, sourceMap: false }), {
    id: 'id',
    sourceMap: false,
    ...options
  })
}

/** What `work` throws. */
function errorOf(work) {
  try {
    work()
  } catch (error) {
    return error
  }
  throw new Error('Nothing was thrown.')
}

/** Text that is equal for equal programs. */
function program(code, lang = 'js') {
  const plugins = [
    'decorators-legacy',
    ...(lang.startsWith('ts') ? ['typescript'] : []),
    ...(lang === 'ts' ? [] : ['jsx'])
  ]
  const { body } = parseWithBabel(code, { sourceType: 'module', plugins }).program
  const withoutLayout = (key, value) => {
    if (LAYOUT.test(key)) return undefined
    return Array.isArray(value) ? value.filter(node => node?.type !== 'EmptyStatement') : value
  }
  return JSON.stringify(body, withoutLayout, 1)
}

/** The exports of a module. `modules` has what it may import besides Vue. */
function load(code, modules = {}) {
  const module = {}
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } }
  const plain = transformSync(code, { loader: 'ts', format: 'cjs', tsconfigRaw }).code
  new Function('module', 'require', plain)(module, name => modules[name] ?? require(name))
  return module.exports
}

/** Each prop as `Type|Type`, with `!` if it is required. */
function propsIn(code) {
  const lines = code.matchAll(/^ {4}"?(.+?)"?: \{ type: \[?(.*?)\]?, required: (\w+)/gm)
  return Object.fromEntries(
    Array.from(lines, ([, name, types, required]) => [
      name,
      types.replaceAll(', ', '|') + (required === 'true' ? '!' : '')
    ])
  )
}

const folders = []
afterAll(() => folders.forEach(folder => fs.rmSync(folder, { recursive: true })))

/** A new folder that holds `files`. Its name has a space, a "#" and Chinese. */
function folderWith(files) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn C# 类型 ')))
  folders.push(root)
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.writeFileSync(path.join(root, name), text)
  }
  return root
}

module.exports = { compile, errorOf, folderWith, load, program, propsIn, setup, typed }
