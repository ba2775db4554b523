'use strict'

const { parseComponent } = require('../../..')

test('describes every block of a file', () => {
  const source = '<template><p/></template>\n<script>a</script>\n<style>b</style>\n<docs>c</docs>'
  expect(parseComponent(source)).toEqual({
    source: '<template><p/></template>\n<script>a</script>\n<style>b</style>\n<docs>c</docs>',
    filename: 'anonymous.vue',
    template: { type: 'template', content: '<p/>', start: 10, end: 14, attrs: {} },
    script: { type: 'script', content: 'a', start: 34, end: 35, attrs: {} },
    scriptSetup: null,
    styles: [{ type: 'style', content: 'b', start: 52, end: 53, attrs: {} }],
    customBlocks: [{ type: 'docs', content: 'c', start: 68, end: 69, attrs: {} }],
    cssVars: [],
    errors: [],
    shouldForceReload: null
  })
})

test('an empty file has no blocks', () => {
  expect(parseComponent('')).toMatchObject({
    template: null,
    script: null,
    styles: [],
    customBlocks: [],
    errors: []
  })
})

test('a setup script stands beside a plain one', () => {
  const { script, scriptSetup } = parseComponent('<script setup lang="ts">a</script><script>b</script>')
  expect(script.content).toBe('b')
  expect(scriptSetup).toEqual({
    type: 'script',
    content: 'a',
    start: 24,
    end: 25,
    attrs: { setup: true, lang: 'ts' },
    lang: 'ts',
    setup: true
  })
})

test('the last of two templates wins', () => {
  expect(parseComponent('<template>a</template><template>b</template>').template.content).toBe('b')
})

test.each([
  [
    'lang, scoped and module',
    '<style lang="scss" scoped module>a</style>',
    [
      {
        type: 'style',
        content: 'a',
        start: 33,
        end: 34,
        attrs: { lang: 'scss', scoped: true, module: true },
        lang: 'scss',
        scoped: true,
        module: true
      }
    ]
  ],
  [
    'a named module',
    '<style module="theme"></style>',
    [{ type: 'style', content: '', start: 22, end: 22, attrs: { module: 'theme' }, module: 'theme' }]
  ],
  [
    'src, on a block that closes itself',
    '<style src="./a&amp;b.css"/>',
    [{ type: 'style', content: '', start: 28, end: 0, attrs: { src: './a&b.css' }, src: './a&b.css' }]
  ]
])('attributes: %s', (_, source, expected) => {
  expect(parseComponent(source).styles).toEqual(expected)
})

test('a custom block gets src, but no other field from its attributes', () => {
  expect(parseComponent('<i18n src="a.json" lang="json"></i18n>').customBlocks).toEqual([
    { type: 'i18n', content: '', start: 31, end: 31, attrs: { src: 'a.json', lang: 'json' }, src: 'a.json' }
  ])
})

test.each([
  ['nested templates', 'template', '<template v-if="a"><b>c</b></template>'],
  ['void elements', 'template', '<p><br><input></p>'],
  ['an end tag in a comment', 'template', '<!-- </template> -->'],
  ['entities', 'template', '&lt;&nbsp;'],
  ['markup in a script', 'script', 'a("<template></div>") < b']
])('keeps %s in the content', (_, type, content) => {
  expect(parseComponent(`<${type}>${content}</${type}>`)[type].content).toBe(content)
})

test('ranges count UTF-16 units, a byte order mark included', () => {
  const { start, end } = parseComponent('\ufeff<!--😀-->\r\n<script>文本</script>').script
  expect([start, end]).toEqual([20, 22])
})
