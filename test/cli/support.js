'use strict'
// Runs vtcn as a user does, in a folder of its own.

const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const VTCN = path.join(__dirname, '..', '..', require('../../package.json').bin.vtcn)

const folders = []
afterAll(() => folders.forEach(folder => fs.rmSync(folder, { recursive: true })))

/** A new folder that holds `files`. Its name has a space and an accent. */
function project(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn é ')))
  folders.push(root)
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.writeFileSync(path.join(root, name), content)
  }
  const vtcn = (args, { input, env } = {}) =>
    spawnSync(process.execPath, [VTCN, ...args], {
      cwd: root,
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
      env: { ...process.env, ...env }
    })
  const list = (folder = '.') =>
    fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap(entry => {
      const name = path.posix.join(folder, entry.name)
      return entry.isDirectory() ? list(name) : [name]
    })
  return {
    root,
    vtcn,
    list: folder => list(folder).sort(),
    read: name => fs.readFileSync(path.join(root, name), 'utf8'),
    /** The JSON report of `vtcn check`, with the exit status. */
    check(args, options) {
      const { stdout, stderr, status } = vtcn(['check', '--format', 'json', ...args], options)
      expect(stderr).toBe('')
      const report = JSON.parse(stdout)
      for (const found of report.diagnostics) found.file = found.file.split(path.sep).join('/')
      return { ...report, status }
    }
  }
}

const brief = ({ file, line, column, severity, cause }) => `${file}:${line}:${column} ${cause ?? severity}`

module.exports = { VTCN, brief, project }
