'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { name } = require('../../../package.json')
const { ROOT, newProject, npmInstall, run, temporaryFolder, workingBackend } = require('./support')

/** A repository of the files as they are now, whatever is committed in the checkout. */
function repositoryUrl() {
  const folder = temporaryFolder()
  const git = ['git', `--git-dir=${folder}/.git`, `--work-tree=${ROOT}`]
  run(folder, ['git', 'init', '--quiet'])
  run(ROOT, [...git, 'add', '--all'])
  run(ROOT, [...git, '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'test'])
  return `git+file://${folder}`
}

test('a git URL builds from source, and needs no WebAssembly', () => {
  const project = newProject()
  // npm builds it twice, which is quick without the optimizer.
  const unoptimized = Object.fromEntries(['CFLAGS', 'CXXFLAGS', 'LDFLAGS'].map(key => [key, '-O0 -fno-lto']))
  run(project, [...npmInstall, '--prefer-offline', repositoryUrl()], { JOBS: 'max', ...unoptimized })
  const installed = path.join(project, 'node_modules', name)
  expect(fs.existsSync(path.join(installed, 'build/Release/vtc.node'))).toBe(true)
  expect(fs.existsSync(path.join(installed, 'dist'))).toBe(false)
  expect(workingBackend(project)).toBe('native')
})
