'use strict'
// Files of published packages. They are other people's work, so they are fetched on first use into an ignored folder.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const FOLDER = path.join(__dirname, '..', '.cache', 'corpus')

function filesIn(folder, extensions) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    const file = path.join(folder, entry.name)
    if (entry.isDirectory()) return filesIn(file, extensions)
    return entry.isFile() && extensions.includes(path.extname(file).slice(1)) ? [file] : []
  })
}

/** Keeps only those files, in one JSON file: an unpacked package has tests that Jest would find. */
function download(spec, extensions, target) {
  process.stderr.write(`Fetching ${spec}\n`)
  fs.mkdirSync(FOLDER, { recursive: true })
  const scratch = fs.mkdtempSync(path.join(FOLDER, 'download-'))
  try {
    const options = { cwd: scratch, stdio: ['ignore', 'ignore', 'inherit'] }
    // On Windows npm is a batch file, which only a shell can start.
    execFileSync('npm', ['pack', spec, '--ignore-scripts', '--loglevel=error'], {
      ...options,
      shell: process.platform === 'win32'
    })
    const [tarball] = fs.readdirSync(scratch)
    const root = path.join(scratch, 'package')
    fs.mkdirSync(root)
    execFileSync('tar', ['-xzf', tarball, '-C', 'package', '--strip-components=1'], options)
    const files = filesIn(root, extensions)
      .sort()
      .map(file => ({
        name: path.posix.join(spec, ...path.relative(root, file).split(path.sep)),
        source: fs.readFileSync(file, 'utf8')
      }))
    // The rename keeps an interrupted run from leaving half a file.
    const partial = path.join(scratch, 'files.json')
    fs.writeFileSync(partial, JSON.stringify(files))
    fs.renameSync(partial, target)
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
  }
}

/** The files of a package that have one of the extensions, as `{ name, source }`. */
function publishedFiles(spec, extensions) {
  const file = path.join(FOLDER, `${spec.replace('/', '+')}.${extensions.join('.')}.json`)
  if (!fs.existsSync(file)) download(spec, extensions, file)
  return JSON.parse(fs.readFileSync(file, 'utf8'))
}

module.exports = { publishedFiles }
