'use strict'
// The check and the build read a file alike.

const { checkComponent, compileBlock, compileComponent } = require('../../../compiler-sfc')

const PUG = '<script>\n</script>\n<template lang="pug">\ndiv\n  p fine\n  b(:a="1 +") c\n</template>'

const placesOf = list => list.map(({ start, end }) => `${start}-${end}`)

describe.each([
  ['LF', text => text],
  ['CRLF', text => text.replaceAll('\n', '\r\n')]
])('with %s', (_, saved) => {
  test.each([
    [
      'a typo in a v-else',
      '<template>\n  <p>\n    <a v-if="a"/>\n    <b v-else>{{ a + }}</b>\n  </p>\n</template>',
      1,
      0
    ],
    ['lang="HTML"', '<template lang="HTML">\n  <p :a="+"/>\n</template>', 1, 0],
    ['lang="CSS"', '<style lang="CSS">\n  a {\n</style>', 1, 0],
    ['a stray tag', '<template><p/></template>\n<br>\n', 0, 1],
    ['a block that is not closed', '<script>\n</script>\n<template>\n', 1, 0],
    ['types in a template', '<template><p :a="b as any"/></template>\n<script lang="ts"></script>', 0, 0],
    ['two languages', '<script lang="ts">\n</script>\n<script setup>\n</script>', 1, 0],
    ['a broken script', '\n<script>\n  let a = ;\n</script>', 1, 0]
  ])('on %s', (_, text, errorCount, tipCount) => {
    const source = saved(text)
    const { errors, tips } = compileComponent(source)
    const { findings, unread } = checkComponent(source)
    const found = wanted => placesOf(findings.filter(({ severity }) => severity === wanted))
    expect([errors.length, tips.length, unread]).toEqual([errorCount, tipCount, []])
    expect([found('error'), found('tip')]).toEqual([placesOf(errors), placesOf(tips)])
  })

  test('an error in Pug has its line, whoever has made the HTML', () => {
    const made = { code: '<div><p>fine</p><b :a="1 +">c</b></div>' }
    const results = [compileComponent(saved(PUG)), compileBlock(saved(PUG), { type: 'template', made })]
    for (const { errors } of results) expect(errors).toMatchObject([{ line: 6, column: 5 }])
  })
})

test('an error in HTML that Pug would not make is shown in that HTML', () => {
  const { errors } = compileBlock(PUG, { type: 'template', made: { code: '<i :b="*"/>' } })
  expect(errors).toMatchObject([
    { line: 4, msg: expect.stringMatching(/In the HTML of this block:\n.*<i :b/) }
  ])
})

test('the blocks that need a tool are listed with their tags', () => {
  const source = '<template lang="pug">p</template><script src="a"></script><style lang="scss"></style>'
  expect(checkComponent(source).unread.map(({ start, end }) => source.slice(start, end))).toEqual([
    '<template lang="pug">',
    '<script src="a">',
    '<style lang="scss">'
  ])
})
