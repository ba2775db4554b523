'use strict'
// Builds small projects with VueComponentPlugin, with vue-loader, or with both.

const fs = require('node:fs')
const path = require('node:path')
const { promisify } = require('node:util')
const { VueComponentPlugin } = require('../../../../../webpack')
const { project: projectWith } = require('../../support/project')
const { observe } = require('./observe')

/** A folder with the showcase and the given files. */
function project(files) {
  const folder = projectWith(files)
  fs.cpSync(path.join(__dirname, '../../fixtures/showcase/src'), folder, { recursive: true })
  return folder
}

const edit = options => ({ loader: require.resolve('./edit-loader'), options })

function usualRules(styleLoader) {
  const css = modules => [styleLoader, { loader: 'css-loader', options: { modules, importLoaders: 1 } }]
  const modules = { localIdentName: '[local]-[hash:5]' }
  return [
    { test: /\.pug$/, loader: require.resolve('../../support/pug-loader') },
    { test: /\.css$/, oneOf: [{ resourceQuery: /module/, use: css(modules) }, { use: css(false) }] },
    { test: /\.svg$/, type: 'asset/inline' },
    { resourceQuery: /blockType=note/, loader: require.resolve('./note-loader') }
  ]
}

function load(folder, sheets) {
  const module = { exports: {} }
  const code = fs.readFileSync(path.join(folder, 'dist/main.js'), 'utf8')
  new Function('module', 'require', 'sheets', code)(module, require, sheets)
  return module.exports
}

/** `rules` go before the usual ones. The other settings are the bundler's. */
async function build(bundler, folder, { rules = [], plugins = [new VueComponentPlugin()], ...config } = {}) {
  const styleLoader = config.target === 'node' ? 'vue-style-loader' : require.resolve('./style-loader')
  const compiler = bundler({
    mode: 'development',
    devtool: false,
    context: folder,
    entry: './showcase.js',
    output: { path: path.join(folder, 'dist'), publicPath: '/', library: { type: 'commonjs2' } },
    externals: { vue: 'commonjs2 vue' },
    optimization: { minimize: false },
    module: { rules: [...rules, ...usualRules(styleLoader)] },
    plugins,
    ...config
  })
  const stats = await promisify(compiler.run.bind(compiler))()
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true })
  const resources = Array.from(stats.compilation.modules, ({ resource }) => resource).filter(Boolean)
  const dependencies = [...stats.compilation.fileDependencies]
  const missingDependencies = [...stats.compilation.missingDependencies]
  await promisify(compiler.close.bind(compiler))()
  const sheets = []
  return {
    errors: errors.map(({ message }) => message),
    warnings: warnings.map(({ message }) => message),
    dependencies,
    missingDependencies,
    /** The types of the blocks of a file that have a module. */
    blocksOf: name =>
      [...new Set(resources)]
        .flatMap(resource => resource.split(`${name}?vue&type=`)[1]?.split('&')[0] ?? [])
        .sort(),
    read: file => fs.readFileSync(path.join(folder, 'dist', file), 'utf8'),
    load: () => load(folder, sheets),
    observe: () => observe(load(folder, sheets), sheets.join(''))
  }
}

module.exports = { build, edit, project }
