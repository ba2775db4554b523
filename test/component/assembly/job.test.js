'use strict'
// The job that compiles all blocks gives what a job for each block gives.

const { decode } = require('@jridgewell/sourcemap-codec')
const { compileComponent, parseComponent } = require('../../../compiler-sfc')
const { compile } = require('../../..')
const { forEachRound } = require('../../js/support/rounds')
const scripts = require('../../script/support/generator')
const { generateStylesheet } = require('../../style/support/generator')
const { generateInput } = require('../../support/compile-input')
const { withConsole } = require('../../support/environment')
const { run } = require('../support/run')

/** With a `compiler`, no block is compiled by the job that prints. */
const compiler = { compile, parseComponent }

const indented = (text, width) => text.replace(/^/gm, ' '.repeat(width))

function generate(random) {
  const plain = `<script>\n${indented(
    "import a from 'a'\nexport default { b: `\n c` }",
    random.below(3)
  )}</script>`
  const script = random.chance(0.5)
    ? plain
    : scripts.generateComponent(random).source.replace(/<template[^]*<\/template>/, '')
  const blocks = [
    `<template>${random.pick(['', ' ', '\n'])}${indented(
      `<p>${generateInput(random).template}</p>`,
      random.below(4)
    )}\n</template>`,
    script,
    `<style scoped>\n${generateStylesheet(random).replaceAll('<', '')}</style>`
  ]
  const source = [...blocks.splice(random.below(3)), ...blocks].join(random.pick(['', '\n', '\r<!--😀-->']))
  return {
    source: random.chance(0.3) ? source.replaceAll('\n', '\r\n') : source,
    options: {
      sourceMap: true,
      isProduction: random.chance(0.5),
      vueVersion: script === plain && random.chance(0.5) ? '2.6.10' : '2.7.16'
    }
  }
}

const trimmed = lines => JSON.stringify(lines).replace(/(,\[\])+\]$/, ']')

function summaryOf({ code, map, errors, tips, styles, scriptEnd, bindings, signature }) {
  const places = list => list.map(({ start, msg }) => `${start} ${msg}`).sort()
  const css = styles.map(style => style.code.trim())
  return {
    code,
    map: trimmed(decode(map.mappings)),
    errors: places(errors),
    tips: places(tips),
    css,
    scriptEnd,
    bindings,
    signature
  }
}

test('in code, maps and diagnostics', () => {
  forEachRound({
    rounds: 300,
    shares: { compiled: 0.1 },
    generate,
    check({ source, options }) {
      // Apart, code without any origin leads to the start of its block.
      if (!parseComponent(source).template?.content.includes('<')) return 'empty'
      const [together, apart] = [options, { ...options, compiler }].map(
        given => withConsole(() => summaryOf(compileComponent(source, given))).result
      )
      expect(together).toEqual(apart)
      return together.errors.length ? 'refused' : 'compiled'
    }
  })
})

test('a limit costs only the block that meets it', () => {
  const source = `<template>${'<a>'.repeat(
    1100
  )}</template><script>export default { a: 1 }</script><style>a{}</style>`
  const { code, errors, styles } = compileComponent(source)
  expect(errors.map(({ msg }) => msg)).toEqual([expect.stringContaining('1,024')])
  expect([run(code).default.a, styles[0].code]).toEqual([1, 'a{}'])
})

test('a piece keeps the sources and names of its own map', () => {
  const map = {
    version: 3,
    sources: ['b.x', 'A.vue'],
    sourcesContent: ['b', ''],
    names: ['n'],
    mappings: 'AAAAA,CCEE;E'
  }
  const adapter = { transformRender: ({ code }) => ({ code, map }) }
  const result = compileComponent('<template><p/></template>', {
    filename: 'A.vue',
    sourceMap: true,
    adapter
  })
  expect(result.map).toMatchObject({ sources: ['A.vue', 'b.x'], names: ['n'] })
  expect(decode(result.map.mappings)).toEqual([
    [],
    [
      [0, 1, 0, 0, 0],
      [1, 0, 2, 2]
    ],
    [[2]]
  ])
})

test.each([
  ['assets', { assets: 'import', adapter: { commonJs: {} } }, /cannot import assets/],
  ['requests', { adapter: { commonJs: {}, request() {} } }, /cannot have `request`/]
])('CommonJS with imported %s is refused', (_, options, message) => {
  expect(() => compileComponent('', options)).toThrow(message)
})

test('CommonJS requires its assets', () => {
  const adapter = { commonJs: { transpile: ({ code }) => ({ code }) } }
  expect(compileComponent('<template><img src="./a.png"></template>', { adapter }).code).toContain(
    'require("./a.png")'
  )
})

function fail() {
  throw new Error('It is wrong.')
}

test.each([
  ['<template lang="x">-</template>', { preprocess: fail }],
  ['<script lang="x">-</script>', { preprocess: fail }],
  ['<style lang="x">-</style>', { preprocess: fail }],
  ['<style module>a {}</style>', { cssModule: fail }],
  ['<script>a</script>', { commonJs: { transpile: fail } }]
])('what a tool throws for %s is returned', (source, adapter) => {
  expect(compileComponent(source, { adapter }).errors).toMatchObject([{ msg: 'It is wrong.' }])
})

test.each([
  ['2.6.14', 'a-data-v-1'],
  ['2.7.16', 'a-1']
])('for Vue %s, scoped keyframes are named %s', (vueVersion, name) => {
  const source = '<style scoped>@keyframes a {} p { animation: a }</style>'
  for (const style of [undefined, { trim: true }])
    expect(
      compileComponent(source, { id: '1', vueVersion, style }).styles[0].code.match(/a-[\w-]*1(?!\])/g)
    ).toEqual([name, name])
})
