/** @jest-environment jsdom */
'use strict'

const { compileComponent } = require('../../../compiler-sfc')
const { Vue, htmlOf, load, mount } = require('../support/run')

const COUNTER = `<template>
  <button @click="count++">{{ label }} {{ count }}<i><b>static</b></i></button>
</template>
<script>
export const LABEL = '计数 😀'
export default { data: () => ({ label: LABEL, count: 0 }) }
</script>
<style scoped>
button { color: red }
</style>
`

describe.each([false, true])('with isProduction %s', isProduction => {
  test.each([
    ['as it is', COUNTER],
    ['with CRLF and a BOM', `\ufeff${COUNTER.replaceAll('\n', '\r\n')}`]
  ])('a component works, %s', async (_, source) => {
    const options = { isProduction, filename: 'src/Counter.vue' }
    const { id, styles } = compileComponent(source, options)
    const { default: component, LABEL } = load(source, options)
    const button = mount(component).$el.firstChild
    button.click()
    await Vue.nextTick()
    expect([button.textContent, LABEL]).toEqual(['计数 😀 1static', '计数 😀'])
    expect(id).toBe(compileComponent(COUNTER, options).id)
    expect(button.matches(/^\s*(.*) \{/.exec(styles[0].code)[1])).toBe(true)
    expect(styles[0].code).toContain(`[data-v-${id}]`)
    expect(component.__file).toBe(isProduction ? undefined : 'src/Counter.vue')
  })

  test('<script setup> and its CSS variables agree with the style', async () => {
    const source = `<template><p>{{ size }} <Child /></p></template>
      <script>export const kind = 'plain'</script>
      <script setup>
      import Child from './child'
      defineProps({ size: Number })
      const color = 'red'
      </script>
      <style>p { color: v-bind(color) }</style>`
    const child = { default: { render: h => h('b', 'child') } }
    const { default: component, kind } = load(source, { isProduction }, { './child': child })
    const element = mount(component, { props: { size: 2 } }).$el.firstChild
    await Vue.nextTick()
    const [, variable] = /var\((.*)\)/.exec(compileComponent(source, { isProduction }).styles[0].code)
    expect([element.textContent, kind, element.style.getPropertyValue(variable)]).toEqual([
      '2 child',
      'plain',
      'red'
    ])
  })
})

test.each([
  ['no script', ''],
  ['a blank script', '<script>\n</script>'],
  ['a script without a default export', '<script>export const a = 1 // exports nothing else</script>'],
  ['a script that ends in a comment', '<script>export default {} // end</script>'],
  ['a default export by name', '<script>const a = {}\nexport { a as default }</script>'],
  ['the words in a string', '<script>const a = `\nexport default 1`\nexport default {}</script>'],
  ['a constructor', "<script>import Vue from './vue'\nexport default Vue.extend({})</script>"],
  ['CommonJS', '<script>module.exports = {}</script>'],
  ['transpiled CommonJS', '<script>exports.__esModule = true; exports.default = {}</script>'],
  ['`src`', '<script src="./options"></script>']
])('a template renders beside %s', (_, script) => {
  const modules = { './vue': { default: Vue }, './options': { default: {} } }
  expect(htmlOf(load(`<template><p>{{ 6 * 7 }}</p></template>${script}`, {}, modules).default)).toBe(
    '<p>42</p>'
  )
})

test('a script without a template keeps its render function', () => {
  expect(htmlOf(load("<script>export default { render: h => h('hr') }</script>").default)).toBe('<hr>')
})

test('a functional template is scoped', () => {
  const source = '<template functional><p>{{ props.a }}</p></template><style scoped>p {}</style>'
  expect(htmlOf(load(source, { id: 'x' }).default, { props: { a: 1 } })).toBe('<p data-v-x="">1</p>')
})

test('assets are imported, or with `assets` required', () => {
  const source = `<template><img src="./a.png" alt="require('./b.png')"></template>`
  const html = `<img src="/a" alt="require('./b.png')">`
  expect(htmlOf(load(source, {}, { './a.png': { default: '/a' } }).default)).toBe(html)
  expect(htmlOf(load(source, { assets: 'require' }, { './a.png': '/a' }).default)).toBe(html)
})

test('CSS modules are on the instance, and on the context of a functional template', () => {
  const adapter = { cssModule: ({ index }) => ({ a: `a${index}` }) }
  for (const tag of ['<template>', '<template functional>']) {
    const source = `${tag}<p :class="[$style.a, b.a]" /></template><style module>.a {}</style><style module="b">.a {}</style>`
    expect(htmlOf(load(source, { adapter }).default)).toBe('<p class="a0 a1"></p>')
  }
})

describe('names', () => {
  const declaring = (name, template) =>
    `<template>${template}</template><script>const ${name} = 'own'\nexport default { data: () => ({ a: ${name} }) }</script>`

  test.each([
    'render',
    'staticRenderFns',
    'component',
    'script',
    'normalize',
    '_sfc_main',
    '_sfc_$render',
    '_vm',
    '_c'
  ])('a script may declare %s', name => {
    const { default: component } = load(declaring(name, '<p>{{ a }}<i><b /></i></p>'))
    expect(htmlOf(component)).toBe('<p>own<i><b></b></i></p>')
  })

  test.each([
    ['Math', 'Math.max(1, 2)', '2'],
    ['Map', 'new Map([[1, 2]]).size', '1'],
    ['Array', '[...Array(3)].length', '3']
  ])("the template's %s is the global one, whatever the script declares", (name, expression, value) => {
    expect(htmlOf(load(declaring(name, `<p>{{ a }} {{ ${expression} }}</p>`)).default)).toBe(
      `<p>own ${value}</p>`
    )
  })

  test("assets do not go through the script's `require`", () => {
    const source = declaring('require', '<img src="./a.png" :alt="a">')
    const { default: component } = load(source, { assets: 'require' }, { './a.png': { default: '/a' } })
    expect(htmlOf(component)).toBe('<img src="/a" alt="own">')
  })

  test("a script's globals are not the module's variables", () => {
    const source =
      '<template><p /></template><script>export default { seen: [typeof render, typeof component] }</script>'
    expect(load(source).default.seen).toEqual(['undefined', 'undefined'])
  })

  test('a template may hold the text of a declaration', () => {
    const template = '<p>{{ `\nvar staticRenderFns\nvar render` }}</p>'
    expect(htmlOf(load(declaring('render', template)).default)).toBe(
      '<p>\nvar staticRenderFns\nvar render</p>'
    )
  })

  test("a file's name stays text", () => {
    const filename = 'C# "组件"\u2028/$&.vue'
    expect(load('<template><p /></template>', { filename }).default.__file).toBe(filename)
  })
})
