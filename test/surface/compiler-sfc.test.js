'use strict'

const { execFileSync } = require('node:child_process')
const stock = require('vue/compiler-sfc')
const compiler = require('../../compiler-sfc')
const { compileTemplate } = require('../..')

test('it has the functions of vue/compiler-sfc, with our compileTemplate', () => {
  expect(Object.keys(compiler)).toEqual(expect.arrayContaining(Object.keys(stock)))
  expect(compiler.compileTemplate).toBe(compileTemplate)
})

test("those for scripts and blocks give what Vue's give", () => {
  const source = '<script setup>const a = 1</script>'
  const outputsOf = sfc => [
    sfc.compileScript(sfc.parse({ source }), { id: 'a' }).content,
    sfc.parseComponent(source).scriptSetup.content,
    sfc.rewriteDefault('export default {}', 'main'),
    sfc.generateCodeFrame(source, 1, 7)
  ]
  expect(outputsOf(compiler)).toEqual(outputsOf(stock))
})

test('a style loads neither Vue nor PostCSS', () => {
  const script = `
    const { compileStyle } = require('vue-template-compiler-native/compiler-sfc')
    const { code } = compileStyle({ source: 'a{}', id: 'b', postcssOptions: { map: { inline: false } } })
    const loaded = Object.keys(require.cache).filter(file => /node_modules.(@?vue|postcss)\\b/.test(file))
    console.log(code, loaded.length)`
  expect(String(execFileSync(process.execPath, ['-e', script], { cwd: __dirname })).trim()).toBe('a[b]{} 0')
})

test('an ES module finds every name', () => {
  const script =
    "import * as sfc from 'vue-template-compiler-native/compiler-sfc'; console.log(Object.keys(sfc).join())"
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: __dirname })
  expect(String(output).trim().split(',')).toEqual(expect.arrayContaining(Object.keys(stock)))
})
