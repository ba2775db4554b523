'use strict'

const { compile, ssrCompile } = require('../..')
const { CAUSES } = require('../../lib/core/corrections')
const { generateBrokenInput, generateInput } = require('../support/compile-input')
const { withConsole } = require('../support/environment')
const { Random } = require('../support/random')
const { project } = require('./support')

// The cause, a template, and the text that the warning marks.
const EXAMPLES = [
  ['interpolation', '<p>{{ a<b }}</p>', 'a<b'],
  ['filter', '<p>{{ é / 2 | f }}</p>', 'é / 2 | f'],
  ['comma', '<p :a="b, c.d"/>', 'b, c.d'],
  ['v-for', '<p><b v-for="(a,b)in c"/></p>', '(a,b)in c'],
  ['v-model', '<input v-model="a. b">', 'a. b'],
  ['comment', '<p :a="b // c"/>', '// c'],
  ['handler', '<p @a="async () => b"/>', '@a="async () => b"'],
  ['handler-result', '<p @a="b(c())"/>', '@a="b(c())"'],
  ['character-reference', '<p>{{ a&&copy }}</p>', 'a&&copy'],
  ['line-ends', '<p>a\r\nb</p>', ''],
  ['newline', '<textarea>\n\na</textarea>', '<textarea>'],
  ['special-space', '<p class="a\xa0b"/>', 'a\xa0b'],
  ['style', `<p style="content:';'"/>`, "content:';'"],
  ['name', '<p a\\b/>', 'a\\b'],
  ['v-pre', '<p><b v-pre><template/></b></p>', '<template/>'],
  ['slot-update', '<p><c v-if="a"/><c v-else #d/></p>', '<c v-else #d/>'],
  ['slot-branch', '<c><template v-if="a" slot-scope="b"/><p v-else/></c>', '<p v-else/>'],
  [
    'slot-lost',
    '<c><template v-for="k in a" #[k]/><template v-for="k in b" #[k]/></c>',
    '<template v-for="k in b" #[k]/>'
  ],
  ['loop-branch', '<p><b v-for="a in b" v-if="a"/><slot v-else/></p>', '<slot v-else/>'],
  [
    'v-once',
    '<p><b v-for="a in b" :key="a">:<template v-once>{{ a }}</template></b></p>',
    '<template v-once>{{ a }}</template>'
  ],
  ['ssr-attribute', `<p><b a='"'/></p>`, `a='"'`],
  ['ssr-style', '<p><b style="display:flex" v-show="a"/></p>', 'v-show="a"'],
  ['ssr-content', '<p><textarea :value="a"/></p>', ':value="a"'],
  ['selector-list', '<style scoped>a :deep(b, i) {}</style>', 'a :deep(b, i)'],
  ['deep-marker', '<style scoped>a >>> b >>> i {}</style>', 'a >>> b >>> i'],
  ['beside-global', '<style scoped>:global(a) b {}</style>', ':global(a) b'],
  ['macro', '<script setup>defineOptions({})</script>', 'defineOptions'],
  ['copied-let', '<script setup>let a</script><template><p>{{ a }}</p></template>', 'a'],
  ['tag', '<script setup>const xY = ref()</script><template><x-y ref="xY"/></template>', '<x-y ref="xY"/>'],
  ['nested-in-deep', '<style scoped>a >>> b { i {} }</style>', 'i'],
  ['lost-props', '<script setup lang="ts">defineProps<{ "a": 1 }>()</script>', '{ "a": 1 }'],
  ['prop-type', '<script setup lang="ts">defineProps<{ a: [true][0] }>()</script>', 'a: [true][0]'],
  ['css-variables', '<script lang="js">a</script><style>a { b: v-bind(c) }</style>', ''],
  ['blocks', '<template><p/></template><Script>a</Script>', '<Script>'],
  ['new-error', '<p><b v-if="a"/>\xa0<b v-else/></p>', '']
]

describe('a warning names the cause and marks the place', () => {
  const inComponents = EXAMPLES.filter(([, source]) => /^<(script|style|template)/.test(source)).map(
    ([cause]) => cause
  )
  const nameOf = cause => `${cause}.${inComponents.includes(cause) ? 'vue' : 'html'}`
  const { check } = project(Object.fromEntries(EXAMPLES.map(([cause, source]) => [nameOf(cause), source])))
  const warnings = args => check(['.', ...args]).diagnostics.filter(({ severity }) => severity === 'warning')
  const all = warnings([])

  test.each(EXAMPLES)('%s', (cause, source, marked) => {
    const found = all.filter(warning => warning.file === nameOf(cause) && warning.cause === cause)
    expect(found.map(({ column, endColumn }) => source.slice(column - 1, endColumn - 1))).toEqual([marked])
  })

  test('and shows two outputs that differ', () => {
    expect(all.filter(({ vue, corrected }) => !vue || !corrected || vue === corrected)).toEqual([])
  })

  test('--ignore knows every cause', () => {
    expect(new Set(all.map(({ cause }) => cause))).toEqual(new Set(CAUSES))
    expect(warnings(CAUSES.flatMap(cause => ['--ignore', cause]))).toEqual([])
  })

  test('but not with --corrections', () => expect(warnings(['--corrections'])).toEqual([]))
})

test('a seeded template has a warning exactly if its output changes', () => {
  const sources = Array.from({ length: 400 }, (_, seed) =>
    (seed % 2 ? generateBrokenInput : generateInput)(new Random(seed)).template.replace(
      /[\0\p{Cs}]|^\ufeff/gu,
      ''
    )
  ).filter(source => !/^\s*<!doctype/i.test(source))
  const codeOf = (source, corrections) =>
    JSON.stringify(
      [compile, ssrCompile].map(run => run(source, { corrections })).map(r => [r.render, r.staticRenderFns])
    )
  const changes = source => withConsole(() => codeOf(source, false) !== codeOf(source, true)).result
  const { diagnostics } = project(
    Object.fromEntries(sources.map((source, i) => [`${i}.html`, source]))
  ).check(['.'])
  const warnings = diagnostics.filter(({ cause }) => cause && cause !== 'new-error')
  const warned = new Set(warnings.map(({ file }) => parseInt(file)))

  expect(sources.filter((source, index) => changes(source) !== warned.has(index))).toEqual([])
  expect(warnings.filter(({ cause }) => !CAUSES.includes(cause))).toEqual([])
  expect(warned.size).toBeGreaterThan(20)
  expect(warned.size).toBeLessThan(sources.length - 20)
})

test('a name with an escape is marked as it is written', () => {
  const input = '<script setup>let \\u0061</script><template><p>{{ a }}</p></template>'
  const [{ column, endColumn }] = project().check(['-'], { input }).diagnostics
  expect(input.slice(column - 1, endColumn - 1)).toBe('\\u0061')
})
