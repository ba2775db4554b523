'use strict'

const { compileComponent } = require('../../../compiler-sfc')

const errorsOn = (vueVersion, source) =>
  compileComponent(source, { vueVersion }).errors.map(({ line, msg }) => `${line}: ${msg}`)

test.each([
  ['\n<script setup>const a = 1</script>', '2: <script setup> needs Vue 2.7.'],
  [
    '<script>export default {}</script><style></style>\n<style>p { top: v-bind(a) }</style>',
    '2: v-bind() in a style needs Vue 2.7.'
  ]
])('%j is refused for Vue 2.6 alone', (source, error) => {
  expect(errorsOn('2.6.10', source)).toEqual([error])
  expect(errorsOn('2.6.14', source)).toEqual([error])
  expect(errorsOn('2.7.0', source)).toEqual([])
})

test('v-bind() in a comment is no error', () => {
  expect(errorsOn('2.6.14', '<style>/* v-bind(a) */</style>')).toEqual([])
})
