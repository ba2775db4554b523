'use strict'

const { parseComponent } = require('../../..')
const { compileComponent } = require('../../../compiler-sfc')

/** The default splits alike. */
function split(source) {
  const descriptor = parseComponent(source, { corrections: true, deindent: false })
  expect(parseComponent(source, { deindent: false })).toMatchObject(descriptor)
  return descriptor
}

describe.each([
  ['a script', '\n<script>a</script>\n'],
  ['a script on the same line', '<script>a</script>'],
  ['a comment', ' <!-- c -->\n<script>a</script>'],
  ['stray text', '\n// c\n<script>a</script>'],
  ['a custom block', '\r\n<i18n>{}</i18n>\r\n<script>a</script>']
])('before %s', (_, rest) => {
  test.each([
    '\np(v-if="a<b") c\n',
    '\np(title="<template>")\n',
    '\np(title="</template>")\n',
    '\np(title="</template><b>")\n',
    '\np <!-- open\n',
    '\np <textarea> <script>\n',
    '\npre.\n  <template>\n',
    '\n  div\n    <template>\n      b\n    </template>\n    <p>c</p>\n',
    '\n<template v-if="a">\nb\n</template>\np c\n'
  ])('Pug is opaque: %j', pug => {
    const { template, script, errors } = split(`<template lang="pug">${pug}</template>${rest}`)
    expect([template.content, script.content, errors]).toEqual([pug, 'a', []])
  })

  test.each(['{{ a<b ? c : d>e }}', '{{ "<textarea>" }}', '{{ "</template>" }}', '{{ "<!--" }}'])(
    'an interpolation holds no tags: %s',
    text => {
      const { template, script, errors } = split(`<template><p>${text}</p></template>${rest}`)
      expect([template.content, script.content, errors]).toEqual([`<p>${text}</p>`, 'a', []])
    }
  )
})

test.each(['<docs>', '<docs lang="md">'])('%s is opaque', tag => {
  const { customBlocks, script } = split(`${tag}\nUse <script> or <!--\n</docs>\n<script>a</script>`)
  expect([customBlocks[0].content, script.content]).toEqual(['\nUse <script> or <!--\n', 'a'])
})

test.each(['lang="html"', 'lang=""', ''])('templates nest in <template %s>', attribute => {
  const content = '\n<template>\n</template>\n<p/>\n'
  expect(split(`<template ${attribute}>${content}</template>`).template.content).toBe(content)
})

test('the names of blocks have no case', () => {
  const found = split(
    '<TEMPLATE lang="pug">p a<b</template><Script>a</SCRIPT><sCRIPT setup>b</script><STYLE scoped>c</Style>'
  )
  expect(found).toMatchObject({
    template: { type: 'template', content: 'p a<b' },
    script: { type: 'script', content: 'a' },
    scriptSetup: { type: 'script', content: 'b' },
    styles: [{ type: 'style', content: 'c', scoped: true }],
    customBlocks: [],
    errors: []
  })
})

describe('by default', () => {
  const SWALLOWING = '<template lang="pug">p(title="<template>")\n</template>\n<script>a</script>'

  test("a split that is not Vue's has a tip", () => {
    const { tips } = parseComponent(SWALLOWING, { outputSourceRange: true })
    expect(tips).toEqual([
      { msg: expect.stringMatching(/^Vue misses this block.*now read whole/), start: 21, end: 21 }
    ])
    expect(compileComponent(SWALLOWING).tips).toMatchObject([{ msg: tips[0].msg, line: 1 }])
    expect(parseComponent(SWALLOWING, { corrections: false }).script).toBeNull()
  })

  test("one that is Vue's has none", () => {
    expect(parseComponent('<docs>\nA <br> b\n</docs>\n<script>a</script>')).not.toHaveProperty('tips')
  })

  test('no block is lost that Vue finds', () => {
    const { customBlocks } = parseComponent('<i18n>1</i18n> <i18n>2</i18n>')
    expect(customBlocks.map(block => block.content)).toEqual(['1', '2'])
  })
})
