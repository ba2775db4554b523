'use strict'

const { project } = require('./support')

const { vtcn } = project()
const explain = (input, ...args) => vtcn(['explain', '-', ...args], { input })

test('shows the three stages', () => {
  const { stdout, status } = explain(
    '<div><p><b>a</b></p><input v-if="b" v-model="c"><x v-else #d="e" @f="g">{{ e }}</x></div>'
  )
  expect(status).toBe(0)
  expect(stdout.slice(0, stdout.indexOf('var render'))).toBe(`1. Parsed tree

<div>
  <p>
    <b>
      "a"
  <input>  if: b; v-model: c
  <x>  else; events.f: g
    <template>  slotTarget: "d"; slotScope: e
      "{{ e }}"  expression: _s(e)

2. Optimized tree: static nodes and static roots

<div>
  <p>  [static root]
    <b>  [static]
      "a"  [static]
  <input>
  <x>
    <template>
      "{{ e }}"

3. Generated code

`)
  expect(stdout).toContain('_vm._m(0)')
})

test("shows the server's stages", () => {
  const { stdout } = explain('<div><p>a</p></div>', '--ssr')
  expect(stdout).toMatch(
    /<div> {2}\[vnode, children as a string\].*<p> {2}\[string\].*_ssrNode\("<p>a<\/p>"\)/s
  )
})

test('explains a template with errors too', () => {
  const { stdout, stderr, status } = explain('<p>{{ a + }}</p>')
  expect(stdout).toContain("with(this){return _c('p',[_v(_s(a +))])}")
  expect(stderr).toContain('stdin:1:4: error')
  expect(status).toBe(1)
})

test.each([
  ['<template v-if="ok"><p>a</p></template>', 'if: ok'],
  ['<div>a</div>\n<style>p {}</style>', '<div>']
])('%j on standard input is a template', (input, shown) => {
  expect(explain(input).stdout).toContain(shown)
})
