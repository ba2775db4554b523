'use strict'
// Render code for coverage, as Istanbul reports it. The matrix has the real runners, and V8.

const { parse } = require('acorn')
const { createCoverageMap } = require('istanbul-lib-coverage')
const { createInstrumenter } = require('istanbul-lib-instrument')
const { createSourceMapStore } = require('istanbul-lib-source-maps')
const Vue = require('vue/dist/vue.runtime.common.dev')
const { compileComponent } = require('../../../lib/component/compile-component')
const { forEachRound } = require('../../js/support/rounds')
const { withConsole } = require('../../support/environment')
const { generateOptions } = require('../../template/compile-template/support/options-generator')

const FILE = '/app/Measured.vue'

function load(source, coverage, instrument = code => code) {
  const adapter = { commonJs: { transpile: ({ code }) => ({ code }) }, runtime: '../../../component-runtime' }
  const { code, map, errors } = compileComponent(source, {
    filename: FILE,
    isProduction: false,
    coverage,
    adapter
  })
  expect(errors).toEqual([])
  const exports = {}
  new Function('exports', 'require', instrument(code, map))(exports, require)
  return exports.default
}

/** What a report lists, as the text of each range with its count. */
async function measure(template, data, { use = () => {}, coverage = true, attributes = '' } = {}) {
  const source = `<template${attributes}>${template}</template>`
  const scope = { coverageGlobalScope: 'globalThis', coverageGlobalScopeFunc: false }
  const instrumenter = createInstrumenter({ ...scope, coverageVariable: 'measured' })
  const component = load(source, coverage, (code, map) => instrumenter.instrumentSync(code, FILE, map))
  use(new Vue({ ...component, data, components: { List: {} } })._render())
  const report = await createSourceMapStore().transformCoverage(createCoverageMap(globalThis.measured))
  delete globalThis.measured
  if (!report.files().length) return undefined
  const { statementMap, fnMap, branchMap, s, f, b } = report.fileCoverageFor(report.files()[0]).data
  const lines = source.split(/\r?\n/)
  const textOf = ({ start, end }) =>
    lines[start.line - 1].slice(start.column, end.line === start.line ? end.column : undefined)
  return {
    statements: Object.keys(s)
      .slice(1)
      .map(key => [textOf(statementMap[key]), s[key]]),
    functions: Object.keys(f).map(key => [textOf(fnMap[key].loc), f[key]]),
    branches: Object.keys(b).map(key =>
      branchMap[key].locations.flatMap((at, arm) => [textOf(at), b[key][arm]])
    )
  }
}

test('each arm of a chain is a branch and a statement', async () => {
  const [first, second, last] = ['<a v-if="n">1</a>', '<template v-else-if="!n">2</template>', '<b v-else/>']
  expect(await measure(`<p>${first}${second}${last}</p>`, { n: 0 })).toEqual({
    statements: [
      [first, 0],
      [second, 1],
      [last, 0]
    ],
    functions: [],
    branches: [
      [first, 0, second, 1],
      [second, 1, last, 0]
    ]
  })
})

test('an attribute on a line of its own counts from its name', async () => {
  const { functions, branches } = await measure('<p><a\n    v-if="n"\n    @click="n++"/></p>', { n: 1 })
  expect([functions, branches[0][2]]).toEqual([[['@click="n++"', 0]], 'v-if="n"'])
})

test('the missing else is placed at the condition', async () => {
  const { branches } = await measure('<p><a v-if="n"/></p>', { n: 1 })
  expect(branches).toEqual([['<a v-if="n"/>', 1, 'v-if="n"', 0]])
})

test.each([
  ['{{ n ? "" : [] }}', ['""', 0, '[]', 1]],
  ['{{ !n || n.length }}', ['!n', 1, 'n.length', 0]],
  ['<a :b="n ?? 1" />', ['n', 1, '1', 0]],
  ['<a :b="n &amp;&amp; m" />', ['n', 1, 'm', 0]],
  ['<a :b="{ n, c: (n, 1)\r\n      ? -1\r\n      : { n } }" />', ['-1', 1, '{ n }', 0]],
  ['世界 🙂 {{ n ? "是" : "否" }}', ['"是"', 0, '"否"', 1]]
])('%j has a branch', async (content, branch) => {
  expect((await measure(`\r\n  <p>${content}</p>\r\n`, { n: 0, m: 1 })).branches).toEqual([branch])
})

test('a listener counts once its own code has run', async () => {
  const listeners = [
    '@a="n++"',
    '@b="call"',
    '@c.self="call"',
    '@d="() => n"',
    '@[name]="call"',
    "v-on:f='n = 2'"
  ]
  const call = jest.fn(() => 'result')
  const use = ({ data: { on } }) => {
    on.a()
    on.c({ target: 1, currentTarget: 2 })
    expect(on.b.call('this', 1, 2)).toBe('result')
  }
  const { functions } = await measure(`<p ${listeners.join(' ')} />`, { n: 0, name: 'e', call }, { use })
  expect(functions).toEqual(listeners.map((listener, index) => [listener, Number(index < 2)]))
  expect([call.mock.contexts, call.mock.calls]).toEqual([['this'], [[1, 2]]])
})

test('a listener that is no function stays as it is', async () => {
  await measure('<p @a="none" />', { none: null }, { use: ({ data }) => expect(data.on.a).toBe(null) })
})

test('a loop, a slot and a fallback count when they render', async () => {
  const parts = ['<a v-for="i in 2" :key="i" />', '<a v-for="i in 0" />', '<template #a>1</template>']
  const template = `<p>${parts[0]}${parts[1]}<List>${parts[2]}</List><List v-slot="b"><u/></List><slot><s/></slot></p>`
  expect(await measure(template, {})).toEqual({
    statements: [
      [parts[0], 2],
      [parts[1], 0],
      [parts[2], 0],
      ['<u/>', 0],
      ['<s/>', 1]
    ],
    functions: [],
    branches: []
  })
})

test('nothing counts that the compiler wrote', async () => {
  const template = `<form @submit.prevent @keyup.ctrl.exact.enter>
    <input v-model.trim="m.a" /><input type="checkbox" v-model="m.a" /><input :type="m.a" v-model="m.a" />
    <select v-model.number="m.a" /><List v-model.trim="m.a" :one-two.sync="m.a" /><p v-once><b>static</b></p>
  </form>`
  expect(await measure(template, { m: { a: '' } })).toEqual({ statements: [], functions: [], branches: [] })
})

test('Pug counts as one statement', async () => {
  const report = await measure('\np(v-if="n" @click="n++")\n', { n: 0 }, { attributes: ' lang="pug"' })
  expect(report).toEqual({ statements: [], functions: [], branches: [] })
})

test("with 'script', the template is not in the report", async () => {
  expect(await measure('<p v-if="n" @click="n++" />', { n: 0 }, { coverage: 'script' })).toBe(undefined)
})

test('probes change neither values nor the order of evaluation', () => {
  const handler = 'if (log(0)) log(1); else log(2) || log(3)\n log(null) ?? log(4)'
  const value = "[log('') && log(5), log(6) ? log(7) : log(8), [9].map(x => ({ x: log(x) }))]"
  const run = coverage => {
    const seen = []
    const component = load(`<template><p :id="${value}" @a="${handler}" /></template>`, coverage)
    const { data } = new Vue({ ...component, methods: { log: x => (seen.push(x), x) } })._render()
    data.on.a()
    return [data.attrs.id, seen]
  }
  expect(run(true)).toEqual(run(false))
  expect(run(true)[1]).toEqual(['', 6, 7, 9, 0, 2, null, 4])
})

test('seeded templates that compile still do, to a valid module', () => {
  forEachRound({
    rounds: 150,
    shares: { compiled: 0.2 },
    generate: generateOptions,
    check({ source, isFunctional, optimizeSSR }) {
      const options = { isProduction: false, isServer: optimizeSSR, template: { isFunctional } }
      const compile = coverage =>
        withConsole(() => compileComponent(`<template>${source}</template>`, { ...options, coverage })).result
      if (compile(false).errors.length) return 'refused'
      parse(compile(true).code, { ecmaVersion: 'latest', sourceType: 'module' })
      return 'compiled'
    }
  })
})
