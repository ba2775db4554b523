'use strict'
// Without a document, as on a server.

const { install } = require('../../runtime')
const { withConsole } = require('../support/environment')
const { buildsOf } = require('./observe')

const { runtime } = buildsOf('vue', 'dev')

test('a second install changes nothing', () => {
  const Vue = runtime()
  install(Vue)
  const before = [Vue.compile, Vue.prototype.$mount]
  install(Vue)
  expect([Vue.compile, Vue.prototype.$mount]).toEqual(before)
})

test('each copy of Vue has a cache of its own', () => {
  const [first, second] = [runtime(), runtime()].map(Vue => Vue.use({ install }))
  expect(first.compile('<p/>')).toBe(first.compile('<p/>'))
  expect(first.compile('<p/>')).not.toBe(second.compile('<p/>'))
})

test('an extended constructor gets the compiler alone, and warns through its base', () => {
  const Vue = runtime()
  const Local = Vue.extend()
  install(Local)
  expect(Vue.compile).toBeUndefined()
  expect(withConsole(() => Local.compile('<p>')).printed.error).toEqual([
    expect.stringContaining('[Vue warn]')
  ])
})

test('mounts a string template without a document', () => {
  const Vue = runtime().use({ install })
  const vm = new Vue({ template: '<p>{{ 1 + 1 }}</p>' }).$mount()
  expect(vm._vnode.children[0].text).toBe('2')
})

test.each([undefined, {}, () => {}])('refuses %p', value => {
  expect(() => install(value)).toThrow(new TypeError('install() takes the Vue 2 constructor.'))
})

test('a bundle for browsers needs nothing but the core', () => {
  const { metafile } = require('esbuild').buildSync({
    entryPoints: [require.resolve('../../runtime')],
    bundle: true,
    // As 'browser' it knows no Node built-ins, but it does not swap in the bundle of a release.
    platform: 'neutral',
    external: ['*/backend', '*/installed'],
    metafile: true,
    write: false
  })
  const inputs = Object.keys(metafile.inputs)
  expect(inputs).toContain('lib/compat/to-functions.js')
  expect(inputs.filter(file => /node_modules|lib\/template\/module/.test(file))).toEqual([])
})
