'use strict'

const { findCorrections } = require('../../../compiler-sfc')
const { compile, ssrCompile } = require('../../..')
const { generateInput } = require('../../support/compile-input')
const { withConsole } = require('../../support/environment')
const { Random } = require('../../support/random')
const { inMode } = require('../../support/environment')

const found = (source, options) =>
  findCorrections(source, options).map(({ cause, start, end }) => [cause, source.slice(start, end)])

test('each block of a component gives its causes, at their places in the file', () => {
  const source = `<style scoped>
    a :deep(b, c) {}
</style>
<template>
    <p title="&copy;"/>
</template>
<script setup lang="ts">
defineProps<{ 'a-b': string }>()
</script>`
  expect(found(source)).toEqual([
    ['selector-list', 'a :deep(b, c)'],
    ['character-reference', '&copy;'],
    ['lost-props', expect.stringContaining("'a-b'")]
  ])
})

test('a finding has its message and advice', () => {
  expect(findCorrections('<p :a="b, c.d"/>', { isTemplate: true })).toEqual([
    {
      cause: 'comma',
      msg: expect.stringMatching(/comma operator/),
      advice: 'Put the expression in parentheses.',
      start: 7,
      end: 13
    }
  ])
})

test.each([
  ['<p>{{ a }}</p>', {}, []],
  ['<p>{{ "a  b" }}</p>', {}, []],
  ['<p>{{ "a  b" }}</p>', { whitespace: 'condense' }, ['interpolation']],
  [`<p><b title='a"b'/></p>`, {}, ['ssr-attribute']],
  ['<p>a\r\nb</p>', {}, ['line-ends']],
  ['<p><b v-if="a"/><b v-else>{{ a + }}</b></p>', {}, []],
  ['<p><b v-if="a"/>\xa0<b v-else/></p>', {}, ['new-error']]
])('the template %j with %j gives %j, whatever NODE_ENV is', (source, compilerOptions, causes) => {
  for (const mode of ['development', 'production']) {
    const findings = inMode(mode, () => findCorrections(source, { isTemplate: true, compilerOptions }))
    expect(findings.map(({ cause }) => cause)).toEqual(causes)
  }
})

test('a block that Vue misses is found, and other languages are passed over', () => {
  expect(found('<Script>a</Script>')).toEqual([['blocks', '<Script>']])
  expect(
    found('<template lang="pug">p(title="&copy;")</template><style scoped lang="scss">:deep(a,b){}</style>')
  ).toEqual([])
})

// The check compares two readings only where the core has noted a place.
test('no generated template whose code differs goes without a finding', () => {
  const counts = { differing: 0, missed: [] }
  for (let seed = 1; seed <= Number(process.env.ROUNDS ?? 300); seed++) {
    const { template } = generateInput(new Random(seed))
    withConsole(() => {
      const [vue, corrected] = [false, true].map(corrections =>
        [compile, ssrCompile].map(compiler => {
          const { render, staticRenderFns } = compiler(template, { corrections })
          return [render, staticRenderFns]
        })
      )
      if (String(vue) === String(corrected)) return
      counts.differing++
      if (findCorrections(template, { isTemplate: true }).length === 0) counts.missed.push(template)
    })
  }
  expect(counts.missed).toEqual([])
  expect(counts.differing).toBeGreaterThan(30)
})
