'use strict'
// Each way in hands `memoize` on, and finds the helper.

const { rspack } = require('@rspack/core')
const webpack = require('webpack')
const { createTransformer } = require('../../jest')
const { VueComponentPlugin } = require('../../webpack')
const cli = require('../cli/support')
const { Project } = require('./vite/support/project')
const { build } = require('./webpack/component-plugin/support/build')
const { project, render } = require('./webpack/support/build')

jest.setTimeout(60_000)

const sourceWith = attribute => `<template ${attribute}>
  <ul><li v-for="n in 2" :key="n"><b :id="n">{{ n }}</b><i>{{ -n }}</i></li></ul>
</template>`

const under = bundler => async (source, options) => {
  const settings = { entry: './App.vue', plugins: [new VueComponentPlugin(options)] }
  const { errors, load } = await build(bundler, project({ 'App.vue': source }), settings)
  expect(errors).toEqual([])
  return load().default
}

async function underVite(source, options) {
  return (await new Project({ 'App.vue': source }, options).build()).exports.default
}

function underJest(source, options) {
  const config = { rootDir: __dirname, cwd: __dirname, globals: {} }
  const { code } = createTransformer(options).process(source, `${__dirname}/App.vue`, { config })
  const module = { exports: {} }
  new Function('module', 'exports', 'require', code)(module, module.exports, require)
  return module.exports.default
}

describe.each([
  ['webpack', under(webpack)],
  ['Rspack', under(rspack)],
  ['Vite', underVite],
  ['Jest', underJest]
])('%s', (name, compile) => {
  const forClients = name === 'webpack' || name === 'Rspack' ? { optimizeSSR: false } : {}

  test.each([
    [undefined, '', 'undefined'],
    [true, '', 'function'],
    [undefined, 'memoize', 'function'],
    [true, 'memoize="false"', 'undefined']
  ])('memoize: %s, <template %s>', async (memoize, attribute, helper) => {
    const component = await compile(sourceWith(attribute), { memoize, ...forClients })
    expect(typeof component.render.memo).toBe(helper)
    expect(await render(component)).toContain('<li><b id="2">2</b><i>-2</i></li></ul>')
  })
})

test('vtcn compile --component', () => {
  const { vtcn } = cli.project({ 'App.vue': sourceWith('') })
  const codeWith = (...flags) => JSON.parse(vtcn(['compile', '--component', 'App.vue', ...flags]).stdout).code
  expect(codeWith('--memoize')).toContain('vue-template-compiler-native/memoize-runtime')
  expect(codeWith()).not.toContain('memoize')
})
