'use strict'
// One build in a process of its own, in the app's folder. With `edits` it goes on to watch, edits one template that
// many times, and prints how long each rebuild took.

const fs = require('node:fs')
const { createRequire } = require('node:module')
const path = require('node:path')

const { bundler: name, mode, isStock, hasSass, edits, devtool = false } = JSON.parse(process.argv[2])
const tool = createRequire(path.resolve('main.js'))
const isRspack = name === 'Rspack'
const bundler = isRspack ? tool('@rspack/core').rspack : tool('webpack')
const Extract = isRspack ? bundler.CssExtractRspackPlugin : tool('mini-css-extract-plugin')

// The run compares the two builds, and a mend would be a difference.
const AS_STOCK = { corrections: false }
const TARGETS = 'chrome 60'
const SWC = { loader: 'builtin:swc-loader', options: { env: { targets: TARGETS } } }
const BABEL = { loader: 'babel-loader', options: { presets: [['@babel/preset-env', { targets: TARGETS }]] } }
const SASS = {
  loader: 'sass-loader',
  options: { api: 'modern', sassOptions: { syntax: 'scss', logger: { warn() {} } } }
}
const VUE_RULE = {
  test: /\.vue$/,
  loader: 'vue-loader',
  options: { prettify: false, experimentalInlineMatchResource: isRspack }
}

/** The components' own imports and images are left out. A pattern costs Rspack no call of JavaScript. */
const EXTERNALS = /^(?!.*(\bc\d+\.vue|main\.js$|node_modules\/|lib\/(component|integrations)\/|^data:))/

const compiler = bundler({
  mode,
  devtool,
  cache: Boolean(edits),
  entry: './main.js',
  output: { path: path.resolve('dist'), publicPath: '' },
  externals: EXTERNALS,
  externalsType: 'commonjs2',
  performance: false,
  module: {
    rules: [
      isStock && VUE_RULE,
      { test: /\.js$/, exclude: /node_modules/, use: isRspack ? SWC : BABEL },
      { test: /\.css$/, use: [Extract.loader, 'css-loader', ...(hasSass ? [SASS] : [])] }
    ].filter(Boolean)
  },
  plugins: [
    isStock
      ? new (tool('vue-loader').VueLoaderPlugin)()
      : new (require('../../../webpack').VueComponentPlugin)(AS_STOCK),
    new Extract({ filename: 'main.css' }),
    edits && new bundler.HotModuleReplacementPlugin()
  ].filter(Boolean)
})

function check(error, stats) {
  if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only').slice(0, 2000))
}

function watch() {
  const original = fs.readFileSync('c0.vue', 'utf8')
  const times = []
  let started
  let isEdited = false
  compiler.hooks.watchRun.tap('bench', () => (started = performance.now()))
  let pause
  const watching = compiler.watch({}, (error, stats) => {
    if (isEdited) times.push(performance.now() - started)
    isEdited = false
    check(error, stats)
    // The watcher takes a file that was written just now for changed, and may build once more.
    clearTimeout(pause)
    pause = setTimeout(times.length < edits ? edit : finish, 1000)
  })
  compiler.hooks.invalid.tap('bench', () => clearTimeout(pause))

  function edit() {
    isEdited = true
    fs.writeFileSync('c0.vue', original.replace(/(<template>\s*<[\w-]+)/, `$1 data-edit="${times.length}"`))
  }

  function finish() {
    watching.close(() => fs.writeFileSync('c0.vue', original))
    console.log(JSON.stringify(times))
  }
}

if (edits) watch()
else compiler.run(check)
