'use strict'
// Renders each module named on the command line, and prints the stacks of the first errors as JSON.

const Vue = require('vue/dist/vue.runtime.common.dev.js')
const { createRenderer } = require('vue-server-renderer')

Vue.config.silent = true

function stackOf(file) {
  let stack
  Vue.config.errorHandler = error => (stack ??= error.stack)
  const vm = new Vue({
    ...require(file),
    data: { a: {} },
    methods: { f: value => value },
    filters: { same: value => value },
    components: { x: { render: h => h('p', vm.$children[0].$scopedSlots.default()) } }
  })
  createRenderer().renderToString(vm, () => {})
  return stack
}

console.log(JSON.stringify(process.argv.slice(2).map(stackOf)))
