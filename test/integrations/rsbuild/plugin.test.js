'use strict'
// test/slow/matrix runs the plugin under Rsbuild itself.

const { pluginVue2 } = require('../../../rsbuild')

function configured(auto) {
  const config = { output: { cssModules: { auto } }, source: {} }
  pluginVue2().setup({ modifyEnvironmentConfig: modify => modify(config), modifyBundlerChain() {} })
  return config
}

test.each([
  [true, [true, false, true, false]],
  [false, [true, false, false, false]],
  [/plain/g, [true, false, false, true]],
  [file => file.endsWith('.css'), [true, false, true, true]]
])('<style module> is a CSS module beside what `auto: %s` takes', (auto, expected) => {
  const requests = [
    ['/App.vue', '?vue&type=style&index=0&module=true&lang=css'],
    ['/App.vue', '?vue&type=style&index=1&lang=css'],
    ['/a.module.css', ''],
    ['/plain.css', '']
  ]
  const isModule = configured(auto).output.cssModules.auto
  expect(requests.map(request => isModule(...request))).toEqual(expected)
})

test('an unknown option is an error that names it', () => {
  expect(() => pluginVue2({ splitChunks: {} })).toThrow('splitChunks')
  expect(() => pluginVue2({ vueLoaderOptions: { hotReload: 1 } })).toThrow('hotReload')
})
