'use strict'
// One cold build in a process of its own. Takes its settings as JSON, and prints what it measured.

const { createHash } = require('node:crypto')
const path = require('node:path')
const { VueLoaderPlugin } = require('vue-loader')
const webpack = require('webpack')
const { programOf } = require('../../../test/integrations/webpack/support/programs')
const { templatesOf } = require('../../../test/integrations/webpack/support/templates')
const { spent, timed, timeVueSteps } = require('./stopwatch')

const { folder, mode, devtool, isNative, prettify } = JSON.parse(process.argv[2])

/** The components' own imports and images are left out, and vue-loader's requests are kept. */
function externals({ request, contextInfo }, callback) {
  const isBuilt =
    !contextInfo.issuer.endsWith('.vue') || request.includes('?vue') || request.includes('node_modules')
  return isBuilt ? callback() : callback(null, `commonjs2 ${request}`)
}

const loadPlugin = timed(
  'template',
  () => new (require('../../../lib/integrations/webpack').VueTemplatePlugin)({ corrections: false })
)

const compiler = webpack({
  mode,
  devtool,
  context: folder,
  entry: './index.js',
  output: { path: path.join(folder, 'dist'), library: { type: 'commonjs2' } },
  externals,
  performance: false,
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader', options: { prettify } },
      { test: /\.css$/, loader: 'css-loader', options: { import: false, url: false } },
      // Sass, Less and Stylus would need each package's own set-up.
      { test: /\.(s[ac]ss|less|styl(us)?|postcss)$/, type: 'asset/source' }
    ]
  },
  plugins: [new VueLoaderPlugin(), isNative && loadPlugin()]
})
// A computed `require` would ask for a whole folder of the component's package.
compiler.hooks.contextModuleFactory.tap('bench', ({ hooks }) => hooks.beforeResolve.tap('bench', () => false))
timeVueSteps(compiler, isNative)

function describeTemplates(compilation) {
  const templates = Object.entries(templatesOf(compilation, file => path.relative(folder, file)))
  const digest = code => createHash('sha1').update(programOf(code)).digest('hex')
  return {
    native: templates.filter(([, template]) => template.isNative).length,
    programs: Object.fromEntries(templates.map(([name, { code }]) => [name, digest(code)]))
  }
}

compiler.run((error, stats) => {
  const total = performance.now()
  const { user, system } = process.cpuUsage()
  if (error) throw error
  const { errors } = stats.compilation
  if (errors.length)
    throw new Error(
      `The build has ${errors.length} errors:\n${errors
        .slice(0, 5)
        .map(({ message }) => message)
        .join('\n')}`
    )
  console.log(
    JSON.stringify({ total, cpu: (user + system) / 1000, spent, ...describeTemplates(stats.compilation) })
  )
})
