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

module.exports = {
  compile: { input: 'templates', run: (compiler, source) => compiler.compile(source).render },
  ast: { input: 'templates', run: (compiler, source) => compiler.compile(source).ast },
  hooks: {
    input: 'templates',
    run: (compiler, source) => compiler.compile(source, { modules: [imageUrls] }).render
  },
  ssr: { input: 'templates', run: (compiler, source) => compiler.ssrCompile(source).render },
  sfc: { input: 'components', run: (compiler, source) => compiler.parseComponent(source, { pad: 'line' }) },
  style: {
    input: 'styles',
    entry: 'sfc',
    run: (compiler, source) =>
      compiler.compileStyle({ source, filename: 'a.vue', id: 'data-v-7ba5bd90', isProd: IS_PRODUCTION }).code
  }
}
