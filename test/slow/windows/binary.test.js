'use strict'

const fs = require('node:fs')
const { windowsPath } = require('../../../scripts/release/wine')
const { HOME, apps } = require('./support/projects')

const PACKAGE = 'node_modules/vue-template-compiler-native'
const INSTALLED = `${HOME}/${PACKAGE}`
const { linux, windows } = apps()

/** Runs a function, which gets the package, in the Node for Windows. */
async function resultOf(job, env, exe) {
  const script = `console.log(JSON.stringify((${job})(require('vue-template-compiler-native'))))`
  return JSON.parse((await windows.node(['-e', script], env, exe)).stdout)
}

async function outputOf(fixture, ...args) {
  return JSON.parse((await windows.node([fixture, ...args])).stdout)
}

describe('loading', () => {
  const UNFORCED = { VTCN_BACKEND: '' }
  const compiled = ({ backend, compile }) => [backend, compile('<p>文</p>').render]
  const RENDER = `with(this){return _c('p',[_v("文")])}`

  test('Windows gets the native binary', async () => {
    expect(await resultOf(compiled, UNFORCED)).toEqual(['native', RENDER])
  })

  test('so does a host that is not named node.exe', async () => {
    fs.copyFileSync(windows.exe, windows.path('另一个 host.exe'))
    expect(await resultOf(compiled, UNFORCED, windows.path('另一个 host.exe'))).toEqual(['native', RENDER])
  })

  test.each([
    ['a damaged binary', () => 'not a library'],
    [
      'a binary that asks the host for a function that it lacks',
      text => text.replace('napi_typeof\0', 'napi_absent\0')
    ]
  ])('%s gives way to WebAssembly, unless it is forced', async (_, change) => {
    const binary = windows.path(PACKAGE, 'dist/win32-x64.node')
    const original = fs.readFileSync(binary, 'latin1')
    fs.writeFileSync(binary, change(original), 'latin1')
    try {
      expect(await resultOf(compiled, UNFORCED)).toEqual(['wasm', RENDER])
      await expect(resultOf(compiled)).rejects.toThrow(/native: [^]*win32-x64\.node/)
    } finally {
      fs.writeFileSync(binary, original, 'latin1')
    }
  })
})

test('generated templates, scripts and styles give what they give on Linux', async () => {
  const fixture = require.resolve('./fixtures/generated')
  const [expected, actual] = await Promise.all([
    linux.node([fixture, linux.path(PACKAGE)]),
    windows.node([windowsPath(fixture), INSTALLED])
  ])
  expect(actual.stdout.split('\n')).toEqual(expected.stdout.split('\n'))
  expect(new Set(actual.stdout.match(/\w{40}/g)).size).toBeGreaterThan(1500)
})

describe('leaving a job', () => {
  test("a hook's exception passes through as it is, from any depth and from a job inside a job", async () => {
    const outcomes = await resultOf(({ compile }) => {
      const thrown = new Error('from a hook')
      const fail = () => {
        throw thrown
      }
      const nested = () => compile('<i :a="b"/>', { modules: [{ genData: fail }] })
      const seen = new Set()
      for (let depth = 1; depth <= 1000; depth += 37) {
        const template = `${'<b :a="b">'.repeat(depth)}${'</b>'.repeat(depth)}`
        for (const hooks of [{ postTransformNode: fail }, { genData: fail }, { genData: nested }]) {
          try {
            compile(template, { modules: [hooks] })
            seen.add('a result')
          } catch (error) {
            seen.add(error === thrown)
          }
        }
      }
      return [...seen, compile('<p/>').render]
    })
    expect(outcomes).toEqual([true, `with(this){return _c('p')}`])
  })

  test('each limit is an error, after which the next call works', async () => {
    const outcomes = await resultOf(({ compile }) => {
      const { compileScript, parse } = require('vue-template-compiler-native/compiler-sfc')
      const source = `<script setup>${'('.repeat(1e5)}</script>`
      const errors = ['<b>'.repeat(1e5), 'a'.repeat(2 ** 26 + 1)].map(template => compile(template).errors[0])
      try {
        compileScript(parse({ source }), { id: 'a' })
      } catch (error) {
        errors.push(error.reason)
      }
      return [...errors, compile('<p/>').render]
    })
    const limits = [/1,024/, /67,108,864/, /nest|deep/i].map(limit => expect.stringMatching(limit))
    expect(outcomes).toEqual([...limits, `with(this){return _c('p')}`])
  })

  test.each([
    ['the main thread', 'main', 'result'],
    ['a worker with 1 MB of stack', '1', 'result'],
    ['a worker with hardly any', '0.3', expect.any(String)]
  ])('on %s, the deepest templates give a result or a RangeError', async (_, where, loops) => {
    // It loads the package that is three folders up.
    const fixture = `${PACKAGE}/test/core/fixtures/small-stack.js`
    windows.copy('test/core/fixtures/small-stack.js', fixture)
    const { plain, nearlyFull } = await outputOf(fixture, where)
    expect(plain).toMatchObject({ loops, expression: loops })
    const outcomes = new Set([Object.values(plain), Object.values(nearlyFull)].flat(2))
    expect(['RangeError', 'result']).toEqual(expect.arrayContaining([...outcomes]))
    expect(nearlyFull.loops).toContain('RangeError')
  })

  test('a worker that is stopped inside a hook leaves the process working', async () => {
    const fixture = windowsPath(require.resolve('../../core/fixtures/stopped-workers'))
    expect(await outputOf(fixture, INSTALLED)).toBe(`with(this){return _c('p')}`)
  })
})

test('workers compile at once', async () => {
  const renders = await outputOf(windowsPath(require.resolve('../../core/fixtures/workers')), INSTALLED, '4')
  expect(renders).toEqual(
    [0, 1, 2, 3].map(id => [`"id":"${id}"`, `worker:${id},`].map(expect.stringContaining))
  )
})
