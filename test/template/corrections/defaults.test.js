/** @jest-environment jsdom */
'use strict'
// With `corrections` not set: faults are mended with a tip, habits stay, and nothing stops building.

const { compile, compileTemplate, compileToFunctions, ssrCompile } = require('../../..')
const { compileComponent } = require('../../../compiler-sfc')
const { generateBrokenInput, generateInput } = require('../../support/compile-input')
const { MODES, inMode, withConsole } = require('../../support/environment')
const { Random } = require('../../support/random')
const { meetsHabit } = require('./support')

const ROUNDS = Number(process.env.ROUNDS ?? 150)

const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns].join('\n')
const readings = (compiler, template, options) =>
  [false, undefined, true].map(corrections =>
    compiler(template, { outputSourceRange: true, ...options, corrections })
  )

test.each(
  [
    [compile, '<p>{{ «a<b» }}</p>', /too early.*now read to its end/],
    [compile, '<p>{{ «é / 2 | f» }}</p>', /misreads the filters/],
    [compile, '<p :id="«a, b.c»"/>', /comma operator/],
    [compile, `<p><b v-for="«{ a = 'x in y' } in b»"/></p>`, /splits this v-for/],
    [compile, '<input v-model="«a. b»">', /splits this target/],
    [compile, '<p :id="a «// note»"/>', /this comment/],
    [compile, '<p «@click="async () => f()"»/>', /misjudges/],
    [compile, '<p style="«margin:0\n1px»"/>', /static style/],
    [compile, '<p style="«content:&quot;;&quot;»"/>', /static style/, { isRough: true }],
    [compile, '<p «a\\b»="c"/>', /without escaping/],
    [compile, '<p><c v-if="a"/>«<c v-else #d/>»</p>', /stale scoped slots/],
    [compile, '<c><template #a/>«<template v-if="b" #a/>»</c>', /drops an earlier slot/],
    [ssrCompile, `<p><b «title='a"b'»/></p>`, /unescaped/],
    [ssrCompile, '<p><b «title="&amp;lt;"»/></p>', /unescaped/],
    [ssrCompile, '<p><b «:[a]="b"»/></p>', /dynamic name/]
  ].map(([compiler, marked, tip, { isRough } = {}]) => [marked, compiler, tip, isRough])
)('mends %j, with a tip', (marked, compiler, tip, isRough) => {
  const template = marked.replace(/[«»]/g, '')
  const [vue, usual, corrected] = readings(compiler, template)
  expect(codeOf(usual)).not.toBe(codeOf(vue))
  expect(codeOf(usual)).toBe(codeOf(corrected))
  expect([usual.errors, usual.tips.length, corrected.tips]).toEqual([[], 1, []])
  expect(usual.tips[0].msg).toMatch(tip)
  const place = template.slice(usual.tips[0].start, usual.tips[0].end).trim()
  expect(/«(.*)»/s.exec(marked)[1]).toEqual(isRough ? expect.stringContaining(place) : place)
  const built = inMode('production', () => compiler(template))
  expect([codeOf(built), built.tips]).toEqual([codeOf(usual), []])
})

test.each([
  ['<p title="&copy;"/>'],
  ['<p>a\r\nb</p>'],
  ['<textarea>\n\na</textarea>'],
  ['<p>\xa0</p>'],
  ['<p @click="f(g())"/>'],
  ['<p v-pre><slot/></p>'],
  ['<p><b v-for="a in b" :key="a">c <template v-once>{{ a }}</template></b></p>']
])('keeps the habit in %j, with no tip', template => {
  for (const compiler of [compile, ssrCompile]) {
    const [vue, usual] = readings(compiler, template)
    expect([codeOf(usual), usual.tips]).toEqual([codeOf(vue), vue.tips])
  }
  expect(codeOf(compile(template, { corrections: true }))).not.toBe(codeOf(compile(template)))
})

test.each(
  [
    [compile, '<p><b v-if="a"/><c v-else #d/></p>'],
    [compile, '<p><c v-if="a" #d/><c v-else #e/></p>'],
    [compile, '<p><c v-if="a" key="1"/><c v-else key="2" #d/></p>'],
    [compile, '<p><b v-if="a"><c/></b><i v-else><c #d/></i></p>'],
    [compile, '<p><c v-if="a">text</c><c v-else #d/></p>'],
    [compile, '<c><template #a>1</template><template #a>2</template></c>'],
    [ssrCompile, '<p><a href="?a=1&b=2" title="a > b &copy;"/></p>'],
    [ssrCompile, `<p><b style="font-family:'a'"/></p>`]
  ].map(([compiler, template]) => [template, compiler])
)('leaves %j, which is not broken', (template, compiler) => {
  const [vue, usual] = readings(compiler, template)
  expect([codeOf(usual), usual.tips]).toEqual([codeOf(vue), []])
})

describe.each(MODES)("in %s, Vue's result stands", mode => {
  const DROPPED_TYPO = '<c><template #a>{{ b + }}</template><template v-if="d" #a/></c>'

  test.each([
    ['<p><b v-if="a"/><b v-else>{{ a + }}</b></p>', /an error: invalid expression/],
    ['<p><button type="submit" <b>go</b></button></p>', /lacks its ">"/],
    ['<p><i>{{ "</i>" }}</p>', /no matching end tag/],
    [DROPPED_TYPO, /an error: invalid expression/]
  ])('where the right reading of %j is an error', (template, tip) => {
    const [vue, usual] = inMode(mode, () => readings(compile, template))
    expect([codeOf(usual), usual.errors]).toEqual([codeOf(vue), []])
    expect(usual.tips.map(({ msg }) => msg)).toEqual(
      mode === 'production' ? [] : [expect.stringMatching(tip)]
    )
  })

  test('in a module too', () => {
    inMode(mode, () => {
      const { code, errors } = compileTemplate({ source: DROPPED_TYPO })
      expect([code, errors]).toEqual([
        compileTemplate({ source: DROPPED_TYPO, compilerOptions: { corrections: false } }).code,
        []
      ])
      expect(compileComponent(`<template>${DROPPED_TYPO}</template>`).errors).toEqual([])
    })
  })

  test('where a mend would leave a value unescaped', () => {
    const [vue, usual] = inMode(mode, () => readings(ssrCompile, '<p><b :inner-html.prop="a"/></p>'))
    expect(codeOf(usual)).toBe(codeOf(vue))
    expect(usual.tips).toHaveLength(mode === 'production' ? 0 : 1)
  })
})

test("a component's tip has its place in a file with CRLF", () => {
  const source = '<template>\r\n  <p>\r\n    {{ a<b }}\r\n  </p>\r\n</template>\r\n'
  const { tips, code } = compileComponent(source)
  expect(tips).toMatchObject([{ line: 3, column: 8, msg: expect.stringMatching(/too early/) }])
  expect(code).toContain('_vm.a<_vm.b')
  expect(compileComponent(source, { corrections: true }).tips).toEqual([])
  expect(compileComponent(source, { corrections: false }).code).not.toContain('_vm.a')
})

test('the AST is that of the reading that was taken', () => {
  expect(compile('<p>{{ a<b }}</p>').ast.children[0].expression).toBe('_s(a<b)')
  expect(compile('<p><i>{{ "</i>" }}</p>').ast.children).toHaveLength(2)
})

test('compileToFunctions keeps the functions of each reading apart', () => {
  const template = '<p title="&copy;">{{ a<b }}</p>'
  const { result } = withConsole(() =>
    [false, undefined, true].map(corrections => String(compileToFunctions(template, { corrections }).render))
  )
  expect(new Set(result).size).toBe(3)
})

describe('a tag under <script setup>', () => {
  const build = (template, script, options) =>
    compileComponent(
      `<template>${template}</template><script setup>import { ref, computed } from 'vue'\n${script}</script>`,
      options
    )

  test.each([
    [
      '<side-bar/>',
      "import SideBar from './a'\nconst sideBar = ref(false)",
      '_c(_setup.SideBar',
      /now names the component/
    ],
    [
      '<modal ref="modal"/>',
      "import Modal from './a'\nlet modal",
      '_c(_setup.Modal',
      /now names the component/
    ],
    ['<el-form ref="elForm"/>', 'const elForm = ref()', "_c('el-form'", /now names the component/],
    ['<tab/>', "import Tab from './a'\nconst tab = computed(() => Tab)", '_c(_setup.tab', /That is kept/]
  ])('%s beside %j', (template, script, call, tip) => {
    const { code, tips } = build(template, script)
    expect(code).toContain(call)
    expect(tips.map(({ msg }) => msg)).toEqual([expect.stringMatching(tip)])
  })

  test("is Vue's without corrections", () => {
    expect(build('<el-form ref="elForm"/>', 'const elForm = ref()', { corrections: false }).code).toContain(
      '_c(_setup.elForm'
    )
  })
})

function isValid(code) {
  try {
    return Boolean(new Function(code))
  } catch {
    return false
  }
}

describe.each([compile, ssrCompile])('%p', compiler => {
  test.each([generateInput, generateBrokenInput])('keeps the contracts on %p', generate => {
    const broken = []
    for (let seed = 1; seed <= ROUNDS && broken.length < 3; seed++) {
      const { template, options } = generate(new Random(seed))
      delete options.corrections
      withConsole(() => {
        const [vue, usual, corrected] = readings(compiler, template, options)
        const isVues = codeOf(usual) === codeOf(vue)
        const contracts = {
          'no new error': usual.errors.length <= vue.errors.length,
          'valid code': isValid(codeOf(usual)) || !isValid(codeOf(vue)) || usual.errors.length > 0,
          'a tip': isVues || usual.tips.length > 0,
          'one code for both modes':
            codeOf(inMode('production', () => compiler(template, options))) === codeOf(usual),
          'every mend':
            codeOf(usual) === codeOf(corrected) ||
            corrected.errors.length > 0 ||
            meetsHabit(compiler, template, options)
        }
        for (const [name, holds] of Object.entries(contracts))
          if (!holds) broken.push({ name, seed, template })
      })
    }
    expect(broken).toEqual([])
  })
})
