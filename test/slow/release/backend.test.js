'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { projectWithTarball, run, workingBackend } = require('./support')

const { project, installed } = projectWithTarball()
const binary = path.join(installed, `dist/linux-${process.arch}-glibc.node`)
const [wasm, scalarWasm] = ['vtc.wasm', 'vtc-scalar.wasm'].map(name => path.join(installed, 'dist', name))

const backendWith = VTCN_BACKEND => workingBackend(project, { env: { VTCN_BACKEND } })

const originals = [binary, wasm, scalarWasm].map(file => [file, fs.readFileSync(file)])
afterEach(() => originals.forEach(([file, bytes]) => fs.writeFileSync(file, bytes)))

test('the binary asks for no glibc after 2.17', () => {
  const minors = fs.readFileSync(binary, 'latin1').match(/(?<=GLIBC_2\.)\d+/g)
  expect(Math.max(...minors)).toBeLessThanOrEqual(17)
})

test('a platform with no binary gets WebAssembly', () => {
  fs.rmSync(binary)
  expect(backendWith('')).toBe('wasm')
  expect(() => backendWith('native')).toThrow(/There is no binary for linux-\w+-glibc/)
})

test.each([
  ["() => '7f00-7f01 r-xp 0 0:0 1 /lib/ld-musl-x86_64.so.1'", 'wasm'],
  ["() => { throw new Error('ENOENT') }", 'native']
])('where reading the maps of the process does %s, the backend is %s', (readMaps, backend) => {
  const script = `
    const fs = require('fs')
    const { readFileSync } = fs
    fs.readFileSync = (file, ...rest) => (file === '/proc/self/maps' ? ${readMaps} : readFileSync)(file, ...rest)
    console.log(require('vue-template-compiler-native').backend)`
  expect(run(project, [process.execPath, '-e', script], { VTCN_BACKEND: '' }).trim()).toBe(backend)
})

test('a binary that does not load gives way to WebAssembly, unless it is forced', () => {
  fs.writeFileSync(binary, 'not a library')
  expect(backendWith('')).toBe('wasm')
  expect(() => backendWith('native')).toThrow(/native: .*file too short/)
})

test('a Node that refuses addons gets WebAssembly', () => {
  expect(workingBackend(project, { env: { NODE_OPTIONS: '--no-addons' } })).toBe('wasm')
})

test('an engine with SIMD does not need the module without', () => {
  fs.rmSync(scalarWasm)
  expect(backendWith('wasm')).toBe('wasm')
})

test('forced WebAssembly that fails shows the cause', () => {
  for (const file of [wasm, scalarWasm]) fs.writeFileSync(file, 'not a module')
  expect(backendWith('')).toBe('native')
  expect(() => backendWith('wasm')).toThrow(/wasm: .*expected magic word/)
})

test('when neither loads, both causes are named', () => {
  fs.rmSync(binary)
  fs.rmSync(wasm)
  expect(() => backendWith('')).toThrow(/native: There is no binary.*\n.*wasm: ENOENT/)
})

test('an unknown backend is refused', () => {
  expect(() => backendWith('js')).toThrow('VTCN_BACKEND is "js", but must be "native" or "wasm".')
})

test('WebAssembly that runs out of memory throws, and the next call works', () => {
  const script = `
    const { compile } = require('vue-template-compiler-native')
    const huge = '<div>' + '<p :a="b"></p>'.repeat(5e5) + '</div>'
    const hook = { modules: [{ postTransformNode(element) { element.key = 'k'.repeat(3e7) } }] }
    for (const [template, options] of [[huge], ['a'.repeat(3e7)], ['<p/>', hook]]) {
      try { compile(template, options) } catch (error) { console.log(String(error)) }
      console.log(compile('<p/>').render)
    }`
  const output = run(project, [process.execPath, '--wasm-max-mem-pages=512', '-e', script], {
    VTCN_BACKEND: 'wasm'
  })
  expect(output).toBe(
    `RangeError: The template compiler ran out of memory.\nwith(this){return _c('p')}\n`.repeat(3)
  )
})
