'use strict'

const { execFileSync } = require('node:child_process')
const stock = require('vue/compiler-sfc')
const compiler = require('../../compiler-sfc')
const { compileTemplate } = require('../..')

test('it is vue/compiler-sfc with our compileTemplate', () => {
  expect({ ...compiler }).toEqual({ ...stock, compileTemplate })
})

test('an ES module finds every name', () => {
  const script =
    "import * as sfc from 'vue-template-compiler-native/compiler-sfc'; console.log(Object.keys(sfc).join())"
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: __dirname })
  expect(String(output).trim().split(',')).toEqual(expect.arrayContaining(Object.keys(stock)))
})
