'use strict'
// vuetify-loader 1.9 edits render code after our loader has mapped it.

const { traced } = require('../../integrations/webpack/support/origins')
const { webpack5Vue27: project } = require('./support/toolchains')
const { build, prepare } = require('./support/webpack')

const MATERIAL = `<template>
  <v-card :title="first">
    <p v-ripple="second"><v-spacer />{{ third }}</p>
    <v-divider v-show="fourth" v-resize="fifth" />
    <i>{{ sixth }}</i>
  </v-card>
</template>
<script>export default { data: () => ({ fifth() {} }) }</script>`

beforeAll(async () => {
  await prepare(project)
  project.write('src/Material.vue', MATERIAL)
})

test.each([
  ['in development', {}],
  ['in production', { vueLoader: { productionMode: true } }],
  ['after Babel', { babel: true }],
  ['under thread-loader', { threads: true }]
])('the map follows its edits %s', async (_, settings) => {
  const config = { devtool: 'source-map' }
  const { templates, errors } = await build(project, {
    entry: './src/Material.vue',
    vuetify: true,
    config,
    ...settings
  })
  const template = templates['Material.vue']
  expect(errors).toEqual([])
  expect(template.code).toMatch(/import \{ VCard \}[^]*_c\(VSpacer[^]*def: Resize/)
  for (const name of ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'])
    expect(traced(template, `_vm.${name}`).text).toMatch(new RegExp(`^${name}`))
  expect(traced(template, '_c(VSpacer')).toMatchObject({ line: 3, text: expect.stringMatching(/^<v-spacer/) })
})
