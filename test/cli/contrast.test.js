'use strict'
// What a warning shows of the two outputs, and what it advises.

const { project } = require('./support')

/** The warnings of each template, from one run. */
function warningsOf(sources, ...args) {
  const files = sources.map((source, index) => [
    `${index}.${/^<template/.test(source) ? 'vue' : 'html'}`,
    source
  ])
  const { diagnostics } = project(Object.fromEntries(files)).check(['.', ...args])
  return sources.map((_, index) => diagnostics.filter(({ file, cause }) => cause && parseInt(file) === index))
}

describe('each warning shows the code of its own place', () => {
  const LONG = 'x'.repeat(1000)
  // A template, and for each of its warnings a part of Vue's excerpt and of the corrected one.
  const CASES = [
    ['<p @a="b(c())" @d="e(f())"/>', ['{b(c())}', '{return b(c())}'], ['{e(f())}', '{return e(f())}']],
    ['<p a="&copy;" b="&reg;"/>', ['"a":"&copy;"', '"a":"©"'], ['"b":"&reg;"', '"b":"®"']],
    [
      '\r\n <p>{{ a<b }}<br>{{ é / 2 | f }}</p>',
      ['_v("{{ a")', '_s(a<b)'],
      ['_s(é / 2 | f)', '_f("f")(é / 2)']
    ],
    [`<p>${LONG}{{ a | f (1) }}${LONG}{{ b | g (2) }}</p>`, ['_f("f ")', '_f("f")'], ['_f("g ")', '_f("g")']],
    ['<ul><li :a="b // c"><li :d="e // f"></ul>', ['b // c', '"a":b}'], ['e // f', '"d":e}']],
    [
      `<p><b a='"'/><i c='"'/></p>`,
      ['<b a=\\"\\"\\">', '<b a=\\"&quot;'],
      ['<i c=\\"\\"\\">', '<i c=\\"&quot;']
    ],
    [
      `<p><c v-if="a"/><c v-else><template #d><i @e="f(g())">${LONG}</i></template></c></p>`,
      ['proxy:true}])}', 'proxy:true}],null,false,'],
      ['{f(g())}', '{return f(g())}']
    ],
    [
      `<p><c v-if="a"/><c v-else><template #d>${LONG}<c #e>inner</c>${LONG}</template></c></p>`,
      ['proxy:true}])}', 'proxy:true}],null,false,']
    ],
    [
      '<p><b v-if="a"><i><c/><c/></i></b><b v-else><i><c #d/><c #e title="&copy;"/></i></b></p>',
      ['proxy:true}])}', 'proxy:true}],null,false,'],
      ['proxy:true}])}', 'proxy:true}],null,false,'],
      ['"&copy;"', '"©"']
    ],
    [
      '<p a="&copy;"><b v-pre><i><template/></i></b></p>',
      ['"&copy;"', '"©"'],
      ['[void 0]', "[_c('template')]"]
    ],
    ['<p>a\r\nb</p>', ['"a\\r\\nb"', '"a\\nb"']],
    [
      '<template><p>{{ "<!--" }}</p></template>\n<style></style>',
      ['<template> from 1:11 to 1:18', '<template> from 1:11 to 1:30, <style> from 2:8 to 2:8'],
      ['_v("{{ \\"', '_s("<!--")']
    ]
  ]
  const found = warningsOf(CASES.map(([source]) => source))

  test.each(CASES.map(([source, ...pairs], index) => [source.replaceAll(LONG, '…'), pairs, found[index]]))(
    '%j',
    (_, pairs, warnings) => {
      expect(warnings.map(({ vue, corrected }) => [vue, corrected])).toEqual(
        pairs.map(pair => pair.map(part => expect.stringContaining(part)))
      )
    }
  )
})

test.each([
  ['elements', index => `<b title="&copy;${index}"/>`, '<p>', '</p>'],
  ['attributes', index => ` a${index}="&copy;${index}"`, '<p', '/>'],
  ['branches', index => `<b v-else-if="a" title="&copy;${index}"/>`, '<p><b v-if="a"/>', '</p>']
])('a thousand %s each get short excerpts of their own', (_, piece, opening, closing) => {
  const [warnings] = warningsOf([
    opening + Array.from({ length: 1000 }, (_, index) => piece(index)).join('') + closing
  ])
  const isRight = ({ vue, corrected }, index) =>
    vue.includes(`"&copy;${index}"`) && corrected.includes(`"©${index}"`) && vue.length < 125
  expect(warnings.filter(isRight)).toHaveLength(1000)
})

test('the text has both excerpts on a line each, clipped and harmless, and the advice', () => {
  const source = `<p class="a\xa0b" @c="async () => {\n'\x1b${'😀'.repeat(500)}' }"/>`
  const { stdout } = project({ 'a.html': source }).vtcn(['check', '.', '--habits'])
  expect(stdout).toMatch(/\n {2}Vue: {7}.*"a b".*\n {2}Corrected: .*"a\\u00a0b".*\n {2}Use a plain space\./)
  expect(stdout).toMatch(/\n {2}Corrected: .*async \(\) => \{⏎'\ufffd😀{5,30}…😀{5,30}' \}/u)
})

test('a template that follows the advice has no warning', () => {
  const REWRITES = [
    ['<p>{{ a | f (1) }}</p>', '<p>{{ a | f(1) }}</p>'],
    ['<p :a="b, c.d"/>', '<p :a="(b, c.d)"/>'],
    ['<p><b v-for="(a,b)in c"/></p>', '<p><b v-for="(a,b) in c"/></p>'],
    ['<input v-model="a. b">', '<input v-model="a.b">'],
    ['<p title="&copy;">{{ a&&copy }}</p>', '<p title="©">{{ a&& copy }}</p>'],
    ['<textarea>\n\na</textarea>', '<textarea :value="a"/>'],
    ['<p>\xa0</p>', '<p>&nbsp;</p>'],
    ['<p style="margin:0\n1px"/>', '<p style="margin:0 1px"/>'],
    ['<p a\\b/>', `<p v-bind="{ 'a\\\\b': '' }"/>`],
    [
      '<c><template v-if="a" slot-scope="b"/><p v-else/></c>',
      '<c><template slot-scope="b"><b v-if="a"/><p v-else/></template></c>'
    ],
    [
      '<c><template v-for="k in a" #[k]/><template v-for="k in b" #[k]/></c>',
      '<c><template v-for="k in a" #[k]/><template v-for="j in b" #[j]/></c>'
    ],
    [
      '<p><b v-for="a in b" v-if="a"/><slot v-else/></p>',
      '<p><template v-for="a in b"><b v-if="a"/><slot v-else/></template></p>'
    ],
    [
      '<p><b v-for="a in b" :key="a">:<template v-once>{{ a }}</template></b></p>',
      '<p><b v-for="a in b" :key="a">:<span v-once>{{ a }}</span></b></p>'
    ],
    [`<p><b a='"' :[c]="d"/></p>`, `<p><b :a="e" v-bind="{ [c]: d }"/></p>`],
    ['<p><b style="display:flex" v-show="a"/></p>', '<p><b class="flex" v-show="a"/></p>']
  ]
  const isAdvised = warnings => warnings.some(({ advice }) => advice)
  expect(
    warningsOf(REWRITES.flat()).map((warnings, index) => (index % 2 ? warnings : isAdvised(warnings)))
  ).toEqual(REWRITES.flatMap(() => [true, []]))
})
