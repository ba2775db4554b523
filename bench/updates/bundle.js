'use strict'
// The scripts that put one page into a blank tab, for each contender.

const fs = require('node:fs')
const path = require('node:path')
const esbuild = require('esbuild')
const { compileComponent } = require('../../compiler-sfc')
const { publishedFiles } = require('../published')

const PAGES = path.join(__dirname, 'pages')
const VUE_3 = '3.5.13'

const publishedScript = (spec, file) =>
  publishedFiles(spec, ['js']).find(({ name }) => name === `${spec}/${file}`).source

let vue3Compiler

/** As its plugins do: a module with a render function that is compiled ahead. */
function compileForVue3(source, filename) {
  if (!vue3Compiler) {
    const original = publishedScript(`@vue/compiler-sfc@${VUE_3}`, 'dist/compiler-sfc.esm-browser.js')
    const module = {}
    new Function('module', esbuild.transformSync(original, { format: 'cjs' }).code)(module)
    vue3Compiler = module.exports
  }
  const { script, template } = vue3Compiler.parse(source).descriptor
  const compilerOptions = { cacheHandlers: true, hoistStatic: true }
  const { code } = vue3Compiler.compileTemplate({
    source: template.content,
    filename,
    id: '0',
    isProd: true,
    compilerOptions
  })
  return `${vue3Compiler.rewriteDefault(
    script.content,
    'main'
  )}\n${code}\nmain.render = render\nexport default main`
}

const compileForVue2 = memoize => (source, filename) =>
  compileComponent(source, {
    filename,
    memoize,
    isProduction: true,
    template: { compilerOptions: { whitespace: 'condense' } }
  }).code

const vue2 = () => fs.readFileSync(require.resolve('vue/dist/vue.runtime.min.js'), 'utf8')
const vue3 = () => publishedScript(`vue@${VUE_3}`, 'dist/vue.runtime.esm-browser.prod.js')

const MOUNT_2 =
  'export const mount = element => { const vm = new Vue(page).$mount(element); return [vm, () => vm.$destroy()] }'
const MOUNT_3 = `import { createApp } from 'vue'
export const mount = element => { const app = createApp(page); return [app.mount(element), () => app.unmount()] }`

const CONTENDERS = {
  off: { compile: compileForVue2(false), main: MOUNT_2 },
  on: { compile: compileForVue2(true), main: MOUNT_2 },
  vue3: { compile: compileForVue3, main: MOUNT_3 }
}

const needsElement = page => page.startsWith('element-')

/** @returns {Promise<string[]>} the last sets `window.subject` */
async function scriptsFor(page, contender) {
  const { compile, main } = CONTENDERS[contender]
  function setup(build) {
    build.onResolve({ filter: /^vue$/ }, () => ({ path: 'vue', namespace: 'published' }))
    build.onLoad({ filter: /^vue$/, namespace: 'published' }, () => ({ contents: vue3() }))
    build.onLoad({ filter: /\.vue$/ }, file => ({
      contents: compile(fs.readFileSync(file.path, 'utf8'), file.path)
    }))
  }
  const { outputFiles } = await esbuild.build({
    stdin: {
      contents: `import page from './${page}'\nexport { steps } from './${page}'\n${main}`,
      resolveDir: PAGES
    },
    bundle: true,
    minify: true,
    write: false,
    globalName: 'subject',
    plugins: [{ name: 'components', setup }]
  })
  const libraries = needsElement(page) ? [publishedScript('element-ui@2.15.14', 'lib/index.js')] : []
  return [...(contender === 'vue3' ? [] : [vue2()]), ...libraries, outputFiles[0].text]
}

module.exports = { PAGES, VUE_3, needsElement, scriptsFor }
