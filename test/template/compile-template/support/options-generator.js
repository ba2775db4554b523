'use strict'
// Seeded options for compileTemplate, source included.

const { generateBrokenInput, generateInput } = require('../../../support/compile-input')

function generateOptions(random) {
  const { template, options } = random.chance(0.15) ? generateBrokenInput(random) : generateInput(random)
  const { bindings, ...compilerOptions } = options ?? {}
  return {
    // The reference keeps carriage returns.
    source: template.replaceAll('\r', ''),
    filename: 'a.vue',
    compilerOptions,
    bindings,
    isProduction: false,
    isFunctional: random.chance(0.2),
    optimizeSSR: random.chance(0.25),
    transformAssetUrls: random.chance(0.5),
    prettify: false
  }
}

function url(random) {
  const start = random.pick(['./', './', '../', '@/', '~', '~/', '~@/', '/', '', '//h/', 'https://h/'])
  const folders = random.list(0, 2, () => random.pick(['a/', 'b.c/', '../', './'])).join('')
  return start + folders + random.pick(['x.png', 'x.png', 'x.svg#y', 'x.png?y=1', 'x?y#z', 'x/'])
}

function srcset(random) {
  const candidate = () => url(random) + random.pick(['', ' 2x', '  100w', '\n1.5x '])
  return random.list(1, 3, candidate).join(random.pick([', ', ' , ', ',\n\t']))
}

function generateAssetOptions(random) {
  const tag = random.pick(['img', 'img', 'source', 'video', 'use', 'icon'])
  const name = random.pick(['src', 'src', 'srcset', 'poster', 'href', 'xlink:href'])
  return {
    source: `<${tag} ${name}="${name === 'srcset' ? srcset(random) : url(random)}"/>`,
    isProduction: true,
    optimizeSSR: random.chance(0.2),
    transformAssetUrls: random.pick([true, true, { icon: 'src' }, { '*': ['href', 'src'] }, { img: [] }]),
    transformAssetUrlsOptions: {
      base: random.pick([
        undefined,
        undefined,
        '/',
        '/app/src',
        'app/',
        '.',
        'https://cdn.test/a',
        '//cdn.test'
      ]),
      includeAbsolute: random.chance(0.3)
    }
  }
}

module.exports = { generateAssetOptions, generateOptions }
