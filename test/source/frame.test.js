'use strict'

const { frame } = require('../../lib/source/frame')
const { SourceFile } = require('../../lib/source/source-file')

function frameOf(text, marked) {
  const start = text.indexOf(marked)
  return frame(new SourceFile('a', text), { start, end: start + marked.length }).split('\n')
}

test.each(['\n', '\r\n', '\r'])('shows a line on either side (%j)', lineEnd => {
  expect(frameOf(['a', 'b', '\t文 c', 'd', 'e'].join(lineEnd), 'c')).toEqual([
    '  2 | b',
    '  3 |   文 c',
    '    |      ^',
    '  4 | d'
  ])
})

test('marks the first three lines of a long range', () => {
  const text = `a b${'\n  c'.repeat(100)}`
  expect(frameOf(text, text.slice(2))).toEqual([
    '  1 | a b',
    '    |   ^',
    '  2 |   c',
    '    |   ^',
    '  3 |   c',
    '    |   ^',
    '  4 |   c'
  ])
})

test.each(['', 'x'])('clips a long line between whole characters (shifted by %j)', shift => {
  const [line, marks] = frameOf(`${'😀'.repeat(5000)}${shift}here${'😀'.repeat(5000)}`, 'here')
  expect(line).toMatch(/^ {2}1 \| …😀{39}(😀|x)here😀{38}…$/u)
  expect(marks).toBe(`    | ${' '.repeat(81 - shift.length)}^^^^`)
})
