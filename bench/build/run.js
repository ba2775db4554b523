'use strict'
// Whole builds, with the stock tools and with our plugins. Arguments name the parts to run; by default, all.

const { parseArgs } = require('node:util')
const { hardware } = require('../report')

const PARTS = {
  rspack: settings => require('./component-plugin').benchBundler('Rspack', settings),
  webpack: settings => require('./component-plugin').benchBundler('webpack', settings),
  vite: settings => require('./vite').benchVite(settings),
  jest: settings => require('./jest').benchJest(settings),
  'template-plugin': settings => require('./template-plugin').benchTemplatePlugin(settings)
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    package: { type: 'string', default: '' },
    rounds: { type: 'string', default: '1' },
    devtool: { type: 'string' }
  }
})

async function main(names) {
  const unknown = names.find(name => !Object.hasOwn(PARTS, name))
  if (unknown)
    throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`)
  console.log(`${hardware()}; median of ${values.rounds}`)
  for (const name of names)
    await PARTS[name]({ prefix: values.package, rounds: Number(values.rounds), devtool: values.devtool })
}

main(positionals.length ? positionals : Object.keys(PARTS))
