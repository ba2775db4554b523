'use strict'

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { compile } = require('./support/compile')

const SOURCE =
  '  .one .two { content: "😀\u2028"; top: 0 }\r\n\r\n\r\n  .x /* c */ :deep(.three) { color: v-bind(a); left: 0 }'

function positionOf(text, part) {
  const lines = text.slice(0, text.indexOf(part)).split('\n')
  return { line: lines.length, column: lines.at(-1).length }
}

const originOf = ({ code, map }, part) => originalPositionFor(new TraceMap(map), positionOf(code, part))

test.each([['one'], ['two'], ['top'], ['three'], ['color'], ['var(', 'v-bind'], ['left']])(
  '%s leads to its line and column',
  (part, original = part) => {
    const result = compile(SOURCE, { sourceMap: true })
    expect(originOf(result, part)).toMatchObject({ source: '/app/A.vue', ...positionOf(SOURCE, original) })
  }
)

test('there is no map unless one is asked for, and asking does not change the code', () => {
  expect(compile(SOURCE)).toMatchObject({ map: undefined, code: compile(SOURCE, { sourceMap: true }).code })
})

test.each([map => map, JSON.stringify])('an input map is followed, through plugins too', form => {
  const earlier = compile(SOURCE, { sourceMap: true, scoped: false, filename: 'First.vue' })
  const prefix = { postcssPlugin: 'prefix', Once: root => void root.prepend('@charset "a";\n') }
  for (const postcssPlugins of [[], [prefix]]) {
    const result = compile(earlier.code, { map: form(earlier.map), postcssPlugins })
    expect(originOf(result, 'left')).toMatchObject({ source: 'First.vue', ...positionOf(SOURCE, 'left') })
    expect(result.map.sourcesContent).toContain(SOURCE)
  }
})

test("postcssOptions.map asks for one, as Vite's plugin does", () => {
  const map = { from: '/app/A.vue?type=style', inline: false, annotation: false }
  expect(originOf(compile(SOURCE, { postcssOptions: { map } }), 'left')).toMatchObject({
    source: map.from,
    ...positionOf(SOURCE, 'left')
  })
})

test('postcssOptions.map is inline by default', () => {
  const { code, map } = compile(SOURCE, { postcssOptions: { map: true } })
  const inline = JSON.parse(Buffer.from(/base64,(.*) \*\/$/.exec(code)[1], 'base64'))
  expect([map, inline.sources]).toEqual([undefined, ['A.vue']])
})
