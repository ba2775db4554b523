'use strict'

const { execFileSync } = require('node:child_process')
const stock = require('vue/compiler-sfc')
const compiler = require('../../compiler-sfc')
const { compileTemplate } = require('../..')

test('it has the functions of vue/compiler-sfc, with our compileTemplate', () => {
  expect(Object.keys(compiler)).toEqual(expect.arrayContaining(Object.keys(stock)))
  expect(compiler.compileTemplate).toBe(compileTemplate)
})

test('no JavaScript compiler or parser is loaded', () => {
  const script = `
    const sfc = require('vue-template-compiler-native/compiler-sfc')
    const source = '<template><p/></template><script setup lang="ts">let a</script><style scoped>p{}</style>'
    const { content, map } = sfc.compileScript(sfc.parse({ source }), { id: 'a' })
    sfc.rewriteDefault(content, 'main')
    sfc.compileStyle({ source: 'a{}', id: 'b', postcssOptions: { map: { inline: false } } })
    const { errors } = sfc.compileComponent(source, { sourceMap: true })
    const others = /node_modules.(@?vue|postcss|@babel|acorn|typescript)\\b/
    console.log(map.version, errors.length, Object.keys(require.cache).filter(file => others.test(file)).length)`
  expect(String(execFileSync(process.execPath, ['-e', script], { cwd: __dirname })).trim()).toBe('3 0 0')
})

test('an ES module finds every name', () => {
  const script =
    "import * as sfc from 'vue-template-compiler-native/compiler-sfc'; console.log(Object.keys(sfc).join())"
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: __dirname })
  expect(String(output).trim().split(',')).toEqual(expect.arrayContaining(Object.keys(stock)))
})
