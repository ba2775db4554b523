'use strict'

const { bound } = require('./support/bound')

// In these tables § marks a name that is read from the instance, and ¤ a local that gets a new name.
function expectMarks(marked) {
  expect(bound(marked.replace(/[§¤]/g, ''))).toBe(marked.replaceAll('§', '_vm.').replaceAll('¤', () => '_$'))
}

describe('names are read from the instance unless a scope declares them', () => {
  test.each([
    '§a.b[§c]?.d(§e, $event)',
    '`a${§b}c${`${§d}`}`; §tag`a`',
    '/a/.test(§a) / §b / §c',
    '§é + §名前 + §\\u0061',
    '(a, [b], { c, d: e }, ...f) => a + b + c + §d + e + f',
    '(a = §b, c = a) => { var b }',
    '({ [§key]: key2 = §other }) => key2',
    'a; { { var a } } a',
    '{ let a; a } §a',
    'a; const a = 1',
    'f(); function f() {}',
    '{ function f() {} f } §f',
    '(function f() { f }); §f',
    '(function () { var a }); §a',
    'try {} catch ({ a, b = §c }) { a + b } §a',
    'for (const a of §b) a; §a',
    'for (let i = 0; i < §n; i++) i; §i',
    'for (var a in §b); a',
    'for (§a of §b); for ([§c, §d.e] in §f);',
    'switch (§a) { case a: let a }',
    'class A extends §B { [§c] = §d; e(f) { return A + f + §e } static { var g; g } } A + §g',
    '(class A { #b; c() { return #b in §b && A } }); §A',
    'a: for (;;) { §a; continue a }',
    '({ a: §b, [§c]: 1, d() {}, get e() { return §e }, ...§f })',
    '[§a, [§b = §c], ...§d] = §e',
    'async () => { for await (§async of §b) await §c }',
    'for ((§async) of §b);',
    '§async(§of, §get, §set)',
    'let \\u0061; a',
    '§a\n++§b\n§c',
    'typeof §a; delete §b; new §C'
  ])('%s', expectMarks)

  test.each([
    ['f({ a })', '_vm.f({ a: _vm.a })'],
    ['({ a, b = c } = d)', '({ a: _vm.a, b: _vm.b = _vm.c } = _vm.d)'],
    ['a => ({ a, Math })', 'a => ({ a, Math })'],
    ['({ __proto__ })', '({ ["__proto__"]: _vm.__proto__ })']
  ])('the shorthand in %s keeps its key', (statements, expected) => {
    expect(bound(statements)).toBe(expected)
  })
})

describe('globals', () => {
  test.each([
    '[Infinity, undefined, NaN, isFinite, isNaN, parseFloat, parseInt, require, arguments]',
    '[decodeURI, decodeURIComponent, encodeURI, encodeURIComponent]',
    '[Math, Number, Date, Array, Object, Boolean, String, RegExp, Map, Set, JSON, Intl, BigInt]',
    '[§window, §console, §Promise, §Symbol, §eval, §render, §staticRenderFns, §constructor, §toString]'
  ])('%s', expectMarks)
})

describe('a local name that a module cannot have is renamed', () => {
  test.each([
    '¤package => ¤package + §public',
    'var ¤implements, ¤interface, ¤private, ¤protected, ¤static, ¤yield, ¤await, ¤let, ¤eval',
    '(¤_vm, ¤_c, ¤_setup) => ¤_vm + §a',
    '(¤package, ¤_$package, _$other) => ¤package + ¤_$package + _$other',
    '¤arguments => [¤arguments, function () { return arguments }]',
    '¤package: for (;;) break ¤package',
    '¤await => async () => await §a'
  ])('%s', expectMarks)

  test('and keeps its key in a shorthand', () => {
    expect(bound('({ package }) => ({ package })')).toBe(
      '({ package: _$package }) => ({ package: _$package })'
    )
  })
})
