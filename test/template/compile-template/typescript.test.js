'use strict'

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const reference = require('vue-template-compiler/build')
const { compileTemplate } = require('../../..')
const { program } = require('../../js/support/program')
const { inMode } = require('../../support/environment')

describe.each(['development', 'production'])('in %s', mode => {
  const compile = (source, options) => inMode(mode, () => compileTemplate({ source, isTS: true, ...options }))

  test.each([
    ['<p :a="(b as B).c" v-if="d!" v-show="<D>d"/>', '<p :a="b.c" v-if="d" v-show="(d)"/>'],
    ['<p :a="f<A | B, C>(x)"/>', '<p :a="f(x)"/>'],
    ['<p :a="f(a < b, c > d)"/>', '<p :a="f(a < b, c > d)"/>'],
    ['<p>{{ f<T>(x)! / 2 }} <b>{{ y satisfies Y }}</b></p>', '<p>{{ f(x) / 2 }} <b>{{ y }}</b></p>'],
    ['<p>{{ { a } as T}}{{ b as {c:{d:1}} }}</p>', '<p>{{ { a } }}{{ b }}</p>'],
    [
      '<p :a="b as B | default(c!) | e">{{ (b as B | C) | e }}</p>',
      '<p :a="b | default(c) | e">{{ b | e }}</p>'
    ],
    ['<p @a="(e: E): void => f(e)" @b="f!" @c="g!(1)"/>', '<p @a="(e) => f(e)" @b="f" @c="g(1)"/>'],
    [
      '<p @a="function <T>(e: T) { f(e) }" @b.stop="<T,>(e) => e"/>',
      '<p @a="function (e) { f(e) }" @b.stop="(e) => e"/>'
    ],
    ['<p :a="b ? (c) : d => (e): E => f ? (g) : h => i"/>', '<p :a="b ? c => e : E => f ? g : h => i"/>'],
    ['<p @a="b = c as C\n(d)()"/>', '<p @a="b = c;d()"/>'],
    [
      '<p><input v-model="a!.b as string"><x :c.sync="d![e as E]"/></p>',
      '<p><input v-model="a.b"><x :c.sync="d[e]"/></p>'
    ],
    [
      '<p><i v-for="(a: Map<K, V>, i: number) in b as B[]">{{ a }}{{ i }}</i></p>',
      '<p><i v-for="(a, i) in b">{{ a }}{{ i }}</i></p>'
    ],
    [
      '<p><i v-for="{ a }: { [K in L]: 1 } of b!">{{ a }}</i></p>',
      '<p><i v-for="{ a } of b">{{ a }}</i></p>'
    ],
    ['<x #a="{ b }: { b: B }">{{ b }}</x>', '<x #a="{ b }">{{ b }}</x>'],
    ['<x><i slot-scope="b: B">{{ b }}</i></x>', '<x><i slot-scope="b">{{ b }}</i></x>']
  ])('%s compiles as %s', (typed, plain) => {
    for (const optimizeSSR of [false, true]) {
      const { code, errors } = compile(typed, { optimizeSSR })
      expect(errors).toEqual([])
      expect(program(code)).toBe(program(compile(plain, { optimizeSSR, isTS: false }).code))
    }
  })

  test('leaves text, plain attributes and v-pre alone', () => {
    const source = '<p a="b as C">d! <i v-pre :e="f!"><b :g="h!">{{ i! }}</b></i></p>'
    expect(compile(source).code).toBe(compile(source, { isTS: false }).code)
  })

  test('takes type syntax only with isTS', () => {
    expect(compile('<p :a="b as C"/>', { isTS: false }).errors).toHaveLength(1)
  })

  test.each([
    [':a="f(b as B, +)"', "Unexpected token ')'"],
    [':a="b + c as C * d"', "The cast before '*' needs parentheses"],
    ['@a="b = c as C (d)"', "Unexpected token '('"]
  ])('gives %s one error, at its place', (attribute, message) => {
    const { errors } = compile(`<p ${attribute}/>`)
    expect(errors).toHaveLength(1)
    expect(errors[0]).toMatchObject({
      msg: expect.stringContaining(message),
      start: 3,
      end: 3 + attribute.length
    })
  })

  test('maps the code after a type to its place', () => {
    const source = '<p :a="f<Long>(after)"/>'
    const { code, map } = compile(source, { sourceMap: true, isProduction: true })
    const { column } = originalPositionFor(new TraceMap(map), { line: 1, column: code.indexOf('_vm.after') })
    expect(column).toBe(source.indexOf('after'))
  })

  test('erases the types in the code of another compiler', () => {
    expect(compile('<p :a="f<T>(x)"/>', { compiler: reference }).code).toContain('_vm.f(_vm.x)')
  })
})
