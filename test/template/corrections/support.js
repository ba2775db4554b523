'use strict'
// Renders templates with corrections, on the client and on the server. Needs the jsdom environment.

const Vue = require('vue/dist/vue.runtime.common.dev')
const { compile, ssrCompile } = require('../../..')

Object.assign(Vue.config, { productionTip: false, devtools: false })
Vue.config.warnHandler = message => {
  throw new Error(message)
}

function functionsOf(compiler, template, options) {
  const { render, staticRenderFns, errors } = compiler(template, { corrections: true, ...options })
  expect(errors).toEqual([])
  return { render: new Function(render), staticRenderFns: staticRenderFns.map(body => new Function(body)) }
}

const component = (template, options) => functionsOf(compile, template, options)

/** `compiler` holds compiler options, and the rest are the component's. */
const mount = (template, { compiler, ...options } = {}) =>
  new Vue({ ...component(template, compiler), ...options }).$mount()

/** The element that a browser makes of the server's HTML. */
function serve(template, { compiler, ...options } = {}) {
  const renderToString = require('vue-server-renderer/basic')
  const holder = document.createElement('template')
  renderToString(new Vue({ ...functionsOf(ssrCompile, template, compiler), ...options }), (error, html) => {
    if (error) throw error
    holder.innerHTML = html.replace(' data-server-rendered="true"', '')
  })
  return holder.content.firstChild
}

module.exports = { component, mount, serve }
