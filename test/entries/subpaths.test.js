'use strict'
// Every subpath resolves in Node, and to the same thing for tools that ignore `exports`.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const manifest = require('../../package.json')
const { runNode } = require('../support/child')

const ROOT = path.join(__dirname, '../..')
const REFERENCE_SUBPATHS = ['index', 'index.js', 'build', 'build.js', 'package', 'package.json']

// Only a release has the browser bundles, and declarations are not for loading.
const LOADABLE = Object.keys(manifest.exports).filter(subpath => !/^\.\/(browser|types)/.test(subpath))

const evaluate = code => runNode(['--print', `JSON.stringify(${code})`])

test.each(REFERENCE_SUBPATHS)('/%s resolves, as it does in the reference', subpath => {
  expect(fs.existsSync(require.resolve(`vue-template-compiler/${subpath}`))).toBe(true)
  expect(LOADABLE).toContain(`./${subpath}`)
})

test('/types/index.d.ts resolves, as it does in the reference', () => {
  expect(evaluate(`require.resolve('${manifest.name}/types/index.d.ts')`)).toBe(
    path.join(ROOT, manifest.types)
  )
})

test('each subpath is a packed file, which gives what `exports` gives', () => {
  const requests = LOADABLE.map(subpath => [manifest.name + subpath.slice(1), path.join(ROOT, subpath)])
  const found = evaluate(
    `${JSON.stringify(
      requests
    )}.map(([name, file]) => [require.resolve(file), require(name) === require(file)])`
  )
  const [{ files }] = JSON.parse(
    execFileSync('npm', ['pack', '--dry-run', '--ignore-scripts', '--json'], { cwd: ROOT })
  )
  const packed = files.map(file => path.join(ROOT, file.path))
  expect(found.filter(([file, isSame]) => !isSame || !packed.includes(file))).toEqual([])
}, 60_000)
