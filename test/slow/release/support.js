'use strict'

const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { name, version } = require('../../../package.json')

const ROOT = path.join(__dirname, '../../..')
const TARBALL = path.join(ROOT, `${name}-${version}.tgz`)
if (!fs.existsSync(TARBALL)) throw new Error('There is no tarball: run "npm run release" first.')

const folders = []
afterAll(() => folders.forEach(folder => fs.rmSync(folder, { recursive: true, force: true })))

/** A folder outside the checkout, which is removed after the tests. */
function temporaryFolder() {
  folders.push(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-'))))
  return folders.at(-1)
}

function newProject() {
  const folder = temporaryFolder()
  fs.writeFileSync(path.join(folder, 'package.json'), '{"name":"app","private":true}')
  return folder
}

const which = program => execFileSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).trim()

/** Returns what the program printed, on either stream, and throws it if the program fails. */
function run(cwd, [program, ...args], env = {}) {
  // What `npm run` exports would point a nested npm at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(npm_(package|lifecycle|config_local_prefix)|VTCN_BACKEND)/.test(key)
  )
  const options = { cwd, encoding: 'utf8', env: { ...Object.fromEntries(inherited), ...env } }
  const { status, stdout, stderr, error } = spawnSync(program, args, options)
  if (status !== 0) throw error ?? new Error(stdout + stderr)
  return stdout + stderr
}

const npmInstall = ['npm', 'install', '--no-audit', '--no-fund']

function projectWithTarball() {
  const project = newProject()
  run(project, [...npmInstall, TARBALL])
  return { project, installed: path.join(project, 'node_modules', name) }
}

/** Compiles a template in a new process, and returns the backend that did it. */
function workingBackend(project, { request = name, env } = {}) {
  const script = `
    const { backend, compile } = require(process.argv[1])
    console.log(JSON.stringify([backend, compile('<p>{{ a }}文</p>').render]))`
  const [backend, render] = JSON.parse(run(project, [process.execPath, '-e', script, request], env))
  expect(render).toBe(`with(this){return _c('p',[_v(_s(a)+"文")])}`)
  return backend
}

module.exports = {
  ROOT,
  TARBALL,
  newProject,
  npmInstall,
  projectWithTarball,
  run,
  temporaryFolder,
  which,
  workingBackend
}
