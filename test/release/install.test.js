'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { name } = require('../../package.json')
const {
  ROOT,
  TARBALL,
  newProject,
  npmInstall,
  run,
  temporaryFolder,
  which,
  workingBackend
} = require('./support')

const pnpm = [process.execPath, path.join(ROOT, 'node_modules/pnpm/bin/pnpm.cjs')]
const INSTALL = { npm: npmInstall, pnpm: [...pnpm, 'add', '--prefer-offline'] }

/** An environment whose PATH has Node, npm and what the shims of `bin` need, but no compiler or Python. */
function withoutCompiler() {
  const PATH = temporaryFolder()
  fs.symlinkSync(process.execPath, path.join(PATH, 'node'))
  for (const program of ['npm', 'sh', 'dirname', 'sed', 'uname'])
    fs.symlinkSync(which(program), path.join(PATH, program))
  return { PATH }
}

describe('the tarball, with no compiler on the PATH', () => {
  const env = withoutCompiler()

  test.each([
    ['npm', []],
    ['npm', ['--ignore-scripts']],
    ['pnpm', []],
    ['pnpm', ['--ignore-scripts']]
  ])('installs with %s %j', (manager, flags) => {
    const project = newProject()
    expect(run(project, [...INSTALL[manager], ...flags, TARBALL], env)).not.toMatch(/gyp|build scripts/i)
    expect(workingBackend(project, { env })).toBe('native')
    expect(workingBackend(project, { env: { ...env, VTCN_BACKEND: 'wasm' } })).toBe('wasm')
    expect(run(project, ['node_modules/.bin/vtcn', '--version'], env)).toContain('2.7.16')
  })

  test('installs again from a lockfile, with no network', () => {
    const project = newProject()
    run(project, [...npmInstall, TARBALL], env)
    run(project, ['npm', 'ci', '--offline', '--no-audit'], env)
    expect(workingBackend(project, { env })).toBe('native')
  })

  test.each(['npm', 'pnpm'])('installs under the alias with %s', manager => {
    const project = newProject()
    run(project, [...INSTALL[manager], `vue-template-compiler@file:${TARBALL}`], env)
    for (const request of ['vue-template-compiler', 'vue-template-compiler/build'])
      expect(workingBackend(project, { request, env })).toBe('native')
    expect(workingBackend(project, { request: 'vue-template-compiler/browser', env })).toBe('wasm')
  })
})

test('a git URL builds from source, and needs no WebAssembly', () => {
  const project = newProject()
  run(project, [...npmInstall, `git+file://${ROOT}`], { JOBS: 'max' })
  const installed = path.join(project, 'node_modules', name)
  expect(fs.existsSync(path.join(installed, 'build/Release/vtc.node'))).toBe(true)
  expect(fs.existsSync(path.join(installed, 'dist'))).toBe(false)
  expect(workingBackend(project)).toBe('native')
})
