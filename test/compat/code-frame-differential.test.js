'use strict'

const { expectSameAsReference } = require('../support/differential')
const { MODES } = require('../support/environment')

const LINES = [
  '',
  '',
  'a',
  '  <div>',
  '\t<p>文本 😀</p>',
  'lone\rreturn',
  'a\u2028b',
  'a line that is longer than the others'
]

function generate(random) {
  const lines = random.list(0, random.pick([1, 6, 6, 120, 1100]), () => random.pick(LINES))
  const source = lines.join(random.pick(['\n', '\n', '\r\n']))
  // The reference counts a CRLF as one unit, and never returns from an end past its own count.
  const last = source.replaceAll('\r\n', '\n').length
  const start = random.between(-2, last + 3)
  const end = Math.min(
    last,
    random.pick([start, start + 1, start + random.below(40), random.below(last + 1)])
  )
  const mayOmitEnd = last === source.length
  return {
    source,
    start: random.chance(0.05) ? undefined : start,
    end: mayOmitEnd && random.chance(0.1) ? undefined : end
  }
}

const run = (compiler, { source, start, end }) => compiler.generateCodeFrame(source, start, end)

test.each(MODES)('generateCodeFrame matches the reference in %s', NODE_ENV => {
  expectSameAsReference({ env: { NODE_ENV }, rounds: 1500, generate, run })
})
