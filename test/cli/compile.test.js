'use strict'

const path = require('node:path')
const { fileURLToPath, pathToFileURL } = require('node:url')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const Vue = require('vue/dist/vue.runtime.common.prod')
const { createRenderer } = require('vue-server-renderer')
const { project } = require('./support')

const COMPONENT =
  '<script>\r\n</script>\r\n<template>\r\n  <ul>\r\n    <li :id="first">{{ second }}</li>\r\n  </ul>\r\n</template>'

/** The HTML that the module on standard output renders. */
async function render(input, args = [], options = {}) {
  const { stdout, stderr, status } = project().vtcn(['compile', '-', '--module', 'cjs', ...args], { input })
  expect([stderr, status]).toEqual(['', 0])
  const module = {}
  new Function('module', 'require', `'use strict';${stdout}`)(module, request => `[${request}]`)
  const component = { ...module.exports, ...options, data: () => ({ first: 1, second: 2 }) }
  const html = await createRenderer().renderToString(
    new Vue({ render: h => h(component, { props: { a: 3 } }) })
  )
  return html.replace(' data-server-rendered="true"', '')
}

test.each([
  [COMPONENT, [], '<ul><li id="1">2</li></ul>'],
  [COMPONENT, ['--ssr', '--scope-id', 'data-v-1', '--production'], '<ul><li id="1" data-v-1>2</li></ul>'],
  [
    '<p>[[ first<second ]]<!--c--></p>',
    ['--corrections', '--delimiters', '[[ ]]', '--comments'],
    '<p>true<!--c--></p>'
  ],
  ['<p>a  b<i/> <i/></p>', ['--whitespace', 'condense'], '<p>a b<i></i> <i></i></p>'],
  ['<p><i/> <i/></p>', ['--no-preserve-whitespace'], '<p><i></i><i></i></p>'],
  ['<img src="./a.png">', ['--asset-urls'], '<img src="[./a.png]">'],
  ['<template lang="pug">\n  p {{ first }}\n</template>', [], '<p>1</p>']
])('%j with %j renders', async (input, args, html) => expect(await render(input, args)).toBe(html))

test('a functional template renders', async () => {
  const options = { functional: true, _compiled: true, props: ['a'] }
  expect(await render('<template functional><p>{{ props.a }}</p></template>', [], options)).toBe('<p>3</p>')
})

/** Where the map says that `name` in the code came from. */
function originOf(name, code, map) {
  const before = code.slice(0, code.indexOf(name)).split('\n')
  return originalPositionFor(new TraceMap(map), { line: before.length, column: before.at(-1).length })
}

test('a source map points into the .vue file', () => {
  const { vtcn, read } = project({ 'src/my a.vue': COMPONENT })
  expect(vtcn(['compile', 'src', '-o', 'out', '--source-map']).status).toBe(0)
  const [code, map] = [read('out/my a.vue.js'), JSON.parse(read('out/my a.vue.js.map'))]
  expect(code).toMatch(/export \{ render, staticRenderFns \}\n\/\/# sourceMappingURL=my%20a\.vue\.js\.map\n$/)
  expect(map.sourcesContent).toEqual([COMPONENT])
  expect(originOf('_vm.first', code, map)).toMatchObject({ source: '../src/my%20a.vue', line: 5, column: 13 })

  const { stdout } = vtcn(['compile', 'src', '--source-map'])
  const inline = Buffer.from(stdout.split('base64,')[1], 'base64').toString()
  expect(originOf('_vm.second', stdout, inline)).toMatchObject({
    source: 'src/my%20a.vue',
    line: 5,
    column: 23
  })
})

test('the source of a map is a URL, whatever the names', () => {
  const name = 'C#/100% é/[id].vue'
  const { vtcn, read, root } = project({ [name]: COMPONENT })
  vtcn(['compile', name, '-o', 'out', '--source-map'])
  const [source] = JSON.parse(read('out/[id].vue.js.map')).sources
  expect(fileURLToPath(new URL(source, pathToFileURL(path.join(root, 'out/a'))))).toBe(path.join(root, name))
})

test.each([
  [{ 'src/index.html': '<!doctype html>' }, [], 1, 'error'],
  [{ 'src/index.html': '<!doctype html>', 'src/a.vue': '<script></script>' }, ['-o', 'out'], 0, 'warning']
])('a folder with nothing to compile is named: %j', (files, args, status, severity) => {
  expect(project(files).vtcn(['compile', 'src', ...args])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(`src: ${severity}: Found nothing to compile`)
  })
})

test('an output folder repeats the layout, without the files that fail', () => {
  const { vtcn, list } = project({
    'a/x.vue': COMPONENT,
    'a/x.html': '<p/>',
    'b/deep/x.vue': COMPONENT,
    'b/bad.vue': '<template><p v-if="+"/></template>',
    'b/bad-pug.vue': '<template lang="pug">p(</template>',
    'b/plain.vue': '<script></script>'
  })
  const { status, stdout, stderr } = vtcn(['compile', 'a', 'b', '--out-dir', 'out'])
  expect(list('out')).toEqual(['out/a/x.html.js', 'out/a/x.vue.js', 'out/b/deep/x.vue.js'])
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toMatch(/bad-pug\.vue:1:24: error: Cannot turn pug into HTML.*bad\.vue:1:14: error/s)
  expect(stderr).not.toContain('plain.vue')
})

test('a file that cannot be written leaves nothing behind', () => {
  const { vtcn, list } = project({ 'a.html': '<p/>', 'b.html': '<p/>', 'out/a.html.js.map/in-the-way': '' })
  const { status, stderr } = vtcn(['compile', 'a.html', 'b.html', '-o', 'out', '--source-map'])
  expect(stderr).toMatch(/a\.html\.js\.map: error: Cannot write it/)
  expect(status).toBe(2)
  expect(list('out')).toEqual(['out/a.html.js.map/in-the-way', 'out/b.html.js', 'out/b.html.js.map'])
})

test.each([
  ['<p>{{ + }}</p>', 1, 'error: invalid expression'],
  ['<script></script>', 1, 'It has no template.'],
  ['<template><p/></template><script setup></script>', 0, 'cannot see the variables of <script setup>']
])('%s exits with %i and says why', (input, expected, message) => {
  const { status, stdout, stderr } = project().vtcn(['compile', '-'], { input })
  expect([status, stdout !== '']).toEqual([expected, expected === 0])
  expect(stderr).toContain(message)
})
