'use strict'
// The sets of tools that the matrix builds with.

const { devDependencies, dependencies } = require('../../../examples/app/package.json')
const { Project } = require('./project')

const LOADERS = {
  '@babel/core': '^7.26.0',
  '@babel/preset-env': '^7.26.0',
  'babel-loader': '^8.4.1',
  'css-loader': '^5.2.7',
  'file-loader': '^6.2.0',
  pug: '^3.0.3',
  'pug-plain-loader': '^1.1.0',
  'thread-loader': '^3.0.4'
}
const WEBPACK_4 = { webpack: '4.47.0', 'webpack-cli': '^4.10.0', 'cache-loader': '^4.1.0' }
const WEBPACK_5 = { webpack: '^5.94.0', 'webpack-cli': '^5.1.4' }
const VUE_26 = { vue: '2.6.14', 'vue-server-renderer': '2.6.14', 'vue-template-compiler': '2.6.14' }
const VUE_27 = { vue: '2.7.16', 'vue-server-renderer': '2.7.16' }
const VUETIFY = { vuetify: '^2.7.2', 'vuetify-loader': '^1.9.2', 'null-loader': '^4.0.1' }

const webpackProject = (name, vueLoader, ...tools) =>
  new Project(name, Object.assign({ 'vue-loader': vueLoader }, LOADERS, ...tools))

module.exports = {
  webpack5Vue27: webpackProject('webpack5-vue27', '15.11.1', WEBPACK_5, VUE_27, VUETIFY),
  webpack5Vue26: webpackProject('webpack5-vue26', '15.11.1', WEBPACK_5, VUE_26),
  webpack4Vue27: webpackProject('webpack4-vue27', '15.10.0', WEBPACK_4, VUE_27),
  webpack4Vue26: webpackProject('webpack4-vue26', '15.9.8', WEBPACK_4, VUE_26),
  vueLoader14: webpackProject('vue-loader14', '14.2.4', WEBPACK_4, VUE_26),
  example: new Project('example', { ...dependencies, ...devDependencies }),
  vueCli: new Project('vue-cli', {
    vue: '2.7.16',
    'core-js': '^3.39.0',
    '@vue/cli-service': '^5.0.8',
    '@vue/cli-plugin-babel': '^5.0.8'
  }),
  // Left to itself, npm hoists webpack 5 for the loaders' peer ranges, and Nuxt 2 then cannot start.
  nuxt: new Project('nuxt', { nuxt: '2.18.1', webpack: '4.47.0' }),
  vite: new Project('vite', { vue: '2.7.16', vite: '^5.4.0', '@vitejs/plugin-vue2': '^2.3.3' }),
  jest: new Project(
    'jest',
    {
      vue: '2.7.16',
      jest: '^29.7.0',
      'jest-environment-jsdom': '^29.7.0',
      'babel-jest': '^29.7.0',
      '@babel/core': '^7.26.0',
      '@babel/preset-env': '^7.26.0',
      '@vue/test-utils': '^1.3.6',
      '@vue/vue2-jest': '^29.2.6'
    },
    'vue-template-compiler'
  )
}
