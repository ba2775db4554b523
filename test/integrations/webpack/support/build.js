'use strict'
// Builds small projects with the real webpack and vue-loader.

const fs = require('node:fs')
const path = require('node:path')
const { promisify } = require('node:util')
const { VueLoaderPlugin } = require('vue-loader')
const webpack = require('webpack')
const { VueTemplatePlugin } = require('../../../../lib/integrations/webpack')
const { project } = require('./project')
const { templatesOf } = require('./templates')

function configOf(folder, { entry, plugin = {}, vueLoader, before = [], rules = [], ...config }) {
  const options =
    typeof vueLoader === 'string' ? vueLoader : { prettify: plugin ? undefined : false, ...vueLoader }
  return {
    mode: 'development',
    devtool: false,
    context: folder,
    entry,
    output: { path: path.join(folder, 'dist'), publicPath: '/', library: { type: 'commonjs2' } },
    externals: { vue: 'commonjs2 vue' },
    optimization: { minimize: false, concatenateModules: false },
    module: {
      rules: [
        { test: /\.vue$/, use: [...before, { loader: 'vue-loader', options }] },
        { test: /\.pug$/, loader: require.resolve('./pug-loader') },
        { test: /\.css$/, loader: 'css-loader' },
        { test: /\.svg$/, type: 'asset/resource' },
        ...rules
      ]
    },
    plugins: [new VueLoaderPlugin(), plugin && new VueTemplatePlugin(plugin)],
    ...config
  }
}

function load(folder) {
  const module = { exports: {} }
  const code = fs.readFileSync(path.join(folder, 'dist/main.js'), 'utf8')
  new Function('module', 'require', code)(module, require)
  return module.exports
}

/** `plugin: false` makes the stock build. The other settings are the bundler, vue-loader's options, the loaders
 * `before` it, rules and webpack's. */
async function build(folder, { bundler = webpack, ...settings }) {
  const compiler = bundler(configOf(folder, settings))
  const stats = await promisify(compiler.run.bind(compiler))()
  const templates = templatesOf(stats.compilation)
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true })
  await promisify(compiler.close.bind(compiler))()
  const messages = list => list.map(({ message }) => message)
  return { templates, errors: messages(errors), warnings: messages(warnings), load: () => load(folder) }
}

function render(component) {
  const Vue = require('vue')
  return require('vue-server-renderer')
    .createRenderer()
    .renderToString(new Vue({ render: h => h(component) }))
}

module.exports = { build, project, render }
