'use strict'
// What holds for every template, tried on seeded ones.

const { compile, ssrCompile } = require('../../..')
const { runCompiler } = require('../../../lib/template/compile')
const { Flag } = require('../../../lib/core/protocol')
const { generateBrokenInput, generateInput } = require('../../support/compile-input')
const { withConsole } = require('../../support/environment')
const { Random } = require('../../support/random')

const ROUNDS = Number(process.env.ROUNDS ?? 200)

/** The first few seeds, with their templates, for which `holds` is false. */
function failures(generate, holds) {
  const found = []
  for (let seed = 1; seed <= ROUNDS && found.length < 3; seed++) {
    const { template, options } = generate(new Random(seed))
    if (!withConsole(() => holds(template, options)).result) found.push({ seed, template })
  }
  return found
}

const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns].join('\n')

function isValid(code) {
  try {
    return Boolean(new Function(code))
  } catch {
    return false
  }
}

describe.each([
  ['compile', compile, 0],
  ['ssrCompile', ssrCompile, Flag.SSR]
])('%s', (_, compiler, flags) => {
  const corrected = (template, options) => compiler(template, { ...options, corrections: true })

  test.each([generateInput, generateBrokenInput])('notes a cause for each change, on %p', generate => {
    const holds = (source, options) => {
      const template = source.replace(/\r\n?/g, '\n')
      if (codeOf(compiler(template, options)) === codeOf(corrected(template, options))) return true
      const job = runCompiler(template, { ...options, corrections: true }, flags | Flag.NOTE_CORRECTIONS)
      return job.corrections.length > 0
    }
    expect(failures(generate, holds)).toEqual([])
  })

  test('gives the same code for any line ends', () => {
    const holds = (template, options) => {
      const codes = ['\n', '\r\n', '\r'].map(end =>
        codeOf(corrected(template.replace(/\r\n?|\n/g, end), options))
      )
      return new Set(codes).size === 1
    }
    expect(failures(generateInput, holds)).toEqual([])
  })

  test('never turns valid code into invalid code without an error', () => {
    const holds = (template, options) => {
      const result = corrected(template, options)
      return (
        result.errors.length > 0 || isValid(codeOf(result)) || !isValid(codeOf(compiler(template, options)))
      )
    }
    expect(failures(generateBrokenInput, holds)).toEqual([])
  })
})

test('an interpolation has the value that JavaScript gives its expression', () => {
  const ATOMS = ['a', 'é', 'copy', '2', '"}}"', "'<b>'", "'\\\\'", '"|"', '/[/|]}}/.source', 'o?.in', '"//"']
  const FORMS = [
    '$<$',
    '$ / $',
    '$\n/$',
    '$&&$',
    '$||$',
    '($|$)',
    '`${$}|}}`',
    '{x:{y:$}}.x.y',
    '[$,$][1]',
    "$/* '|}} */",
    '($ // "|\n)',
    '(typeof /|/+$)'
  ]
  const expression = (random, depth) =>
    depth === 0
      ? random.pick(ATOMS)
      : random
          .pick(FORMS)
          .replace(/\$(?!\{\$)/g, () =>
            ` ${expression(random, random.below(depth))} `.replace(/^ (?=\w)/, '')
          )
  const scope = {
    a: 1,
    é: 4,
    copy: 3,
    o: { in: 6 },
    _s: String,
    _v: String,
    _c: (_, [text]) => text,
    _f: () => x => `(${x})`
  }
  const generate = random => ({ template: expression(random, 4) })
  const holds = code => {
    const value = new Function(`with(this){return (${code})}`).call(scope)
    const { render, errors } = compile(`<p>{{${code}}} {{ ${code} | f // c }}</p>`, { corrections: true })
    return errors.length === 0 && new Function(render).call(scope) === `${value} (${value})`
  }
  expect(failures(generate, holds)).toEqual([])
})

test.each([
  ['open interpolations', '{{ a<b '],
  ['open strings', '{{ "a<b> '],
  ['open comments', '{{ /* }} '],
  ['open template literals', '{{ `${ }} '],
  ['open regular expressions', '{{ /[ }} '],
  ['corrected interpolations', '{{ a<b }} ']
])('%s take linear time', (_, piece) => {
  const start = process.cpuUsage()
  compile(`<p>${piece.repeat(40000)}</p>`, { corrections: true, optimize: false })
  expect(process.cpuUsage(start).user).toBeLessThan(1.5e6)
})
