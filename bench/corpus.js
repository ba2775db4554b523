'use strict'
// The .vue files of nine published packages. They are other people's work, so they are fetched on first
// use into an ignored folder.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const PACKAGES = [
  'element-ui@2.15.14',
  'view-design@4.7.0',
  'buefy@0.9.29',
  '@gitlab/ui@80.16.1',
  '@rancher/shell@2.0.1',
  'vux@2.11.1',
  'mand-mobile@2.7.0',
  'uview-ui@2.0.38',
  'vue-material@1.0.0-beta-16'
]

const FOLDER = path.join(__dirname, '..', '.cache', 'corpus')

function vueFiles(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    const file = path.join(folder, entry.name)
    if (entry.isDirectory()) return vueFiles(file)
    return entry.isFile() && file.endsWith('.vue') ? [file] : []
  })
}

/** Keeps only the components, in one JSON file: an unpacked package has tests that Jest would find. */
function download(spec, target) {
  console.error(`Fetching ${spec}`)
  fs.mkdirSync(FOLDER, { recursive: true })
  const scratch = fs.mkdtempSync(path.join(FOLDER, 'download-'))
  try {
    const options = { cwd: scratch, stdio: ['ignore', 'ignore', 'inherit'] }
    // On Windows npm is a batch file, which only a shell can start.
    execFileSync('npm', ['pack', spec, '--ignore-scripts', '--loglevel=error'], {
      ...options,
      shell: process.platform === 'win32'
    })
    execFileSync('tar', ['-xzf', fs.readdirSync(scratch)[0]], options)
    const root = path.join(scratch, 'package')
    const files = vueFiles(root)
      .sort()
      .map(file => ({
        name: path.posix.join(spec, ...path.relative(root, file).split(path.sep)),
        source: fs.readFileSync(file, 'utf8')
      }))
    // The rename keeps an interrupted run from leaving half a file.
    const partial = path.join(scratch, 'components.json')
    fs.writeFileSync(partial, JSON.stringify(files))
    fs.renameSync(partial, target)
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
  }
}

function componentsOf(spec) {
  const file = path.join(FOLDER, `${spec.replace('/', '+')}.json`)
  if (!fs.existsSync(file)) download(spec, file)
  return JSON.parse(fs.readFileSync(file, 'utf8'))
}

const distinct = files => [...new Map(files.map(file => [file.source, file])).values()]

/** Every distinct .vue file, as `{ name, source }`. */
const components = () => distinct(PACKAGES.flatMap(componentsOf))

/** Every distinct HTML template of those files, as `{ name, source }`. */
function templates() {
  const { parseComponent } = require('vue-template-compiler/build')
  const found = components().flatMap(({ name, source }) => {
    const { content, lang = 'html' } = parseComponent(source).template ?? {}
    return content && lang === 'html' ? [{ name, source: content }] : []
  })
  return distinct(found)
}

/** Every distinct style of those files that is CSS as it stands, as `{ name, source }`. */
function styles() {
  const { compileStyle, parseComponent } = require('vue/compiler-sfc')
  const found = components().flatMap(({ name, source }) =>
    parseComponent(source).styles.map(({ content }) => ({ name, source: content }))
  )
  const isCss = ({ name, source }) =>
    compileStyle({ source, filename: name, id: 'data-v-0' }).errors.length === 0
  return distinct(found).filter(style => style.source.trim() && isCss(style))
}

module.exports = { components, styles, templates }
