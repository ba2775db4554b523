'use strict'
// Type-checks the files of consumers/ in a project where `vue-template-compiler` is one package or the other.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { spawnSync } = require('node:child_process')

const ROOT = path.join(__dirname, '../..')
const [REFERENCE, VUE] = ['vue-template-compiler', 'vue'].map(name => path.join(ROOT, 'node_modules', name))
const STRICT = ['--noEmit', '--strict', '--target', 'es2019']
// Checking the declarations of Vue and the DOM is slow. The last test checks ours.
const WITH_VUE = ['--module', 'commonjs', '--skipLibCheck']

let project

beforeEach(() => {
  project = fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-types-'))
  fs.cpSync(path.join(__dirname, 'consumers'), project, { recursive: true })
  fs.mkdirSync(path.join(project, 'node_modules'))
})

afterEach(() => fs.rmSync(project, { recursive: true }))

const link = (name, folder) => fs.symlinkSync(folder, path.join(project, 'node_modules', name), 'junction')

/** A copy, so that the declarations cannot find the Vue of this repository. */
function installOurs() {
  for (const entry of ['package.json', 'types']) {
    const target = path.join(project, 'node_modules/vue-template-compiler', entry)
    fs.cpSync(path.join(ROOT, entry), target, { recursive: true })
  }
}

function expectToCheck(options, ...files) {
  const args = [require.resolve('typescript/bin/tsc'), ...STRICT, ...options, ...files]
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
}

test('the drop-in consumer checks against the reference', () => {
  link('vue', VUE)
  link('vue-template-compiler', REFERENCE)
  expectToCheck(WITH_VUE, 'drop-in.ts')
})

test('the same consumer checks against this package, whose types have the same shapes', () => {
  link('vue', VUE)
  link('reference', REFERENCE)
  installOurs()
  expectToCheck(
    WITH_VUE,
    'drop-in.ts',
    'additions.ts',
    'components.ts',
    'jest.ts',
    'rsbuild.ts',
    'runtime.ts',
    'styles.ts',
    'subpaths.ts',
    'vite.ts'
  )
  // Apart, as the consumer augments a type.
  expectToCheck(WITH_VUE, 'shapes.ts')
})

test('the additions check without Vue, and through `exports`', () => {
  installOurs()
  expectToCheck(['--module', 'node16', '--lib', 'es2019'], 'additions.ts', 'subpaths.ts')
})
