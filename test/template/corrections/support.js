'use strict'
// Renders templates with corrections, on the client and on the server. Where no habit has a part, the
// default has to give the same code. Rendering needs the jsdom environment.

const Vue = require('vue/dist/vue.runtime.common.dev')
const { compile, ssrCompile } = require('../../..')
const { CORRECTIONS, isHabit } = require('../../../lib/core/corrections')
const { Flag } = require('../../../lib/core/protocol')
const { runCompiler } = require('../../../lib/template/compile')

Object.assign(Vue.config, { productionTip: false, devtools: false })
Vue.config.warnHandler = message => {
  throw new Error(message)
}

const ROWS = Object.values(CORRECTIONS)

/** Whether `corrections: true` does more to a template than the default may. */
function meetsHabit(compiler, template, options) {
  const flags = Flag.NOTE_CORRECTIONS | (compiler === ssrCompile ? Flag.SSR : 0)
  const { corrections = [] } = runCompiler(template, { ...options, corrections: true }, flags)
  const rows = corrections.map(({ correction }) => ROWS[correction])
  const writesReference = compiler === ssrCompile && template.includes('&')
  return (
    template.includes('\r') ||
    writesReference ||
    rows.some(row => isHabit(row) || row === CORRECTIONS.SSR_INNER_HTML)
  )
}

function functionsOf(compiler, template, options) {
  const { render, staticRenderFns, errors } = compiler(template, { corrections: true, ...options })
  expect(errors).toEqual([])
  if (!meetsHabit(compiler, template, options))
    expect(compiler(template, options)).toMatchObject({ render, staticRenderFns, errors })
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

module.exports = { component, meetsHabit, mount, serve }
