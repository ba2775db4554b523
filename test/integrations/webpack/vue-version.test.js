'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { build, project } = require('./support/build')

const SLOT = '<p><slot>OK</slot></p>'
const isEager = code => /_t\("default",\s*\[/.test(code)

test("the plugin takes its option over vue-loader's, and a warm cache follows", async () => {
  const folder = project({ 'Slot.vue': `<template>${SLOT}</template>` })
  const cache = { type: 'filesystem', cacheDirectory: path.join(folder, 'cache') }
  const eager = async settings =>
    isEager((await build(folder, { entry: './Slot.vue', cache, ...settings })).templates['Slot.vue'].code)
  const vueLoader = { compilerOptions: { vueVersion: '2.6.10' } }
  expect(await eager({})).toBe(false)
  expect(await eager({ plugin: { vueVersion: '2.6.10', corrections: true } })).toBe(true)
  expect(await eager({ vueLoader })).toBe(true)
  expect(await eager({ vueLoader, plugin: { vueVersion: '2.7.16' } })).toBe(false)
})

test("the loader takes the Vue of webpack's context, or its option", async () => {
  const folder = project({ 'slot.html': SLOT })
  fs.mkdirSync(path.join(folder, 'node_modules/vue'), { recursive: true })
  fs.writeFileSync(path.join(folder, 'node_modules/vue/package.json'), '{"version":"2.6.10"}')
  const eager = async options => {
    const rules = [{ test: /\.html$/, loader: require.resolve('../../../loader'), options }]
    return isEager(
      String((await build(folder, { entry: './slot.html', plugin: false, rules })).load().render)
    )
  }
  expect(await eager({})).toBe(true)
  expect(await eager({ vueVersion: '2.7.16' })).toBe(false)
})
