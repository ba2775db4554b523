'use strict'
// The rows of the throughput table: which part of the corpus each reads, and what it does with one source.

const IS_PRODUCTION = process.env.NODE_ENV === 'production'

// What a bundler's asset module does.
const imageUrls = {
  postTransformNode(el) {
    if (el.tag !== 'img') return
    const src = el.attrs?.find(({ name, value }) => name === 'src' && value.startsWith('"'))
    if (src) src.value = `require(${src.value})`
  }
}

// Vue keeps the descriptors of the last 100 files, which a pass of more files never finds again.
function compileScript(compiler, source, sourceMap = false) {
  const descriptor = compiler.parse({ source, filename: 'a.vue', sourceMap })
  return {
    descriptor,
    script: compiler.compileScript(descriptor, { id: '7ba5bd90', isProd: IS_PRODUCTION, sourceMap })
  }
}

const compileStyle = (compiler, source, scoped, map) =>
  compiler.compileStyle({
    source,
    filename: 'a.vue',
    id: 'data-v-7ba5bd90',
    scoped,
    isProd: IS_PRODUCTION,
    map
  }).code

function compileEveryBlock(compiler, source, sourceMap) {
  const { descriptor, script } = compileScript(compiler, source, sourceMap)
  const { template, styles } = descriptor
  const options = { filename: 'a.vue', bindings: script.bindings, prettify: false, transformAssetUrls: true }
  if (template) compiler.compileTemplate({ ...options, source: template.content })
  for (const style of styles)
    if (!style.lang) compileStyle(compiler, style.content, Boolean(style.scoped), style.map)
}

// As under a bundler, which has the styles that need a preprocessor compiled apart.
const adapter = { request: ({ type, attrs }) => (type === 'style' && attrs.lang ? 'style' : undefined) }

/** Ours also makes the scope id and joins the module. Vue's steps give no map of the template. */
const compileWhole = (sourceMap, memoize) => (compiler, source) =>
  compiler.compileComponent
    ? compiler.compileComponent(source, { filename: 'a.vue', sourceMap, memoize, adapter }).code
    : compileEveryBlock(compiler, source, sourceMap)

module.exports = {
  compile: { input: 'templates', run: (compiler, source) => compiler.compile(source).render },
  ast: { input: 'templates', run: (compiler, source) => compiler.compile(source).ast },
  hooks: {
    input: 'templates',
    run: (compiler, source) => compiler.compile(source, { modules: [imageUrls] }).render
  },
  ssr: { input: 'templates', run: (compiler, source) => compiler.ssrCompile(source).render },
  sfc: { input: 'components', run: (compiler, source) => compiler.parseComponent(source, { pad: 'line' }) },
  template: {
    input: 'templates',
    entry: 'sfc',
    run: (compiler, source) =>
      compiler.compileTemplate({ source, filename: 'a.vue', prettify: false, transformAssetUrls: true }).code
  },
  script: { input: 'wholeComponents', entry: 'sfc', run: compileScript },
  setup: { input: 'setupComponents', entry: 'sfc', run: compileScript },
  style: { input: 'styles', entry: 'sfc', run: (compiler, source) => compileStyle(compiler, source, true) },
  component: { input: 'wholeComponents', entry: 'sfc', run: compileEveryBlock },
  module: { input: 'wholeComponents', entry: 'sfc', run: compileWhole(false) },
  mapped: { input: 'wholeComponents', entry: 'sfc', run: compileWhole(true) },
  memoized: { input: 'wholeComponents', entry: 'sfc', run: compileWhole(false, true) }
}
