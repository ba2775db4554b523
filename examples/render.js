'use strict'
// Compiles a template, and renders the result with Vue.

const { compile, compileToFunctions } = require('..')
const Vue = require('vue')
const { createRenderer } = require('vue-server-renderer')

const template = '<ul><li v-for="fruit in fruits" :key="fruit">{{ fruit }}</li></ul>'
console.log(compile(template).render)

const vm = new Vue({ ...compileToFunctions(template), data: { fruits: ['apple', 'pear'] } })
createRenderer().renderToString(vm).then(console.log)
