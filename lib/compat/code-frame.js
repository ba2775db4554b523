'use strict'
// generateCodeFrame: the lines around a range, with the range underlined.

const { requireString } = require('../template/options')

const CONTEXT_LINES = 2
const GUTTER = '   |  '
const LONGEST_OVERHANG = 1024

/**
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 */
function generateCodeFrame(source, start = 0, end = source ? source.length : 0) {
  requireString(source, 'source')
  const run = (/** @type {string} */ character, /** @type {number} */ count) =>
    count > 0 ? character.repeat(Math.min(count >>> 0, source.length + LONGEST_OVERHANG)) : ''
  const lines = source.split(/\r?\n/)
  // Like the reference, this counts every line end as one character.
  let passed = 0
  const first = lines.findIndex(line => (passed += line.length + 1) >= start)
  if (first < 0) return ''

  const frame = []
  for (let index = Math.max(0, first - CONTEXT_LINES); index < lines.length; index++) {
    const continues = end > passed
    if (index > first + CONTEXT_LINES && !continues) break
    const { length } = lines[index]
    frame.push(`${String(index + 1).padEnd(3)}|  ${lines[index]}`)
    if (index === first) {
      const column = start - (passed - length) + 1
      frame.push(GUTTER + run(' ', column) + run('^', continues ? length - column : end - start))
    } else if (index > first) {
      if (continues) frame.push(GUTTER + run('^', Math.min(end - passed, length)))
      passed += length + 1
    }
  }
  return frame.join('\n')
}

module.exports = { generateCodeFrame }
