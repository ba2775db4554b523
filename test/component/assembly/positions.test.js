'use strict'
// Diagnostics and maps lead to the file.

const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { compileBlock, compileComponent, formatDiagnostic } = require('../../../compiler-sfc')
const { traced } = require('../../integrations/webpack/support/origins')
const { run } = require('../support/run')

const SOURCE = `<!-- 😀 -->
<template>
  <p :title="'😀' + first">{{ second }}</p>
</template>
<script>
  export default { name: '😀', data: third }
</script>
<style scoped>
  /* 😀 */ .fourth { top: 0 }
</style>
`
const options = { filename: 'A.vue', isProduction: false, sourceMap: true }
const placesOf = list => list.map(({ line, column, msg }) => `${line}:${column} ${msg}`)

describe.each([
  ['LF', text => text],
  ['CRLF and a BOM', text => `\ufeff${text.replaceAll('\n', '\r\n')}`]
])('with %s', (_, saved) => {
  const expectPlace = (module, needle, line, text) =>
    expect(traced(module, needle)).toEqual({ source: 'A.vue', line, text: expect.stringMatching(`^${text}`) })

  test.each([
    ['a plain script', SOURCE, {}],
    [
      '<script setup>',
      SOURCE.replace('<script>', '<script setup>').replace('export default', 'const a ='),
      {}
    ],
    ['production', SOURCE, { isProduction: true }],
    [
      'render code in a scope of its own',
      SOURCE.replace('second', 'second + Map').replace('export', 'let Map; export'),
      {}
    ],
    [
      'imported assets',
      SOURCE.replace('<p :', '<p><img src="./a.png" /></p><p v-else :').replace('<p>', '<p v-if="a">'),
      {}
    ]
  ])('the maps are right for %s', (_, source, more) => {
    const result = compileComponent(saved(source), { ...options, ...more })
    expectPlace(result, '_vm.first', 3, 'first')
    expectPlace(result, '_vm.second', 3, 'second')
    expectPlace(result, 'third', 6, 'third')
    expectPlace(result.styles[0], '.fourth', 9, '.fourth')
  })

  test('so are those of blocks that stand apart', () => {
    const blockOf = request => compileBlock(saved(SOURCE), request, options)
    expectPlace(blockOf({ type: 'template' }), '_vm.second', 3, 'second')
    expectPlace(blockOf({ type: 'script' }), 'third', 6, 'third')
    expectPlace(blockOf({ type: 'style', raw: true }), 'top', 9, 'top')
  })

  test('a plain script stays on its lines', () => {
    expect(compileComponent(saved(SOURCE)).code.split('\n')[5]).toContain('third')
  })

  test.each([
    ['a template', '+ first', '+', /^3:6 invalid expression/],
    ['a script', 'third', ')', /^6:38 /],
    ['a style', 'top: 0 }', 'top: 0', /^9:12 Unclosed block/]
  ])('an error in %s has its place, and the module is still valid', (_, from, to, place) => {
    const { errors, code } = compileComponent(saved(SOURCE.replace(from, to).replace('third', '1')), options)
    expect(placesOf(errors)).toEqual([expect.stringMatching(place)])
    expect(run(code).default).toHaveProperty('render')
  })
})

test('the map of Pug leads to its lines', () => {
  const result = compileComponent('<template lang="pug">\ndiv\n  p(:a="first")\n</template>', options)
  expect(traced(result, '_vm.first')).toMatchObject({ line: 3, text: expect.stringMatching(/^first/) })
})

test('a diagnostic is printed with its frame', () => {
  const [error] = compileComponent('\n<script setup>\nawait 1\n</script>', { filename: '/app/A.vue' }).errors
  expect(formatDiagnostic(error, '/app')).toMatch(
    /^A\.vue:3:1: .*\n\n {2}2 \| <script setup>\n {2}3 \| await 1\n {4}\| \^/
  )
})

test.each([
  ['<template><p /></template>\n<script>export default {}', 'errors', /^2:\d+ Mal-formatted/],
  ['<template><p /></template>\n<br>', 'tips', /^2:1 tag <br> has no matching end tag/],
  ['\n<TEMPLATE><p /></TEMPLATE>', 'tips', /^2:11 Vue misses this block/],
  ['\n<script lang="coffee">a</script>', 'errors', /^2:1 There is no preprocessor for scripts in "coffee"/],
  ['\n<template lang="none">a</template>', 'errors', /^2:1 There is no preprocessor for templates in "none"/],
  ['\n<style lang="none">a</style>', 'errors', /^2:1 There is no preprocessor for styles in "none"/],
  ['\n<style module>a {}</style>', 'errors', /^2:1 <style module> needs a bundler/],
  ['\n<style src="./none.css"></style>', 'errors', /^2:1 Cannot read "\.\/none\.css"/],
  ['\n<template lang="pug">\np\n  b(\n</template>', 'errors', /^5:1 The end of the string/],
  ['<template><p>\n<my-b v-for="a in b" /></p></template>', 'tips', /^2:7 .*explicit keys/]
])('%j is reported among the %s', (source, list, place) => {
  const result = compileComponent(source, options)
  expect(placesOf([...result.errors, ...result.tips])).toEqual([expect.stringMatching(place)])
  expect(result[list]).toHaveLength(1)
})

test('the files that `src` names are read, and their faults are placed in them', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-component-'))
  const [html, css] = ['a.html', 'a.css'].map(name => path.join(folder, name))
  fs.writeFileSync(html, '\ufeff<p :a="b c" />')
  fs.writeFileSync(css, '.a {}')
  const source = '<template src="./a.html"></template><style src="a.css" scoped></style>'
  const result = compileComponent(source, { ...options, filename: path.join(folder, 'A.vue'), id: 'x' })
  fs.rmSync(folder, { recursive: true })
  expect(result).toMatchObject({
    dependencies: [css, html],
    errors: [{ filename: html, line: 1, column: 4 }]
  })
  expect(result.styles[0].code).toBe('.a[data-v-x] {}')
})
