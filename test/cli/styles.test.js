'use strict'

const { brief, project } = require('./support')

const component = (attributes, css) =>
  `<template><p/></template>\r\n<style ${attributes}>\r\n  ${css}\r\n</style>\r\n`

const { check } = project({
  'broken.vue': component('', 'a {\r\n    color red }'),
  'deep.vue': component('scoped', 'a :deep(b, i) {\r\n    u {} }'),
  'quiet/unscoped.vue': component('', 'a :deep(b, i) { u {} }'),
  'quiet/scss.vue': component('scoped lang="scss"', '// a\r\n b { @include c }'),
  'quiet/postcss.vue': component('lang="postcss"', 'a { b }'),
  'quiet/external.vue': component('src="./a.css"', 'a { b }')
})

test('a syntax error has its place in the file', () => {
  const { diagnostics, status } = check(['broken.vue'])
  expect(diagnostics.map(brief)).toEqual(['broken.vue:4:5 error'])
  expect([diagnostics[0].message, status]).toEqual(['Unknown word color', 1])
})

test('a warning shows the selector with and without corrections', () => {
  expect(check(['deep.vue']).diagnostics.map(found => [brief(found), found.vue, found.corrected])).toEqual([
    ['deep.vue:3:3 selector-list', 'a[data-v] b', 'a[data-v] b,a[data-v] i'],
    ['deep.vue:4:5 nested-in-deep', 'u[data-v]', 'u']
  ])
})

test('only plain CSS is read, and only scoped selectors', () => {
  expect(check(['quiet'])).toMatchObject({ files: 4, diagnostics: [] })
})
