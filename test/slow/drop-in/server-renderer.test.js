'use strict'

const { VUE_VERSIONS, runIn } = require('./support/projects')

describe.each(VUE_VERSIONS)('vue-server-renderer %s', version => {
  let ours, theirs

  beforeAll(async () => {
    ours = await runIn(version, ['render.js', 'vue-template-compiler'])
    theirs = await runIn(version, ['render.js', 'reference/build'])
  })

  test("renders ssrCompile's code to the reference's HTML", () => {
    const { shop, scoped } = ours.ssrCompile
    expect({ shop, scoped }).toEqual({ shop: theirs.ssrCompile.shop, scoped: theirs.ssrCompile.scoped })
    expect(shop.code).toContain('_ssrNode')
    expect(shop.html).toContain('Tea &amp; &lt;cake&gt;</h1>')
    expect(scoped.html).toContain('<ul data-v-1>')
  })

  test("vue-i18n-extensions' module translates v-t at compile time", () => {
    const { greeting } = ours.compile
    expect(greeting).toEqual(theirs.compile.greeting)
    expect(greeting.code).toContain('こんにちは Vue')
    expect(greeting.html).toContain('<p>Hello</p> <p>こんにちは Vue</p> <p>Cake</p>')
  })

  // The module sets a DOM property, which the reference too leaves out of a string.
  test("with that module ssrCompile gives the reference's code and HTML", () => {
    expect(ours.ssrCompile.greeting).toEqual(theirs.ssrCompile.greeting)
    expect(ours.ssrCompile.greeting.html).toContain('<p></p> <p></p> <p>Cake</p>')
  })
})
