'use strict'

const { brief, project } = require('./support')

const typed = code => `<template><p/></template>\r\n<script setup lang="ts">\r\n${code}\r\n</script>\r\n`

const { check } = project({
  'errors/plain.vue': '<script>\nexport default {\n  a b }\n</script>',
  'errors/setup.vue': typed('import { P } from "./none"\r\ndefineProps<P>()'),
  'errors/languages.vue': `<script>a</script>\n${typed('')}`,
  'flow.vue': '<script>\n// @flow\nlet a: ?string\n</script>',
  'coffee.vue': '<script lang="coffee">a -> b</script>',
  'types.ts': 'export interface Base { id: number }\nexport type Flag = boolean',
  'props.vue': typed(
    'import { Base, Flag } from "./types"\r\ninterface P extends Base { open?: Flag }\r\ndefineProps<P>()'
  )
})

test('an error has its place in the file', () => {
  const { diagnostics, status } = check(['errors'])
  expect([diagnostics.map(brief), status]).toEqual([
    ['errors/languages.vue:3:1 error', 'errors/plain.vue:3:5 error', 'errors/setup.vue:4:13 error'],
    1
  ])
})

test('Flow and other languages are no errors', () => {
  expect(check(['flow.vue', 'coffee.vue']).diagnostics.map(brief)).toEqual(['flow.vue:3:6 tip'])
})

test('a warning shows the props with and without corrections', () => {
  expect(check(['props.vue']).diagnostics.map(found => [brief(found), found.vue, found.corrected])).toEqual([
    [
      'props.vue:4:28 prop-type',
      'open: { type: null, required: false }',
      'open: { type: Boolean, required: false }'
    ],
    ['props.vue:5:13 lost-props', 'props: open', 'props: id, open']
  ])
})
