'use strict'

const fs = require('node:fs')
const path = require('node:path')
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

// With an empty cache, so that all must come from the tarball.
const OFFLINE = {
  npm: () => ['--offline', '--cache', temporaryFolder()],
  pnpm: () => ['--offline', '--store-dir', temporaryFolder(), '--cache-dir', temporaryFolder()]
}
const install = manager => [...(manager === 'npm' ? npmInstall : [...pnpm, 'add']), ...OFFLINE[manager]()]

/** An environment whose PATH has Node, npm and what the shims of `bin` need, but no compiler or Python. */
function withoutCompiler() {
  const PATH = temporaryFolder()
  fs.symlinkSync(process.execPath, path.join(PATH, 'node'))
  for (const program of ['npm', 'sh', 'dirname', 'sed', 'uname'])
    fs.symlinkSync(which(program), path.join(PATH, program))
  return { PATH }
}

describe('the tarball, with no compiler on the PATH and no network', () => {
  const env = withoutCompiler()

  test.each([
    ['npm', []],
    ['npm', ['--ignore-scripts']],
    ['pnpm', []],
    ['pnpm', ['--ignore-scripts']]
  ])('installs with %s %j', (manager, flags) => {
    const project = newProject()
    expect(run(project, [...install(manager), ...flags, TARBALL], env)).not.toMatch(/gyp|build scripts/i)
    expect(workingBackend(project, { env })).toBe('native')
    expect(workingBackend(project, { env: { ...env, VTCN_BACKEND: 'wasm' } })).toBe('wasm')
    expect(run(project, ['node_modules/.bin/vtcn', '--version'], env)).toContain('2.7.16')
  })

  test('installs again from a lockfile', () => {
    const project = newProject()
    run(project, [...install('npm'), TARBALL], env)
    run(project, ['npm', 'ci', '--no-audit', ...OFFLINE.npm()], env)
    expect(workingBackend(project, { env })).toBe('native')
  })

  test.each(['npm', 'pnpm'])('installs under the alias with %s', manager => {
    const project = newProject()
    run(project, [...install(manager), `vue-template-compiler@file:${TARBALL}`], env)
    for (const request of ['vue-template-compiler', 'vue-template-compiler/build'])
      expect(workingBackend(project, { request, env })).toBe('native')
    expect(workingBackend(project, { request: 'vue-template-compiler/browser', env })).toBe('wasm')
  })
})
