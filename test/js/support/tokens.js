'use strict'
// The words and literals of generated JavaScript. Each list has a twin of near misses.

const words = text => text.trim().split(/\s+/)

// Few enough that declarations and uses often meet.
const NAMES = words('a b c d e f g h i j k')
const ODD_NAMES = words(String.raw`
  async of get set as from target meta constructor __proto__ $ _ $event render Math BigInt undefined require
  window arguments é 名前 ℮x 𠮷 a\u200d \u0061 \u{62} \u{20bb7} \u0061sync
`)
const BAD_NAMES = words(String.raw`
  await yield let static package eval enum class this \u0069f l\u0065t \u0030 a\u0020 \ud842\udfb7 \u{110000}
  a\u 😀 a€ ·
`)
const PROPERTIES = words('if class new in delete static async get set await let null prototype constructor')

const LITERALS = [
  ...words(String.raw`
    0 1 .5 5. 0.0 1e3 1E-3 1.e+3 1_000 0.0_1 0xfF 0B1 0o7 0n 12n 0x1_fn null true false this
    '' "" 'a' "a'b" '\'' '\\' '\0' '\x41' '\u0041' '\u{1F600}' '\u{000000041}' '\q' '//' '/*' '😀'
    /a/ /a/gi /=/ /[/]/ /\// /[\]/]/ /(?<n>a)\k<n>/u /\p{L}/u /'/ /(?<=a)b/s /a/d /{/
  `),
  "'use strict'",
  "'a\\\nb'",
  "'\u2028'"
]
const BAD_LITERALS = [
  ...words(String.raw`
    00 017 08 09.5 0_1 1_ 1__0 1._1 1e 1e_1 0x 0xg 0b2 0o8 1.5n 1e3n 01n 1a 0x_1 .e1 3in
    '\01' '\8' '\00' '\x4' '\u004' '\u{}' '\u{110000}' 'a /(/ /a/gg /a/x /[/ /a{2,1}/ /\p{x}/u /a/\u0067
  `),
  "'a\nb'",
  '/a\nb/'
]
const TEMPLATE_TEXTS = [
  '',
  '',
  'a',
  ' b ',
  '$',
  '{',
  '}',
  '$ {',
  '\\`',
  '\\${',
  '\\\\',
  '\n',
  '\\u0041',
  '\\0'
]
const BAD_TEMPLATE_TEXTS = ['\\u', '\\01', '\\xg', '\\8', '\\u{110000}']
const KEYS = [
  ...words(String.raw`1 1n .5 'a' "b" 'constructor' "__proto__" 'prototype' __proto__ 'a\nb'`),
  ...words(String.raw`'\x5f_proto__' 'construct\u006fr' "prototyp\u{65}" construct\u006fr '__pro\to__'`)
]

const BINARY = words('+ - * / % ** < > <= >= == != === !== << >> >>> & | ^ && || ?? in instanceof')
const ASSIGNING = words('= = = += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=')
const PREFIXES = words('! ~ + - typeof void')

const STRAYS = words(`
  ( ) [ ] { } , ; : ? . ?. ... => = ++ -- * ** / \` \${ # #a @ <!-- --> /* */ //
  async await yield let static get set of in new class function var const super import extends
  return break continue case default else catch finally while for if do with throw delete a b
`)

module.exports = {
  NAMES,
  ODD_NAMES,
  BAD_NAMES,
  PROPERTIES,
  LITERALS,
  BAD_LITERALS,
  TEMPLATE_TEXTS,
  BAD_TEMPLATE_TEXTS,
  KEYS,
  BINARY,
  ASSIGNING,
  PREFIXES,
  STRAYS
}
