'use strict'

const reference = require('vue-template-compiler')
const { FIREFOX, linkTo, open } = require('./support')

const squeezed = code => code.replace(/\n */g, '')

const COMPONENT = `<template>
    <div>
        <p v-if="a">{{ 文 }}😀</p>
        <i v-else>b</i>
        <br>
    </div>
</template>
<script setup>
const a = 1
const tint = 'red'
</script>
<style scoped>
    p { color: v-bind(tint) }
    i { top: 0 }
</style>`

test('typing a template shows each of its stages', async () => {
  const explorer = await open()
  const source = '<div><input v-model="a"><p><b>x</b></p></div>'
  await explorer.write('<')
  await explorer.page.keyboard.type(source.slice(1))
  expect(await explorer.text('#source')).toBe(source)
  expect(await explorer.texts('#kind')).toEqual(['template'])
  expect(await explorer.tab('parsed')).toBe(
    '<div>\n  <input>\n    .directives [{ name: model, value: a }]\n  <p>\n    <b>\n      "x"'
  )
  expect(await explorer.tab('static')).toBe(
    '<div>\n  <input>\n  <p> static root\n    <b> static\n      "x" static'
  )
  const { render, staticRenderFns } = reference.compile(source)
  expect(squeezed(await explorer.tab('with'))).toBe(`${render}// staticRenderFns[0]${staticRenderFns[0]}`)
  expect(await explorer.tab('module')).toContain('_vm.a=$event.target.value')
  expect(await explorer.tab('server')).toContain('"><p><b>x</b></p>"')
})

test('a .vue file shows its script and CSS, and their lines lead to the source', async () => {
  const explorer = await open(linkTo({ source: COMPONENT, data: '{ "文": 1 }' }))
  expect(await explorer.texts('#kind, #problems li')).toEqual(['.vue file'])
  expect(await explorer.tab('module')).toContain('_setup.a')
  expect(await explorer.tab('script')).toContain('"7ba5bd90-tint": (_setup.tint)')
  expect(await explorer.pointAt('#lower', "'red'")).toEqual(["consttint='red'", '', "consttint='red'"])
  expect(await explorer.tab('css')).toContain('p[data-v-7ba5bd90] { color: var(--7ba5bd90-tint)')
  expect(await explorer.pointAt('#source', 'top')).toEqual(['i{top:0}', '', 'i[data-v-7ba5bd90]{top:0}'])
})

test('pointing lights up a node in the source, the tree and each form of the code', async () => {
  const explorer = await open(linkTo({ source: COMPONENT }))
  const branch = ['<iv-else>b</i>', '<i>.elsetrue"b"']
  const withThis = [...branch, `_c('i',[_v("b")])`]
  expect(await explorer.pointAt('#source', 'v-else')).toEqual(withThis)
  expect(await explorer.pointAt('#source', '文')).toEqual([
    '{{文}}😀',
    '"{{文}}😀".expression_s(文)+"😀"',
    '_v(_s(文)+"😀")'
  ])
  expect(await explorer.pointAt('#upper', '.else')).toEqual(withThis)
  expect(await explorer.pointAt('#lower', "'br'")).toEqual(['<br>', '<br>', "_c('br')"])
  await explorer.tab('module')
  expect(await explorer.pointAt('#lower', "'i'")).toEqual([...branch, `_c('i',[_vm._v("b")])`])
  await explorer.tab('server')
  expect(await explorer.pointAt('#lower', '<br')).toEqual(['<br>', '<br>', '<brdata-v-7ba5bd90>'])
})

test('errors and tips are underlined and listed, and lead to their places', async () => {
  const source = '<template>\n  <div>\n    <my-row v-for="a in b"/>\n    <p :a="1 +"/>\n  </div>\n</template>'
  const explorer = await open(
    linkTo({ source: `${source}\n<script>let 1</script>\n<style>\n  a { b }\n</style>` })
  )
  expect(await explorer.texts('#problems .badge')).toEqual(['tip', 'error', 'error', 'error'])
  expect(await explorer.texts('#problems .place')).toEqual(['3:13', '4:8', '7:9', '9:7'])
  expect((await explorer.texts('.cm-lintRange-warning')).join('')).toBe('v-for="a in b"')
  expect((await explorer.texts('.cm-lintRange-error')).join('')).toBe(':a="1 +"letb')
  await explorer.page.click('#problems button:has-text("invalid expression")')
  await explorer.page.keyboard.type('id="x"')
  expect(await explorer.texts('#problems .place')).toEqual(['3:13', '7:9', '9:7'])

  await explorer.write(`<template lang="pug">p</template><style lang="scss">a{}</style>
<script setup lang="ts">import type { P } from './p'; defineProps<P>()</script>`)
  expect(await explorer.texts('#problems .message')).toEqual([
    '"pug" needs a preprocessor, which is not available in a browser.',
    '"scss" needs a preprocessor, which is not available in a browser.',
    expect.stringContaining('Imported types are not available in a browser.')
  ])
})

test("in with(this), a branch's condition lights the branch", async () => {
  const explorer = await open(linkTo({ source: '<div><p v-if="first">a</p><i v-else-if="second"/></div>' }))
  expect((await explorer.pointAt('#lower', 'first'))[0]).toBe('<pv-if="first">a</p>')
  expect((await explorer.pointAt('#lower', 'second'))[0]).toBe('<iv-else-if="second"/>')
})

test('the tab of memoize marks what is spared, and says why the rest is not', async () => {
  const source =
    '<template>\n  <ul>\n    <li v-for="a in b" :key="a"><b>{{ a }}</b><i/></li>\n  </ul>\n</template>'
  const explorer = await open(linkTo({ source, options: { corrections: true } }))
  expect(await explorer.tab('memoize')).toMatch(/^<ul> not memoized: it is too small.*\n {2}<li> memoized: /)
})

test('a typo underlines its interpolation alone', async () => {
  const explorer = await open()
  await explorer.write('<p>one {{ a }}\n  two {{ a b }} &amp; three</p>')
  expect((await explorer.texts('.cm-lintRange-error')).join('')).toBe('{{ a b }}')
})

test('markup that looks like blocks is not lost in silence', async () => {
  const explorer = await open()
  await explorer.write('<template v-if="ok"><p/></template>')
  expect(await explorer.texts('#kind')).toEqual(['template'])
  expect(await explorer.text('#lower')).toContain('(ok)?')
  await explorer.write('<div>a</div>\n<style>p {}</style>')
  expect(await explorer.texts('#kind')).toEqual(['template'])
  expect(await explorer.text('#lower')).toContain("_c('div'")
  await explorer.write('<div>a</div>\n<script>export default {}</script>')
  expect(await explorer.texts('#problems .message')).toEqual([
    expect.stringContaining('<div> is a custom block')
  ])
})

test('a compiler that did not load says so until it does', async () => {
  const { page } = await open()
  await page.route('**/worker.js', route => route.abort())
  const explorer = await open()
  await explorer.write('<p>a</p>')
  expect(await page.textContent('#notice')).toMatch(/^The compiler failed/)
  await page.unroute('**/worker.js')
  await explorer.write('<p>b</p>')
  expect([await page.isVisible('#notice'), await explorer.text('#upper')]).toEqual([false, '<p>\n  "b"'])
})

test('each option changes the output', async () => {
  const explorer = await open(
    linkTo({ source: '<p @a.enter="b" id="&#10;"><!--c--><i><b/>\n<b/></i>[[d]]</p>' })
  )
  const { page } = explorer
  const changes = [
    [() => page.check('[name=comments]'), '_e("c")'],
    [() => page.uncheck('[name=optimize]'), `_e("c"),_c('i'`],
    [() => page.check('[name=decodeNewlines]'), '"id":"\\n"'],
    [() => page.selectOption('[name=whitespace]', 'preserve'), '_v(" ")'],
    [() => page.selectOption('[name=whitespace]', 'drop'), "_c('b'),_c('b')"],
    [() => page.selectOption('[name=vueVersion]', '2.6.10'), 'return b($event)'],
    [
      () => page.fill('[name=openDelimiter]', '[[').then(() => page.fill('[name=closeDelimiter]', ']]')),
      '_s(d)'
    ]
  ]
  for (const [change, code] of changes) {
    expect(squeezed(await explorer.text('#lower'))).not.toContain(code)
    await change()
    expect(squeezed(await explorer.text('#lower'))).toContain(code)
  }
  expect(await explorer.tab('module')).toContain('_withStripped')
  await page.check('[name=production]')
  expect(await explorer.text('#lower')).not.toContain('_withStripped')
})

test('`corrections: true` shows both readings and the cause', async () => {
  const explorer = await open(linkTo({ source: '<p title="&copy;"/>' }))
  await explorer.page.selectOption('[name=corrections]', 'true')
  expect(await explorer.texts('#causes :is(.badge, .place)')).toEqual(['character-reference', '1:11'])
  expect(await explorer.text('.cm-merge-a')).toContain('{"title":"&copy;"}')
  expect(await explorer.text('.cm-merge-b')).toContain('{"title":"©"}')
  const [left, right] = await Promise.all(
    ['a', 'b'].map(side => explorer.page.locator(`.cm-merge-${side}`).boundingBox())
  )
  expect([right.y, right.x > left.x]).toEqual([left.y, true])
  await explorer.write(`<script setup lang="ts">defineProps<{ a: { b: string }['b'] }>()</script>`)
  expect(await explorer.text('.cm-merge-b')).toContain('type: String')
  expect(await explorer.page.isVisible('#unexplained')).toBe(true)
  await explorer.write('<p/>')
  expect(await explorer.texts('#changes :visible')).toEqual(['Corrections change nothing in this source.'])
})

test('the examples load, the first at the start, and only the last has errors', async () => {
  const explorer = await open()
  const seen = []
  for (let index = 1; index <= 5; index++) {
    if (index > 1) await explorer.page.selectOption('#examples', { index })
    const [count] = await explorer.texts('#correction-count')
    seen.push([Number(count), (await explorer.texts('#problems li')).length])
  }
  // prettier-ignore
  expect(seen).toEqual([[2, 0], [0, 0], [1, 0], [5, 0], [0, 3]])
})

test('the keyboard reaches every part, switches tabs and points', async () => {
  const explorer = await open(linkTo({ source: '<p>\n<b>{{ a }}</b></p>' }))
  const { page } = explorer
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  const stops = []
  for (let count = 0; count < 16; count++) {
    await press('Tab')
    stops.push(
      await page.evaluate(
        () => document.activeElement.id || document.activeElement.name || document.activeElement.ariaLabel
      )
    )
  }
  expect(stops.join()).toBe(
    'examples,share,corrections,optimize,comments,decodeNewlines,production,whitespace,vueVersion,' +
      'openDelimiter,closeDelimiter,Source,parsed,Parsed tree,with,with(this)'
  )
  await press('Shift+Tab', 'ArrowRight')
  expect(await explorer.text('#lower')).toContain('var render')
  await press('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'ArrowDown')
  await page.waitForSelector('#lower .lit:has-text("_c(\'b\'") >> nth=0')
  expect(await explorer.lit()).toEqual([
    '<b>{{a}}</b>',
    '<b>"{{a}}".expression_s(a)',
    "_c('b',[_vm._v(_vm._s(_vm.a))])"
  ])
})

test("it fits a phone's width, in light and in dark", async () => {
  const { page } = await open('', { width: 340, height: 640 })
  await page.selectOption('[name=corrections]', 'true')
  await page.click('#preview')
  await page.waitForSelector('.cm-merge-b')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340)
  const colours = () => page.locator('#input').evaluate(card => getComputedStyle(card).backgroundColor)
  expect(await colours()).toBe('rgb(255, 255, 255)')
  // Playwright cannot change Firefox's colour scheme.
  if (FIREFOX) return
  await page.emulateMedia({ colorScheme: 'dark' })
  expect(await colours()).toBe('rgb(26, 32, 35)')
})

test('5,000 lines are compiled off the main thread, and only what is in sight is drawn', async () => {
  const rows = Array.from({ length: 5000 }, (_, index) => `<p :id="a${index}">{{ b }}</p>`)
  const explorer = await open(linkTo({ source: `<div>\n${rows.join('\n')}\n</div>` }))
  const { page } = explorer
  await page.focus('#source .cm-content')
  for (const key of ['Control+End', 'Home']) await page.keyboard.press(key)
  await page.keyboard.type('<u :id="last"/>')
  await page.keyboard.press('ArrowLeft')
  await page.waitForSelector('#lower .lit:has-text("last")')
  expect(await explorer.lit()).toEqual([
    '<u:id="last"/>',
    '<u>.attrs[{name:id,value:last}]',
    `_c('u',{attrs:{"id":last}})`
  ])
  expect(page.workers()).toHaveLength(1)
  expect(await page.locator('.cm-line').count()).toBeLessThan(600)
})

test('a name that the component lacks is a warning, unless the data has it', async () => {
  const source = `<template><p>{{ cuont }} {{ given }}</p></template>
<script>export default { data: () => ({ count: 0 }) }</script>`
  const explorer = await open(linkTo({ source, data: '{ "given": 1 }' }))
  expect(await explorer.texts('#problems span')).toEqual([
    'warning',
    '1:17',
    'The component has no "cuont". Did you mean "count"?'
  ])
  expect(await explorer.texts('.cm-lintRange-warning')).toEqual(['cuont'])
})
