'use strict'
// Mounts compiled templates with a Vue that has no compiler of its own. Needs the jsdom environment.

const Vue = require('vue/dist/vue.runtime.common.dev')
const { compileToFunctions } = require('../..')

function fail(message) {
  throw new Error(message)
}

Object.assign(Vue.config, { productionTip: false, devtools: false, warnHandler: fail })

const component = (template, options) => ({ ...compileToFunctions(template, { warn: fail }), ...options })

function mount(template, data = {}, options = {}) {
  const target = document.body.appendChild(document.createElement('div'))
  return new Vue(component(template, { data, ...options })).$mount(target)
}

module.exports = { component, mount }
