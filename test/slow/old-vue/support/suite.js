'use strict'
// Holds this package against one release of Vue 2.6 and that release's own compiler. Needs jsdom.

const product = require('../../../..')
const { install } = require('../../../../runtime')
const { generateInput } = require('../../../support/compile-input')
const { withConsole } = require('../../../support/environment')
const { Random } = require('../../../support/random')
const { COMPONENTS, STATES, generateApp } = require('./app-generator')
const { packagesOf } = require('./packages')

const ROUNDS = Number(process.env.ROUNDS ?? 30)
const seeds = count => Array.from({ length: count }, (_, index) => index + 1)

const functionsOf = ({ render, staticRenderFns }) => ({
  render: new Function(render),
  staticRenderFns: staticRenderFns.map(body => new Function(body))
})

const moduleOf = ({ code }) => new Function(`'use strict'; ${code}; return { render, staticRenderFns }`)()

/** `build(template)` gives the options that render a template. */
function createApp(Vue, build, template, notes) {
  const note = (...values) => void notes.push(values.map(value => value?.type ?? value))
  const components = {}
  for (const [name, source] of Object.entries(COMPONENTS))
    components[name] = { ...build(source), components, data: () => ({ key: 'a' }) }
  const subject = {
    ...build(template),
    components,
    data: () => JSON.parse(JSON.stringify(STATES[0])),
    methods: { note, functional: () => note }
  }
  return new Vue({
    ...build('<subject><b v-if="n">{{ n }}</b></subject>'),
    components: { subject },
    data: { n: 0 }
  })
}

/** All that a user sees as the data changes, and all that handlers get. */
async function historyOf(Vue, build, template) {
  const history = []
  Vue.config.errorHandler = error => history.push(error.name)
  Vue.config.warnHandler = () => {}
  const app = createApp(Vue, build, template, history).$mount()
  for (const state of STATES) {
    Object.assign(app.$children[0], JSON.parse(JSON.stringify(state)))
    app.n = state.n
    await Vue.nextTick()
    history.push(app.$el.outerHTML)
    for (const element of app.$el.querySelectorAll('*')) {
      element.dispatchEvent(new MouseEvent('click'))
      element.dispatchEvent(new KeyboardEvent('keyup', { key: 'Enter', keyCode: 13 }))
    }
  }
  return history
}

function serverHtml({ Vue, renderToString }, build, template) {
  let outcome
  renderToString(createApp(Vue, build, template, []), (error, html) => (outcome = error?.name ?? html))
  return outcome
}

/** Leaves out what differs in spelling alone, before 2.6.4. */
const meaningOf = (code, patch) =>
  patch < 4
    ? code
        .replaceAll(',proxy:true', '')
        .replace(/function\(_(empty_)?\)/g, 'function()')
        .replaceAll('"', '')
    : code

const canRun = codes =>
  codes.every(code => {
    try {
      return new Function(code)
    } catch {
      return false
    }
  })

function describeRelease(vueVersion) {
  const packages = packagesOf(vueVersion)
  const { Vue, compiler } = packages
  const patch = Number(vueVersion.split('.')[2])
  install(Vue)

  // From 2.6.13 on the code is that of 2.7, which folds the blanks of a static class.
  const comparable = template => (patch < 13 ? template : template.replaceAll('" a  b\n c"', '"a b c"'))
  const apps = seeds(ROUNDS)
    .map(seed => generateApp(new Random(seed)))
    .map(({ template, options }) => ({
      template: comparable(template),
      options: { ...options, corrections: false }
    }))

  test.each([
    ['compile', (source, options) => functionsOf(product.compile(source, { ...options, vueVersion }))],
    [
      'compileTemplate',
      (source, compilerOptions) => moduleOf(product.compileTemplate({ source, compilerOptions, vueVersion }))
    ],
    // Its cache does not know the option `whitespace`, hence the blank.
    [
      '/runtime',
      (source, options) => Vue.compile(source + (options.whitespace === 'condense' ? ' ' : ''), options)
    ]
  ])('%s gives the same DOM through updates, and handlers get the same', async (_, ours) => {
    let compared = 0
    for (const { template, options } of apps) {
      // A module cannot be made of a template with errors.
      if (compiler.compile(template).errors.length) continue
      const expected = await historyOf(
        Vue,
        source => functionsOf(compiler.compile(source, options)),
        template
      )
      const actual = await historyOf(Vue, source => withConsole(() => ours(source, options)).result, template)
      expect({ template, history: actual }).toEqual({ template, history: expected })
      compared++
    }
    expect(compared).toBeGreaterThan(ROUNDS * 0.7)
  })

  test("ssrCompile gives the same server's HTML", () => {
    for (const { template, options } of apps) {
      const [expected, html] = [compiler, product].map(({ ssrCompile }) =>
        serverHtml(packages, source => functionsOf(ssrCompile(source, { ...options, vueVersion })), template)
      )
      expect({ template, html }).toEqual({ template, html: expected })
      expect(html).toMatch(/^<div|Error$/)
    }
  })

  test('the static trees of a functional template run', () => {
    const source = '<p><b><i>static</i></b>{{ props.a }}</p>'
    const functions = moduleOf(product.compileTemplate({ source, isFunctional: true, vueVersion }))
    const functional = { ...functions, functional: true, _compiled: true }
    const vm = new Vue({ render: h => h(functional, { attrs: { a: 1 } }) }).$mount()
    expect(vm.$el.outerHTML).toBe('<p><b><i>static</i></b>1</p>')
  })

  if (patch >= 13) return

  test.each(['compile', 'ssrCompile'])('%s gives the same code over the whole grammar', method => {
    let compared = 0
    for (const seed of seeds(ROUNDS * 20)) {
      const { template, options } = generateInput(new Random(seed))
      const run = ({ [method]: compile }) =>
        withConsole(() => compile(template, { ...options, bindings: undefined, vueVersion })).result
      let theirs
      try {
        theirs = run(compiler)
      } catch {
        continue
      }
      const codesOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns]
      if (theirs.errors.length || !canRun(codesOf(theirs))) continue
      const [expected, code] = [theirs, run(product)].map(result =>
        meaningOf(codesOf(result).join('\n'), patch)
      )
      expect({ seed, template, code }).toEqual({ seed, template, code: expected })
      compared++
    }
    expect(compared).toBeGreaterThan(ROUNDS)
  })

  test('parseComponent gives the same script', () => {
    const source = '<script setup>\n  a = `\n    b\n  `\n</script>'
    expect(product.parseComponent(source, { vueVersion }).script).toMatchObject(
      compiler.parseComponent(source).script
    )
  })
}

module.exports = { describeRelease }
