'use strict'
// The lexer reads names and blanks a block at a time, so each case is tried at every length around a block's.

const { compileScript, parse } = require('../../compiler-sfc')

function bindingsOf(code) {
  // The end of a script is read in another way.
  const descriptor = parse({ source: `<script setup>${code}${'\n'.repeat(100)}</script>` })
  return Object.keys(compileScript(descriptor, { sourceMap: false }).bindings)
}

const LENGTHS = Array.from({ length: 40 }, (_, index) => index + 1)

test.each(LENGTHS)('runs of %i units', length => {
  const [name, blanks] = ['n'.repeat(length), ' '.repeat(length)]
  expect(bindingsOf(`let${blanks}${name}`)).toEqual([name])
  expect(bindingsOf(`let ${name}é, ${name}\\u0041, ${name}$_1;`)).toEqual(
    ['é', 'A', '$_1'].map(end => name + end)
  )
  for (const gap of [`${blanks}\n`, `\n${blanks}`, `\r${blanks}`, `${blanks}\u2028`, `\t/*${blanks}\n*/`])
    expect(bindingsOf(`let a = 1${gap}let b = .5`)).toEqual(['a', 'b'])
  for (const gap of [blanks, `\t${blanks}`, `${blanks}\u00a0`, `${blanks}\u8020`, `${blanks}\0`])
    expect(() => bindingsOf(`let a = 1${gap}let b = 2`)).toThrow(SyntaxError)
})
