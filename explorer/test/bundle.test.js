'use strict'
// browser-sfc.js on its own, as a plain script.

const inNode = require('../../compiler-sfc')
const { launch } = require('../driver')

// Runs in the page too.
function compileAll({ parse, compileScript, compileStyle, compileTemplate, rewriteDefault }) {
  const source = `<template><p>{{ 名 }}</p></template>
<script setup lang="ts">defineProps<{ 名: string }>()</script>
<style>
  .文 { top: v-bind(名) }
</style>`
  const descriptor = parse({ source, filename: 'src/文.vue' })
  const { content, map, bindings } = compileScript(descriptor, { id: 'a' })
  const [style] = descriptor.styles
  const styles = [{ map: style.map }, { postcssOptions: { map: true } }].map(options => {
    const { code, map, errors } = compileStyle({
      source: style.content,
      filename: 'src/文.vue',
      id: 'a',
      ...options
    })
    return { code, map, errors }
  })
  const { code } = compileTemplate({ source: descriptor.template.content, bindings })
  return JSON.stringify({ content, map, styles, code, rewritten: rewriteDefault('export default 1', 'a') })
}

function refusals({ parse, compileScript, compileStyle, compileTemplate }) {
  const typed = '<script setup lang="ts">import { P } from "./p"; defineProps<P>()</script>'
  return [
    () => compileScript(parse({ source: typed })),
    () => compileStyle({ source: '', id: 'a', preprocessLang: 'scss' }),
    () => compileTemplate({ source: 'p', preprocessLang: 'pug' }),
    () => compileScript(parse({ source: '<script>1</script>' })).scriptAst
  ].map(call => {
    try {
      return call()
    } catch (error) {
      return error.reason ?? error.message
    }
  })
}

let browser, page
beforeAll(async () => {
  browser = await launch()
  page = await browser.newPage()
  await page.addScriptTag({ path: require.resolve('../../browser-sfc.js') })
})
afterAll(() => browser.close())

test('it gives the code and the maps that /compiler-sfc gives in Node', async () => {
  expect(JSON.parse(await page.evaluate(`(${compileAll})(VueCompilerSfc)`))).toEqual(
    JSON.parse(compileAll(inNode))
  )
})

test('what needs a file or a library says so', async () => {
  expect(await page.evaluate(`(${refusals})(VueCompilerSfc)`)).toEqual([
    expect.stringContaining('Imported types are not available in a browser.'),
    'This style needs "sass", which is not available in a browser.',
    'This template needs a preprocessor, which is not available in a browser.',
    'A script\'s syntax tree needs "@babel/parser", which is not available in a browser.'
  ])
})
