'use strict'

const stock = require('vue/compiler-sfc')
const { codeOf, compileAsVue, compileWithVue } = require('./support/compile')

// prettier-ignore
const AS_IN_VUE = [
  '.a .b:hover, .a > :hover, *, :is(.a,.b), :slotted(.a) {}',
  '.a >>> .b, .a /deep/ .b, .a ::v-deep .b, .a::v-deep .b, .a :deep(.b), .a:deep(.b), .a ::v-deep(.b) {}',
  '::v-deep .b, ::v-deep > .b, >>> .b, :deep(.b, .c), .a > :deep(.b):hover, .a ::v-deep.b {}',
  '.a :global(.b) .c, ::v-global(.d, .e) {}',
  '.a { &:hover { top: 0 } @media print { .b {} } :deep(.c) { .d {} } }',
  '.sm\\:w-1\\/2:hover, .\\31 :hover, .é😀, A:HOVER, [a="],"] {}',
  '.a /* b */ .c, /* d */ .e/**/.f /* g */ {}',
  '.a { animation: 1s b, c; -webkit-animation-name: c , b } @-webkit-keyframes b { from {} 50% {} }',
  '@keyframes b {} .a { animation: b 1s ; animation: b !important; --animation: b }',
  '\ufeff.a {\r\n  *zoom: 1;;\r\n  _top: 0\\9;\r\n};\r\n\r\n.b {}\r\n/*# sourceMappingURL=a.css.map */',
  '.a { filter: progid:DXImageTransform.Microsoft.gradient(a=1); :zoom: 1; top: expression(a ? b : c) }',
  ".a { b: url(a;b'c) URL( //a/*b ); --c: { d: e; f {} }; //top: 0 }",
  '@keyframes a {} .b { :zoom: 1 }',
  '@tailwind base; .a { @apply sm:p-1 w-1/2 } @screen md { .b {} }',
  '.a { content: "</style><!--" }',
  '.a { b: v-bind(c) v-bind ( "d.e" ) "v-bind(f)" /* v-bind(g) */ v-bind(h(")")) "v-bind(" v-bind(é😀) }',
  ''
]

describe.each([{}, { scoped: false }, { trim: false }, { isProd: true }])('with %j', options => {
  test.each(AS_IN_VUE)("%j gives Vue's code", source => {
    const { code, errors } = compileWithVue(source, options)
    expect(errors).toEqual([])
    expect(compileAsVue(source, options)).toMatchObject({ code, errors })
  })
})

test('a line comment before a selector is copied if the style is not scoped', () => {
  expect(codeOf('// a\n.b {}', { scoped: false })).toBe('// a\n.b {}')
})

test.each([false, true])('variables have the names that the script sets, with isProd %s', isProd => {
  const css = `a { b: v-bind(c) v-bind('d.e + "é😀"') v-bind(f[0]) }`
  const descriptor = stock.parse({ source: `<script>export default {}</script><style>${css}</style>` })
  const { content } = stock.compileScript(descriptor, { id: 'data-v-1', isProd })
  const names = (text, pattern) => [...text.matchAll(pattern)].map(match => match[1])
  const used = names(codeOf(css, { isProd }), /var\(--(.*?)\)/g)
  expect(used).toHaveLength(3)
  expect(used).toEqual(names(content, /^ *"(.*?)": /gm))
})

test.each([
  ['::v-deep {}', '[id] {}'],
  [':global .a {}', ':global .a[id] {}']
])('%j, on which Vue crashes, compiles', (source, expected) => expect(codeOf(source)).toBe(expected))

describe('corrections', () => {
  test.each([
    ['.a :deep(.b, .c){}', '.a[id] .b,.a[id] .c{}'],
    [
      '.x, .a::v-deep( .b , :is(c,d) ):hover, .y{}',
      '.x[id], .a[id] .b:hover,.a[id] :is(c,d):hover, .y[id]{}'
    ],
    [':global(.a, .b){}', '.a,.b{}'],
    ['.a :deep(.b){.c{&:hover{}}}.d{}', '.a[id] .b{.c{&:hover{}}}.d[id]{}'],
    ['.a >>> .b{@media print{.c,.d{}}}', '.a[id] .b{@media print{.c,.d{}}}'],
    ['.a::v-deep{.b :deep(.c,.d){}::v-deep .e{}}', '.a[id]{.b .c,.b .d{}& .e{}}']
  ])('mend %j', (source, expected) => {
    expect(codeOf(source, { corrections: true })).toBe(expected)
    expect(codeOf(source, { corrections: false })).not.toBe(expected)
  })

  test.each(['.a :deep(.b,){}', '.a{.b{}}', '.a :deep(.b),.c{.d{}}', ':global(.a){.b{}}'])(
    'leave %j',
    source => {
      expect(codeOf(source, { corrections: true })).toBe(codeOf(source))
    }
  )
})
