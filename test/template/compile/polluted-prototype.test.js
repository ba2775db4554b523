'use strict'
// CVE-2024-6783: the reference reads missing AST fields from Object.prototype, and puts them in code.

const { compile, parseComponent, ssrCompile } = require('../../..')

const TEMPLATE =
  '<div><!--a--><p @click.stop="b" v-c>{{ d }}</p> <foo><template #e><slot/></template></foo></div>'
const LOOKING = {
  modules: [{ transformNode() {}, postTransformNode() {}, genData: () => '' }],
  directives: { c: () => true }
}

function polluted(key, value, job) {
  Object.prototype[key] = value
  try {
    return job()
  } finally {
    delete Object.prototype[key]
  }
}

function outputs() {
  return [compile, ssrCompile].flatMap(compiler =>
    [undefined, {}, LOOKING].map(options => {
      const { ast, render, staticRenderFns, errors, tips } = compiler(TEMPLATE, options)
      return { keys: Object.keys(ast), render, staticRenderFns, errors, tips }
    })
  )
}

const FIELDS = [
  'staticClass',
  'classBinding',
  'staticStyle',
  'styleBinding',
  'key',
  'ref',
  'component',
  'if',
  'for',
  'once',
  'pre',
  'slotName',
  'slotTarget',
  'slotScope',
  'arg',
  'dynamic',
  'v-html'
]

test.each(FIELDS)('the AST field %s is not read from Object.prototype', field => {
  expect(polluted(field, 'injected', outputs)).toEqual(outputs())
})

test.each([
  ['comments', true],
  ['delimiters', ['{', '}']],
  ['preserveWhitespace', false],
  ['scopeId', 'injected'],
  ['outputSourceRange', true],
  ['bindings', { foo: 'setup-const' }],
  ['modules', [{ genData: () => 'injected:1,' }]],
  ['directives', { c: () => false }],
  ['isReservedTag', () => false],
  ['transformCode', () => 'injected']
])('the option %s is not read from Object.prototype', (option, value) => {
  expect(polluted(option, value, outputs)).toEqual(outputs())
})

test('a binding is not read from Object.prototype', () => {
  const { render } = polluted('foo', 'setup-const', () => compile('<foo/>', { bindings: {} }))
  expect(render).toBe(`with(this){return _c('foo')}`)
})

test.each([
  ['pad', 'line'],
  ['deindent', true],
  ['setup', true],
  ['lang', 'coffee']
])('parseComponent does not read %s from Object.prototype', (key, value) => {
  const { script } = polluted(key, value, () => parseComponent('\n<script>\n  a</script>', {}))
  expect(script.content).toBe('\n  a')
})
