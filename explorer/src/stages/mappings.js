// Reads the source maps of the outputs.

import { decode } from '@jridgewell/sourcemap-codec'
import { lastAtMost, lineStartsOf } from './block'

/** @typedef {import('./build').Output} Output */

/**
 * @param {Output} output
 * @returns {Array<[number, number]>} offsets in the code, in order, each with its offset in the source
 */
export function mappingsOf({ code, map, input, place }) {
  const [codeLines, inputLines] = [code, input].map(lineStartsOf)
  return decode(map?.mappings ?? '').flatMap((segments, line) =>
    segments
      .filter(segment => segment.length !== 1)
      .map(([column, , inputLine, inputColumn]) => {
        /** @type {[number, number]} */
        const pair = [codeLines[line] + column, place(inputLines[inputLine] + inputColumn)]
        return pair
      })
      // A map also counts U+2028 as the end of a line, and so may name a line that the editor lacks.
      .filter(pair => !pair.includes(NaN))
  )
}

/**
 * Scripts and styles have no tree here, so each line leads to a line of the source.
 * @param {Output[]} outputs
 * @param {string} source
 * @returns {import('../types').Listing}
 */
export function listByLines(outputs, source) {
  const sourceLines = lineStartsOf(`${source}\n`)
  /** @type {import('../types').Span[]} */
  const spans = []
  let text = ''
  for (const output of outputs) {
    const code = output.code.trim()
    const skipped = output.code.length - output.code.trimStart().length
    const codeLines = lineStartsOf(`${code}\n`)
    if (text) text += '\n\n'
    for (const [at, origin] of mappingsOf(output)) {
      if (at < skipped || at - skipped >= code.length) continue
      const [line, sourceLine] = [lastAtMost(codeLines, at - skipped), lastAtMost(sourceLines, origin)]
      const [from, to] = [text.length + codeLines[line], text.length + codeLines[line + 1] - 1]
      if (spans.at(-1)?.from !== from)
        spans.push({ from, to, start: sourceLines[sourceLine], end: sourceLines[sourceLine + 1] - 1 })
    }
    text += code
  }
  return { text, spans }
}
