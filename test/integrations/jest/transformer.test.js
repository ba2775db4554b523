'use strict'
// The transformer, called as Jest 27 and later call it. The matrix has real runs of each release.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { createTransformer } = require('../../../jest')

let rootDir

beforeAll(() => (rootDir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn jest #世界-')))))
afterAll(() => fs.rmSync(rootDir, { recursive: true }))

const write = (name, text) => fs.writeFileSync(path.join(rootDir, name), text)

function call(method, source, settings = {}, { own, ...options } = {}) {
  const config = { rootDir, cwd: rootDir, globals: { 'vue-jest': settings } }
  const filename = path.join(rootDir, 'App.vue')
  return createTransformer(own)[method](source, filename, { config, configString: '', ...options })
}

function load(...args) {
  const module = { exports: {} }
  new Function('module', 'exports', 'require', call('process', ...args).code)(module, module.exports, require)
  return module.exports
}

/** Renders with an instance that only describes what it is asked for. */
const rendered = ({ render }) => render.call({ _self: { _c: (...args) => args }, _v: text => text })

describe('scripts', () => {
  test.each([
    ['no script', ''],
    ['a blank script', '<script>\n</script>'],
    ['named exports alone', '<script lang="ts">export const a: number = 1</script>']
  ])('a component with %s has a default export', (_, script) => {
    const exported = load(`<template><p/></template>${script}`)
    expect([exported.__esModule, rendered(exported.default)]).toEqual([true, ['p']])
  })

  test("a template's global is not the script's variable of that name", () => {
    const source =
      '<template><p :id="Date.UTC(1970)"/></template><script>var Date = 1; exports.default = {}</script>'
    expect(rendered(load(source).default)).toEqual(['p', { attrs: { id: 0 } }])
  })

  test('the named exports of a `src` are live', () => {
    const { code } = call('process', '<script src="./count"></script>')
    const [script, exports] = [{ __esModule: true, count: 0, default: {} }, {}]
    new Function('exports', 'require', code)(exports, () => script)
    script.count++
    expect(exports).toMatchObject({ count: 1, default: script.default })
  })

  test('a component requires nothing of ours, which a mapper or a mock could replace', () => {
    const exports = {}
    new Function('exports', 'require', call('process', '<template><p/></template>').code)(exports, undefined)
    expect(rendered(exports.default)).toEqual(['p'])
  })

  test('a CommonJS script keeps its exports', () => {
    const exported = load('<template><p/></template><script>module.exports = { name: "A" } // end</script>')
    expect([exported.name, rendered(exported)]).toEqual(['A', ['p']])
  })

  test('a script that Jest loads from `src` may import its own component', () => {
    const { code } = call('process', '<template><p/></template><script src="./tree"></script>')
    const exports = {}
    const script = () => ({ __esModule: true, named: 1, default: { sawModule: exports.__esModule } })
    new Function('exports', 'require', code)(exports, name => (name === './tree' ? script() : require(name)))
    expect(exports).toMatchObject({ named: 1, default: { sawModule: true, render: expect.any(Function) } })
  })

  test('`babelConfig` replaces the configuration of Babel', () => {
    write(
      'plugin.js',
      'module.exports = () => ({ visitor: { StringLiteral(path) { path.node.value += "!"; delete path.node.extra } } })'
    )
    const source = '<template><p/></template><script>module.exports = { name: "A" }</script>'
    const exported = load(source, { babelConfig: { plugins: ['./plugin.js'] } })
    expect([exported.name, rendered(exported)]).toEqual(['A!', ['p']])
  })

  test('`tsConfig` is a path, which may extend another, or an object', () => {
    write('base.json', '{ "compilerOptions": { "target": "es5" } } // A comment')
    write('tsconfig.test.json', '{ "extends": "./base.json" }')
    const arrowFor = tsConfig =>
      String(load('<script lang="ts">export default () => 1</script>', { tsConfig }).default)
    expect(arrowFor('<rootDir>/tsconfig.test.json')).toMatch(/^function/)
    expect(arrowFor({ compilerOptions: { target: 'es2019' } })).toBe('() => 1')
    expect(() => arrowFor('<rootDir>/missing.json')).toThrow('missing.json')
  })

  test('a transformer in `transform` takes the place of Babel', () => {
    const transform = { '^upper$': { process: code => `exports.default = ${JSON.stringify({ code })}` } }
    expect(load('<script lang="upper">HELLO</script>', { transform }).default).toEqual({ code: 'HELLO' })
  })

  test('a transformer that is not installed is named', () => {
    expect(() => load('<i18n>{}</i18n>', { transform: { i18n: 'not-installed' } })).toThrow(
      'needs "not-installed"'
    )
  })
})

describe('faults of the stock transformers, and tips', () => {
  const PUG = '<template lang="pug">\nbox(wide @click.stop)\n  template(#top) hi\n</template>'
  let warn
  beforeEach(() => (warn = jest.spyOn(console, 'warn').mockImplementation(() => {})))
  afterEach(() => warn.mockRestore())

  test('in Pug, only a plain attribute gets its name as its value', () => {
    const { code } = call('process', PUG)
    expect(code).toMatch(/"wide": ?"wide"/)
    expect(warn.mock.calls).toEqual([[expect.stringContaining('App.vue:1:1: Under vue-jest, Pug')]])
    expect(call('process', PUG, { corrections: true }).code).toBe(code)
    expect(warn).toHaveBeenCalledTimes(1)
    expect(() => call('process', PUG, { corrections: false })).toThrow('App.vue:')
  })

  test.each([undefined, false])('two components may name one script (corrections: %s)', corrections => {
    const script = { __esModule: true, default: {} }
    const [one, two] = ['b', 'i'].map(tag => {
      const source = `<template><${tag}/></template><script src="./logic"></script>`
      const options = { config: { rootDir, cwd: rootDir }, configString: '' }
      const { code } = createTransformer({ corrections }).process(
        source,
        path.join(rootDir, `${tag}.vue`),
        options
      )
      const exports = {}
      new Function('exports', 'require', code)(exports, () => script)
      return exports.default
    })
    expect([rendered(one), rendered(two), one === script.default]).toEqual([['b'], ['i'], true])
    expect(warn).not.toHaveBeenCalled()
  })
})

describe('templates', () => {
  const source = '<template><p><img src="./a.png"/> <b/></p></template><style scoped>p {}</style>'

  test('there is no scope, no file name and no required asset', () => {
    const component = load(source).default
    expect(Object.keys(component)).toEqual(['render', 'staticRenderFns', '_compiled'])
    expect(component.staticRenderFns.join()).toContain('"src": "./a.png"')
  })

  test("the entry's options override the globals", () => {
    const dynamic = '<template><p :a="1"><b/>\n<i/></p></template>'
    const withWhitespace = whitespace => ({ templateCompiler: { compilerOptions: { whitespace } } })
    const children = own => rendered(load(dynamic, withWhitespace('condense'), { own }).default)[2]
    expect(children()).toEqual([['b'], ['i']])
    expect(children(withWhitespace('preserve'))).toEqual([['b'], ' ', ['i']])
  })

  test('Pug gets its options, and its code leads to its line', () => {
    write('part.pug', 'b')
    const pug = '<script></script>\n<template lang="pug">\ninclude /part.pug\n</template>'
    const { code, map } = call('process', pug, { pug: { basedir: rootDir } })
    const line = code.split('\n').findIndex(text => text.includes("_c('b'")) + 1
    expect(originalPositionFor(new TraceMap(map), { line, column: 9 }).line).toBe(3)
  })
})

test('the entry is a transformer too, for a wrapper to call', () => {
  const { getCacheKey, process } = require('../../../jest')
  const args = ['<template><p/></template>', path.join(rootDir, 'App.vue')]
  const options = { config: { rootDir, cwd: rootDir, globals: { 'vue-jest': {} } }, configString: '' }
  expect([getCacheKey(...args, options), process(...args, options)]).toEqual(
    ['getCacheKey', 'process'].map(method => call(method, args[0]))
  )
})

test('Jest 23 is told which release is needed', () => {
  expect(() => createTransformer().getCacheKey('', 'App.vue', '{}', { rootDir })).toThrow(
    'needs Jest 24 or later'
  )
})

test('CSS modules of one name are merged', () => {
  const instance = {}
  load('<style module>.a {top: 0}</style><style module>.b {top: 0}</style>').default.beforeCreate[0].call(
    instance
  )
  expect(instance.$style).toEqual({ a: 'a', b: 'b' })
})

test('`experimentalCSSCompile: false` leaves CSS modules empty', () => {
  const classesWith = settings => {
    const instance = {}
    load('<style module>.a {}</style>', settings).default.beforeCreate[0].call(instance)
    return instance.$style
  }
  expect([classesWith({}), classesWith({ experimentalCSSCompile: false })]).toEqual([{ a: 'a' }, {}])
})

test('the map names the file as it is, with CRLF and a byte order mark', () => {
  const source =
    '\ufeff<template><p/></template>\r\n<script lang="ts">\r\ntype A = 1\r\nexport default { wanted: 1 }\r\n</script>'
  const { code, map } = call('process', source)
  const lines = code.split('\n')
  const line = lines.findIndex(text => text.includes('wanted'))
  const position = { line: line + 1, column: lines[line].indexOf('wanted') }
  expect(map.sources).toEqual([path.join(rootDir, 'App.vue')])
  expect(originalPositionFor(new TraceMap(map), position)).toMatchObject({ line: 4, column: 17 })
})

test.each([
  ['<template>\n<p :a="+"/></template>', 'App.vue:2:4: invalid expression'],
  ['\n<script>a=)</script>', 'App.vue:2:11: Unexpected token'],
  ['\n<script lang="ts">\nlet a: = 1</script>', 'App.vue:3:8: Type expected.'],
  ['\n<script setup>\ndefineProps()\ndefineProps()</script>', 'App.vue:4:1: '],
  ['\n<script src="./missing.js"></script>', 'App.vue:2:1: Cannot read "./missing.js"'],
  ['<style module>\n.a {}\n.b {</style>', 'App.vue:3:1: Unclosed block']
])('%j fails at its place', (source, message) => {
  for (const instrument of [false, true])
    expect(() => call('process', source, {}, { instrument })).toThrow(message)
})

test("Babel's provider gets counters, with the map that places them", () => {
  const { code } = call('process', '<template><p @click="a" /></template>', {}, { instrument: true })
  expect(code).toMatch(/inputSourceMap[^]*handler2\(\) \{[^}]*cov_\w+\(\)\.f\[/)
})

describe('the cache key', () => {
  const keyOf = (...args) => call('getCacheKey', ...args)

  test.each([
    ['<template src="./a.html"></template>', 'a.html', '<p/>', '\n<p/>'],
    ['<script src="./a.js"></script>', 'a.js', 'exports.a = 1', 'exports.a = 2'],
    ['<style module src="./a.css"></style>', 'a.css', '.a {}', '.b {}'],
    ['<template lang="pug">include a.pug</template>', 'a.pug', 'p', 'b'],
    [
      '<script lang="ts">export default {}</script>',
      'tsconfig.json',
      '{}',
      '{ "compilerOptions": { "target": "es5" } }'
    ],
    [
      '<script setup lang="ts">import type { A } from "./types"\ndefineProps<A>()</script>',
      'types.ts',
      'export interface A { a: string }',
      'export interface A { a: number }'
    ]
  ])('of %j follows %s', (source, file, before, after) => {
    const [first, same, changed] = [before, before, after].map(text => (write(file, text), keyOf(source)))
    expect(same).toBe(first)
    expect(changed).not.toBe(first)
  })

  test('follows the source, the options and the kind of coverage', () => {
    const source = '<template><p/></template>'
    const withHook = transformNode => ({
      templateCompiler: { compilerOptions: { modules: [{ transformNode }] } }
    })
    const keys = [
      keyOf(source),
      keyOf(`\n${source}`),
      keyOf(source, { corrections: true }),
      keyOf(source, {}, { own: { templateCoverage: false } }),
      keyOf(
        source,
        withHook(node => node)
      ),
      keyOf(
        source,
        withHook(() => {})
      ),
      keyOf(source, {}, { instrument: true }),
      keyOf(source, {}, { collectCoverage: true, coverageProvider: 'v8' })
    ]
    expect(new Set(keys).size).toBe(keys.length)
  })

  test.each([
    ['Vue', '../../../lib/core/vue/installed', version => ({ installedVue: () => ({ version }) })],
    ['this package', '../../../package.json', version => ({ version })]
  ])('follows the version of %s', (_, module, standIn) => {
    const babelJest = require('babel-jest')
    const keyUnder = version => {
      jest.resetModules()
      jest.doMock('babel-jest', () => babelJest)
      jest.doMock(module, () => standIn(version))
      const options = { config: { rootDir, cwd: rootDir }, configString: '' }
      return require('../../../jest')
        .createTransformer()
        .getCacheKey('', path.join(rootDir, 'App.vue'), options)
    }
    expect(keyUnder('2.7.15')).not.toBe(keyUnder('2.7.14'))
    jest.dontMock(module)
  })
})
