'use strict'
// Holds a runtime-only Vue with this compiler against the full build of the same version.

const { inMode } = require('../support/environment')
const { buildsOf, observe } = require('./observe')
const { APP, RENDERING, REPORTING, configured, mountFaultyChild, mounting } = require('./scenarios')

const QUIET = { printed: { error: [], warn: [] }, timeline: [] }

/** Returns what was seen, once it is known to be what the full build shows. */
function compared({ full, installed }, html, act) {
  const seen = observe(installed, html, act)
  // Vue 2.6 links to the guide at its old address.
  const expected = JSON.stringify(observe(full, html, act)).replaceAll('//vuejs.org/', '//v2.vuejs.org/v2/')
  expect(seen).toEqual(JSON.parse(expected))
  return seen
}

const asText = ({ html, ...rest }) => html + JSON.stringify(rest)

/** Runs `job` as in a browser that escapes line breaks in the attributes that `pattern` matches. */
function withEscapedNewlines(pattern, job) {
  const spies = ['innerHTML', 'outerHTML'].map(name => {
    const { get } = Object.getOwnPropertyDescriptor(Element.prototype, name)
    return jest.spyOn(Element.prototype, name, 'get').mockImplementation(function () {
      return get.call(this).replace(pattern, attribute => attribute.replaceAll('\n', '&#10;'))
    })
  })
  try {
    return job()
  } finally {
    spies.forEach(spy => spy.mockRestore())
  }
}

function describeDevelopment(builds) {
  test.each([...RENDERING, ...REPORTING])('%s', (_, html, act, expected) => {
    expect(asText(compared(builds, html, act))).toContain(expected)
  })

  test('config.silent stops warnings and tips', () => {
    expect(compared(builds, APP, configured({ silent: true }, mountFaultyChild))).toMatchObject(QUIET)
  })

  test('config.warnHandler gets every warning, with its instance and trace', () => {
    const { outcome, printed } = compared(builds, APP, Vue => {
      const calls = []
      Vue.config.warnHandler = (message, vm, trace) => calls.push([message, vm?.$options.name ?? null, trace])
      mountFaultyChild(Vue)
      mounting({ template: '<p v-on.stop="{}"/>' })(Vue)
      return calls
    })
    expect(outcome[0]).toEqual([
      expect.stringContaining('invalid expression'),
      'my-child',
      expect.any(String)
    ])
    expect(printed.error).toEqual([])
  })

  test("the mode is that of Vue's build, whatever NODE_ENV says", () => {
    const { printed } = inMode('production', () => compared(builds, APP, mountFaultyChild))
    expect(printed.error[0]).toContain('invalid expression')
  })

  test.each([
    ['every attribute', /="[^"]*"/g],
    ['href alone', /href="[^"]*"/g]
  ])('line breaks survive a browser that escapes them in %s', (_, pattern) => {
    const act = Vue => [...mounting({})(Vue).$el.attributes].map(({ value }) => value)
    const html = '<a id="app" href="a\nb" title="c\nd"></a>'
    expect(withEscapedNewlines(pattern, () => compared(builds, html, act)).outcome).toEqual([
      'app',
      'a\nb',
      'c\nd'
    ])
  })
}

function describeProduction(builds) {
  test.each(RENDERING)('%s', (_, html, act, expected) => {
    expect(asText(compared(builds, html, act))).toContain(expected)
  })

  test.each(REPORTING)('is quiet about %s', (_, html, act) => {
    expect(compared(builds, html, act)).toMatchObject(QUIET)
  })
}

/** @param {string} vue the name or the folder of the package */
function describeRuntime(vue) {
  describe('development', () => describeDevelopment(buildsOf(vue, 'dev')))
  describe('production', () => describeProduction(buildsOf(vue, 'prod')))
}

module.exports = { describeRuntime }
