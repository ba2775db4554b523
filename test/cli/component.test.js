'use strict'

const { compileComponent } = require('../../compiler-sfc')
const { project } = require('./support')

const APP = `<template><p>{{ a }}</p></template>
<script setup lang="ts">const a: number = 1</script>
<style scoped>p { top: 0 }</style>
<i18n>{}</i18n>`

test('it writes the module, the styles and the custom blocks, with maps', () => {
  const { vtcn, list, read } = project({ 'src/C#/App.vue': APP, 'src/part.html': '<p/>' })
  const { status, stderr } = vtcn([
    'compile',
    '--component',
    '--source-map',
    '--scope-id',
    'data-v-1',
    '-o',
    'out',
    'src'
  ])
  expect([status, stderr]).toEqual([0, ''])
  expect(list('out')).toEqual(
    ['0.css', '0.css.map', 'i18n.0.txt', 'ts', 'ts.map'].map(end => `out/C#/App.vue.${end}`)
  )
  expect(read('out/C#/App.vue.ts')).toContain('_setup.a')
  expect(read('out/C#/App.vue.0.css')).toMatch(
    /^p\[data-v-1\] \{[^]*\/\*# sourceMappingURL=App\.vue\.0\.css\.map \*\/\n$/m
  )
  for (const map of ['ts.map', '0.css.map'])
    expect(JSON.parse(read(`out/C#/App.vue.${map}`)).sources).toEqual(['../../src/C%23/App.vue'])
})

test('standard output gets the result as JSON', () => {
  const { stdout } = project({ 'App.vue': APP }).vtcn(['compile', '--component', '--production', 'App.vue'])
  const { id, code, styles } = compileComponent(APP, { filename: 'App.vue', isProduction: true })
  expect(JSON.parse(stdout)).toMatchObject({
    id,
    code,
    lang: 'ts',
    styles: [{ code: styles[0].code }],
    customBlocks: [{ tag: 'i18n', content: '{}' }]
  })
})

test('a component with an error writes nothing', () => {
  const { vtcn, list } = project({
    'App.vue': '<template><p/></template>\n<style src="./a.css"/>',
    'a.css': '\na { b }'
  })
  const { status, stderr } = vtcn(['compile', '--component', '-o', 'out', 'App.vue'])
  expect([status, stderr, list()]).toEqual([
    1,
    expect.stringMatching(/a\.css:2:5: error: Unknown word/),
    ['App.vue', 'a.css']
  ])
})

test('it needs a component, and writes no CommonJS', () => {
  const { vtcn } = project({ 'a.html': '<p/>' })
  expect(vtcn(['compile', '--component', 'a.html'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs a .vue file')
  })
  expect(vtcn(['compile', '--component', '--module', 'cjs', 'a.html']).status).toBe(2)
})
