'use strict'

const { TraceMap, eachMapping } = require('@jridgewell/trace-mapping')
const { brief, project } = require('./support')

const component = (...lines) =>
  `<script></script>\n<template lang="pug">\n  ${lines.join('\n  ')}\n</template>`

const FAULTY = component(
  'div',
  '  mixin row',
  '    li(:a="inMixin +")',
  '  v-btn(outlined',
  '    :title="second +" @click="f(g())")',
  '    template(#top) #[i(:a="inline +") 😀]',
  '  - if (true)',
  '    p.a(class="b" v-if="branch +")',
  '  - else',
  '    b',
  '  +row',
  '  include ./part.pug'
)

test.each(['\n', '\r\n'])('check --preprocess marks places of the .vue file (%j)', lineEnd => {
  const text = FAULTY.replaceAll('\n', lineEnd)
  const report = project({ 'a.vue': text, 'part.pug': 'em(:a="+")' }).check(['.', '--preprocess'])
  const marked = ({ line, column, endColumn }) => [
    line,
    text.split(lineEnd)[line - 1].slice(column - 1, endColumn - 1)
  ]
  expect(report.diagnostics.map(marked)).toEqual([
    [5, ':a="inMixin +"'],
    [7, ':title="second +"'],
    [7, '@click="f(g())"'],
    [8, ':a="inline +"'],
    [10, 'v-if="branch +"'],
    [14, '']
  ])
  expect(report).toMatchObject({ status: 1, files: 1, skipped: 0, errors: 5, warnings: 1 })
})

test('check --preprocess goes on past what it cannot place or read', () => {
  const report = project({
    'broken.vue': component('div', '  p: ?'),
    'changing.vue': component(
      'div',
      '  - global.calls = (global.calls || 0) + 1',
      '  p(:a="+")= global.calls'
    ),
    'child.vue': component('extends ./layout.pug', 'include ./mixins.pug', 'block body', '  p(:a="+")'),
    'layout.pug': 'div\n  block body',
    'mixins.pug': 'mixin unused\n  b',
    'unknown.vue': '<template lang="nonesuch">a</template>'
  }).check(['.', '--preprocess'])
  expect(report.diagnostics.map(brief)).toEqual([
    'broken.vue:4:8 error',
    'changing.vue:3:3 error',
    'child.vue:6:7 error',
    'unknown.vue:1:27 error'
  ])
  expect(report).toMatchObject({ files: 2, skipped: 2 })
})

test('compile writes bare attributes as a build does, and maps to the Pug', () => {
  const input = component('v-btn(outlined)', '  template(#top) {{ name }}')
  const { stdout, stderr } = project().vtcn(['compile', '-', '--source-map', '--production'], { input })
  expect(stderr).toBe('')
  expect(stdout).toContain('{attrs:{"outlined":""},scopedSlots:_vm._u([{key:"top"')
  const places = []
  eachMapping(new TraceMap(Buffer.from(stdout.split('base64,')[1], 'base64').toString()), mapping => {
    if (stdout.startsWith('_vm.name', mapping.generatedColumn))
      places.push([mapping.originalLine, mapping.originalColumn])
  })
  expect(places).toEqual([[4, 22]])
})

describe('without Pug', () => {
  const { vtcn, list } = project({
    'a.vue': component('p'),
    'b.vue': '<template><p :a="+"/></template>',
    'c.vue': '<template><p/></template>',
    'hide-pug.js': `
      const Module = require('node:module')
      const resolve = Module._resolveFilename
      Module._resolveFilename = (request, parent, ...rest) =>
        resolve.call(Module, request, request === 'pug' ? Object.assign(new Module(''), { paths: [] }) : parent, ...rest)`
  })
  const env = { NODE_OPTIONS: '--require ./hide-pug.js' }
  const REPORT = /^a\.vue:3:3: error: Cannot turn pug into HTML: [^\n]*install[^]*\nb\.vue:1:14: error/i

  test('check says what to install, and goes on', () => {
    const { stdout, stderr, status } = vtcn(['check', '.', '--preprocess'], { env })
    expect([stdout, stderr, status]).toEqual([expect.stringMatching(REPORT), '', 1])
    expect(stdout).toMatch(/Checked 2 files: .* Not checked: 1 template\.\n$/)
  })

  test('compile says what to install, and goes on', () => {
    const { stderr, status } = vtcn(['compile', '.', '-o', 'out'], { env })
    expect([stderr, status, list('out')]).toEqual([expect.stringMatching(REPORT), 1, ['out/c.vue.js']])
  })
})
