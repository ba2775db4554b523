'use strict'
// The entry points, as Node resolves them by the package's name.

const fs = require('node:fs')
const path = require('node:path')
const manifest = require('../../package.json')
const { runNode } = require('../support/child')
const { reference } = require('../support/reference')

const REFERENCE_NAMES = Object.keys(reference())
const NAMES = [...REFERENCE_NAMES, 'backend', 'compileTemplate'].sort()
const MAIN_ENTRIES = ['', '/build', '/build.js']

const specifier = subpath => JSON.stringify(manifest.name + subpath)
const evaluate = code => runNode(['--print', `JSON.stringify(${code})`])

/** The names that an ES module can import, and that have the values that `require` gives. */
function namedImports(subpath) {
  const source = `
    import whole, * as named from ${specifier(subpath)}
    console.log(JSON.stringify(Object.keys(whole).filter(name => named[name] === whole[name]).sort()))`
  return runNode(['--input-type=module', '--eval', source])
}

/** The values that a declaration file exports. */
function declaredIn(file) {
  const text = fs.readFileSync(path.join(__dirname, '../..', file), 'utf8')
  return [...new Set(text.match(/(?<=^export (function|const) )\w+/gm))].sort()
}

test.each(MAIN_ENTRIES)('an ES module can import every name of "%s"', subpath => {
  expect(namedImports(subpath)).toEqual(NAMES)
})

test('an ES module can import install', () => {
  expect(namedImports('/runtime')).toEqual(['install'])
})

test('/build is the main entry, with the same caches', () => {
  expect(evaluate(`require(${specifier('/build')}) === require(${specifier('')})`)).toBe(true)
})

test('/package.json gives the version that peer ranges ask for', () => {
  expect(evaluate(`require(${specifier('/package.json')}).version`)).toMatch(/^2\.7\.\d+$/)
})

test('is marked as a transpiled ES module without a default, as the reference is', () => {
  const marks = compiler => [compiler.__esModule, compiler.default]
  expect(marks(require('../..'))).toEqual(marks(reference()))
})

test('functions can be replaced, as by jest.spyOn', () => {
  const compiler = require('../..')
  const spy = jest.spyOn(compiler, 'compile').mockReturnValue('replaced')
  expect(compiler.compile('<p/>')).toBe('replaced')
  spy.mockRestore()
})

test('the declarations name what is exported', () => {
  expect(declaredIn(manifest.exports['.'].types)).toEqual(NAMES)
  expect(declaredIn(manifest.exports['./runtime'].types)).toEqual(Object.keys(require('../../runtime')))
})

test('loads neither Vue nor its compiler', () => {
  const entries = ['', '/runtime'].map(subpath => `require(${specifier(subpath)})`)
  const loaded = evaluate(`(${entries}, Object.keys(require.cache))`)
  expect(loaded).toContain(require.resolve('../../lib/template/compilation'))
  expect(loaded.filter(file => /node_modules[\\/]vue(-template-compiler)?[\\/]/.test(file))).toEqual([])
})
