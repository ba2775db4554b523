'use strict'
// Compiles templates to modules, and runs those as a bundler's output would.

const Vue = require('vue/dist/vue.runtime.common.dev.js')
const { createRenderer } = require('vue-server-renderer')
const { compileTemplate } = require('../../../..')

Object.assign(Vue.config, { productionTip: false, devtools: false })

const EMPTY_MODULE = 'var render = function () {}\nvar staticRenderFns = []\n'

const build = (source, options) =>
  compileTemplate({ source, filename: 'a.vue', isProduction: true, ...options })

/** The code of a template that must have no errors. */
function moduleOf(source, options) {
  const { code, errors } = build(source, options)
  if (errors.length > 0) throw new Error(errors.map(error => error.msg ?? error).join('\n'))
  return code
}

/** The expression that the render function returns. */
const returned = (source, options) =>
  /return (.*?)\n\}\nvar staticRenderFns/s.exec(moduleOf(source, options))[1]

/** In strict mode. An asset resolves to its request in angle quotes. */
function load(code) {
  const evaluate = new Function('require', `'use strict';${code}\nreturn { render, staticRenderFns }`)
  return evaluate(request => `«${request}»`)
}

/** The vnode of a template's root, without rendering the components in it. */
function vnodeOf(source, options, data = {}) {
  const vm = new Vue({ ...load(moduleOf(source, options)), data })
  return vm.$options.render.call(vm)
}

async function htmlOf(component) {
  const html = await createRenderer().renderToString(new Vue(component))
  return html.replace(' data-server-rendered="true"', '')
}

module.exports = { EMPTY_MODULE, Vue, build, htmlOf, load, moduleOf, returned, vnodeOf }
