'use strict'
// The sets of tools that the matrix builds with. Each has its versions in fixtures/tools.

const path = require('node:path')
const { Project } = require('../../../support/projects/project')

const project = (name, alias) =>
  new Project(path.join(__dirname, '../fixtures/tools', name), process.env.VTCN_TARBALL, alias)

module.exports = {
  webpack5Vue27: project('webpack5-vue27'),
  webpack5Vue26: project('webpack5-vue26'),
  webpack4Vue27: project('webpack4-vue27'),
  webpack4Vue26: project('webpack4-vue26'),
  rspack2Vue26: project('rspack2-vue26'),
  bundlers: project('bundlers'),
  rsbuild1: project('rsbuild1'),
  rsbuild1Vue26: project('rsbuild1-vue26'),
  vueLoader14: project('vue-loader14'),
  example: project('example'),
  admin: project('admin'),
  vueCli: project('vue-cli'),
  // It names webpack 4: left to itself, npm hoists webpack 5 for the loaders' peer ranges, and Nuxt 2 cannot start.
  nuxt: project('nuxt'),
  vite: project('vite'),
  vite5: project('vite5'),
  vite6Vue26: project('vite6-vue26'),
  vite7Vue26: project('vite7-vue26'),
  // It has no esbuild. The override is for the stock plugins, whose peer ranges end at Vite 7.
  vite8: project('vite8'),
  jest24: project('jest24'),
  jest26: project('jest26'),
  // The override is for @vue/vue2-jest, whose peer ranges end at Jest 29.
  jest30: project('jest30'),
  jest: project('jest', 'vue-template-compiler')
}
