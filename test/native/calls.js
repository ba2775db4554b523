'use strict'
// One generated call of each kind, which between them use every command of the core.

const path = require('node:path')
const reference = require('vue-template-compiler/build')
const product = require('../..')
const sfc = require('../../compiler-sfc')
const { runOnScripts } = require('../../lib/component/script/run')
const { runCompiler } = require('../../lib/template/compile')
const { loweringOf } = require('../../lib/template/syntax')
const { classNames } = require('../../lib/style/names')
const { runStyleJob } = require('../../lib/style/job')
const { Flag } = require('../../lib/core/protocol')
const { generateTemplate: generateMemoized } = require('../component/memoize/support/templates')
const { SITES, generateScript } = require('../js/support/script-generator')
const { TypedGrammar } = require('../js/support/typed-grammar')
const scripts = require('../script/support/generator')
const { generateStylesheet, mutateStylesheet } = require('../style/support/generator')
const { generateBrokenInput, generateInput } = require('../support/compile-input')
const { generateComponent } = require('../support/component-generator')
const { generateHooks } = require('../support/hooks-generator')
const { mutate } = require('../support/mutate')
const { generateComponentOptions } = require('../support/options-generator')

const input = random => (random.chance(0.3) ? generateBrokenInput(random) : generateInput(random))
const method = random => random.pick([product.compile, product.ssrCompile])
const hooksFor = random => generateHooks(random.below(2 ** 32), { edits: true }).options

function compileScripts(random, source) {
  const descriptor = sfc.parse({ source, filename: path.join(__dirname, '../script/fixtures/App.vue') })
  if (!descriptor.script && !descriptor.scriptSetup) return
  const options = {
    id: 'a',
    isProd: random.chance(0.5),
    corrections: random.pick([false, undefined, true]),
    genDefaultAs: random.pick(['', 'main'])
  }
  runOnScripts(descriptor, options, random.pick([0, Flag.SOURCE_MAP, Flag.NOTE_CORRECTIONS]))
  if (descriptor.script) sfc.rewriteDefault(descriptor.script.content, 'main')
  if (random.chance(0.2)) descriptor.shouldForceReload({ a: {} })
}

const CALLS = {
  compile(random) {
    const { template, options } = input(random)
    return product.compile(template, options).ast
  },

  ssr(random) {
    const { template, options } = input(random)
    product.ssrCompile(template, options)
  },

  hooks(random) {
    const { template, options } = input(random)
    method(random)(template, { ...options, ...hooksFor(random) })
  },

  corrections(random) {
    const { template, options } = input(random)
    runCompiler(
      template,
      { ...options, corrections: true },
      Flag.NOTE_CORRECTIONS | random.pick([0, Flag.SSR])
    )
  },

  module(random) {
    const { template, options } = input(random)
    product.compileTemplate({
      source: template,
      compilerOptions: {
        ...options,
        corrections: random.pick([false, undefined, true]),
        ...(random.chance(0.2) && hooksFor(random))
      },
      compiler: random.chance(0.15) ? reference : undefined,
      bindings: random.chance(0.3)
        ? { a: 'setup-ref', item: 'setup-let', MyComponent: 'setup-const' }
        : undefined,
      transformAssetUrls: random.chance(0.7),
      transformAssetUrlsOptions: random.chance(0.3) ? { base: '//cdn.example/a', includeAbsolute: true } : {},
      isTS: random.chance(0.2),
      isFunctional: random.chance(0.2),
      optimizeSSR: random.chance(0.2),
      sourceMap: random.chance(0.5)
    })
  },

  script(random) {
    const kind = random.pick(Object.keys(SITES))
    const source = SITES[kind].template(generateScript(random, kind))
    product.compileTemplate({
      source,
      sourceMap: true,
      compilerOptions: { corrections: random.pick([false, undefined, true]) }
    })
  },

  typed(random) {
    const grammar = new TypedGrammar(random)
    const source = random.pick([
      SITES.statements.template(grammar.statements(3)),
      SITES.parameters.template(grammar.parameters(3)),
      `<p v-for='(${grammar.parameters(2)}) in ${grammar.expression(2)}'>{{ ${grammar.expression(3)} }}</p>`
    ])
    product.compileTemplate({ source, isTS: true, sourceMap: true })
  },

  scripts(random) {
    const { source } = scripts.generateComponent(random)
    compileScripts(random, random.chance(0.3) ? mutate(random, source) : source)
  },

  types(random) {
    compileScripts(random, scripts.generateTypedComponent(random))
  },

  large(random) {
    if (!random.chance(0.02)) return
    const { template, options } = input(random)
    method(random)(`<div>${template}<!--${' '.repeat(1 << 16)}--></div>`, options)
  },

  style(random) {
    const source = generateStylesheet(random)
    const flags = [Flag.DEVELOPMENT, Flag.SOURCE_MAP, Flag.CHANGES_HABITS, Flag.NOTE_CORRECTIONS]
    runStyleJob(random.chance(0.3) ? mutateStylesheet(random, source) : source, {
      id: 'data-v-1a2b3c4d',
      scoped: random.chance(0.8),
      trim: random.chance(0.8),
      flags: flags.reduce((chosen, flag) => (random.chance(0.5) ? chosen | flag : chosen), 0)
    })
  },

  component(random) {
    const source = generateComponent(random)
    const options = {
      ...generateComponentOptions(random),
      corrections: random.pick([false, undefined, true])
    }
    product.parseComponent(random.chance(0.5) ? mutate(random, source) : source, options)
  },

  whole(random) {
    const script = random.pick([
      scripts.generateComponent(random).source,
      '<script>\n  module.exports = {}</script>'
    ])
    const source = `${script}\r\n<template>\n  ${
      input(random).template
    }</template><style scoped>${generateStylesheet(random)}</style>`
    const options = {
      sourceMap: random.chance(0.5),
      coverage: random.chance(0.3),
      memoize: random.chance(0.5),
      isProduction: random.chance(0.5),
      vueVersion: random.pick(['2.6.10', '2.7.16'])
    }
    sfc.compileComponent(source, options)
    sfc.compileBlock(source, { type: 'style', raw: true }, options)
  },

  memoize(random) {
    const source = random.chance(0.5) ? generateMemoized(random) : input(random).template
    sfc.compileComponent(`<template memoize>${source}</template>`, { sourceMap: random.chance(0.5) })
    sfc.explainMemoize({ source })
  },

  check(random) {
    const { source } = scripts.generateComponent(random)
    const code = `<script>class A extends B { @C(d) e() {} }; ${generateScript(
      random,
      'statements'
    )}</script>`
    const template = `<template><!-- vtcn-ignore a -->${input(random).template}</template>`
    sfc.checkComponent(random.pick([source, mutate(random, source), template + code]))
  },

  classes(random) {
    classNames(generateStylesheet(random))
  },

  lowering(random) {
    try {
      loweringOf(generateScript(random, 'statements'))
    } catch (error) {
      if (error.name !== 'SyntaxError') throw error
    }
  }
}

module.exports = { CALLS }
