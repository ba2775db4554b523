'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { promisify } = require('node:util')
const { chromium } = require('playwright-core')
const webpack = require('webpack')
const { compile } = require('../../..')
const { generateInput } = require('../../support/compile-input')
const { inMode } = require('../../support/environment')
const { Random } = require('../../support/random')
const { ROOT, projectWithTarball, which } = require('./support')

const { project, installed } = projectWithTarball()
const RUNTIME_ONLY_VUE = path.join(ROOT, 'node_modules/vue/dist/vue.runtime.js')

const BODY = `
  <div id="from-string"></div>
  <div id="from-id"></div>
  <script type="text/x-template" id="row"><p id="from-id">{{ word }} by id</p></script>
  <p id="in-dom" @click="word += '!'">{{ word }} in the DOM</p>`

// Runs in the page.
function mountAll(Vue) {
  const data = () => ({ word: '文本 😀' })
  new Vue({ el: '#from-string', data, template: '<p id="from-string">{{ word }} from a string</p>' })
  new Vue({ el: '#from-id', data, template: '#row' })
  new Vue({ el: '#in-dom', data })
}

let browser
beforeAll(async () => {
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic'
  ]
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which('chromium'), args })
})
afterAll(() => browser.close())

async function pageWith(...scripts) {
  const page = await browser.newPage()
  const problems = []
  page.on('pageerror', error => problems.push(error.message))
  page.on('console', message => message.type() === 'error' && problems.push(message.text()))
  await page.setContent(BODY)
  for (const script of scripts) await page.addScriptTag(script)
  return { page, problems }
}

async function expectMounted({ page, problems }) {
  expect(problems).toEqual([])
  await page.click('#in-dom')
  expect(await page.locator('p').allTextContents()).toEqual([
    '文本 😀 from a string',
    '文本 😀 by id',
    '文本 😀! in the DOM'
  ])
}

const plainScript = { path: path.join(installed, 'browser.js') }

test('a plain script lets runtime-only Vue mount all three kinds of template', async () => {
  const start = { content: `VueTemplateCompiler.install(Vue); (${mountAll})(Vue)` }
  await expectMounted(await pageWith({ path: RUNTIME_ONLY_VUE }, plainScript, start))
})

test('a webpack bundle does the same, with one copy of the core', async () => {
  fs.writeFileSync(
    path.join(project, 'main.js'),
    `import Vue from 'vue'
     import { compile, backend } from 'vue-template-compiler-native'
     import { install } from 'vue-template-compiler-native/runtime'
     window.seen = { backend, errors: compile('<p :a="b c"/>').errors }
     install(Vue);
     (${mountAll})(Vue)`
  )
  const resolve = { modules: ['node_modules', path.join(ROOT, 'node_modules')] }
  const config = { mode: 'production', context: project, entry: './main.js', resolve, performance: false }
  const output = { path: path.join(project, 'out') }
  const stats = await promisify(webpack)({ ...config, output, optimization: { minimize: false } })
  expect([...stats.compilation.errors, ...stats.compilation.warnings]).toEqual([])
  const bundle = path.join(output.path, 'main.js')
  expect(fs.readFileSync(bundle, 'utf8').match(/new WebAssembly\.Module/g)).toHaveLength(1)

  const opened = await pageWith({ path: bundle })
  await expectMounted(opened)
  // The bundler's mode reaches the compiler: production does not check expressions.
  expect(await opened.page.evaluate('seen')).toEqual({ backend: 'wasm', errors: [] })
})

test('the compiler in a page gives the code that it gives in Node', async () => {
  const inputs = Array.from({ length: 200 }, (_, seed) => generateInput(new Random(seed)))
  inputs.push(
    { template: `<p title="\ud800">\udc00${'文'.repeat(10000)}</p>` },
    { template: '<b>'.repeat(1024) }
  )
  const compileAll = (compile, json) =>
    JSON.stringify(JSON.parse(json).map(({ template, options }) => compile(template, options).render))
  const json = JSON.stringify(inputs)
  const { page } = await pageWith(plainScript)
  const inPage = await page.evaluate(`(${compileAll})(VueTemplateCompiler.compile, ${JSON.stringify(json)})`)
  expect(JSON.parse(inPage)).toEqual(JSON.parse(inMode('development', () => compileAll(compile, json))))
})
