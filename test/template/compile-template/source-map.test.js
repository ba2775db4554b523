'use strict'

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { runNode } = require('../../support/child')
const { inMode } = require('../../support/environment')
const { build } = require('./support/module')

const SETTINGS = {
  'compact code': {},
  'readable code': { isProduction: false },
  'server code': { optimizeSSR: true },
  hooks: {
    compilerOptions: { modules: [{ postTransformNode() {}, transformCode: (el, code) => `(${code})` }] }
  }
}

/** Of the end of `text`: the line from 1 and the column from 0. */
function positionAfter(text) {
  const lines = text.split('\n')
  return { line: lines.length, column: lines.at(-1).length }
}

test('the map is of version 3, holds its source, and is made only on request', () => {
  expect(build('<p/>', { sourceMap: true }).map).toEqual({
    version: 3,
    sources: ['a.vue'],
    sourcesContent: ['<p/>'],
    names: [],
    mappings: 'mEAAA'
  })
  expect(build('<p/>')).not.toHaveProperty('map')
})

test.each([
  ['<p :a="+"/>', {}],
  ['p', { preprocessLang: 'unknown' }]
])('the map of %s, which fails, is empty', (source, options) => {
  expect(inMode('production', () => build(source, { sourceMap: true, ...options })).map.mappings).toBe('')
})

test('the map of a preprocessed template refers to the HTML that it holds', () => {
  expect(build('p a', { sourceMap: true, preprocessLang: 'pug' }).map.sourcesContent).toEqual(['<p>a</p>'])
})

test.each([
  ["_c('div'", '<div'],
  ["_c('li'", '<li'],
  ['_vm._l(', '<li'],
  ['_vm._t(', '<slot'],
  ["_c('b'", '<b>'],
  ['_$package)', 'package in'],
  ['on: ', 'on }'],
  ['_vm.on', 'on }']
])('%s comes from %s', (generated, original) => {
  const source = '<div :class="{ on }">\n <li v-for="package in a"/>\n  <slot/>\n   <p><b>x</b></p></div>'
  const { code, map } = build(source, { sourceMap: true })
  const from = positionAfter(code.slice(0, code.indexOf(generated, code.indexOf('return'))))
  expect(originalPositionFor(new TraceMap(map), from)).toMatchObject(
    positionAfter(source.slice(0, source.indexOf(original)))
  )
})

describe('under `node --enable-source-maps` an exception resolves to the template', () => {
  // ▶ marks the place that the engine blames. The instance has `a: {}` and the method `f`.
  const MARKED = [
    '<div>\n  text\n  {{ a.b.▶c }}</div>',
    '\ufeff\r\n<div>\r\n<p\r\n  :id="1 +\r\n  a.b.▶c"/></div>',
    '<div>😀 &copy; {{ 1 &lt; a.b.▶c }}</div>',
    '<div :id="1 &amp;&amp; a.b▶[0]"/>',
    '<div title="\u2028" :id="▶missing()"/>',
    '<div :id="f(1)\n  ▶(2)"/>',
    '<div :id="a?.b\n  ▶.c"/>',
    '<div :id="`\n${a.b.▶c}`"/>',
    '<div>{{ 1 | same(a.b.▶c) }}</div>',
    `<div><p v-for="i in [0]" :id='"a" + i.b.▶c + "d"'/></div>`,
    '<div><p v-if="a.b"/>\n<p v-else-if="a.b.▶c"/></div>',
    '<div>\n<p v-once>{{ a.b.▶c }}</p></div>',
    '<div><input v-model="a.b.▶c"></div>',
    '<div><p :style="{ top: a.b.▶c }"/></div>',
    '<div :[a.b.▶c]="1"/>',
    '<x><template #default>\n {{ a.b.▶c }}</template></x>'
  ]
  let folder

  beforeAll(() => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'source-map-'))
  })
  afterAll(() => fs.rmSync(folder, { recursive: true }))

  function writeModule(marked, name, options) {
    const { code, map } = build(marked.replace('▶', ''), { ...options, sourceMap: true })
    const url = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`
    const file = path.join(folder, `${name}.js`)
    fs.writeFileSync(file, `${code}module.exports = { render, staticRenderFns }\n//# sourceMappingURL=${url}`)
    return file
  }

  test('for each kind of code', () => {
    const cases = Object.keys(SETTINGS).flatMap(setting => MARKED.map(marked => [setting, marked]))
    const files = cases.map(([setting, marked], index) => writeModule(marked, index, SETTINGS[setting]))
    const stacks = runNode(['--enable-source-maps', require.resolve('./support/print-stacks'), ...files])
    const expected = cases.map(([setting, marked]) => {
      const { line, column } = positionAfter(marked.slice(0, marked.indexOf('▶')))
      return [setting, marked, `a.vue:${line}:${column + 1}`]
    })
    expect(cases.map((which, index) => [...which, /a\.vue:\d+:\d+/.exec(stacks[index])?.[0]])).toEqual(
      expected
    )
  })
})
