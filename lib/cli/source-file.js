'use strict'
// A file's text, and the lines and columns in it.

const fs = require('node:fs')
const { FileError, accessing } = require('./failure')

const UTF8 = new TextDecoder('utf-8', { fatal: true })

/**
 * The index of the last of the ascending `starts` that is not after `offset`.
 * @param {number[]} starts
 * @param {number} offset
 */
function indexAt(starts, offset) {
  let [low, high] = [0, starts.length]
  while (high - low > 1) {
    const middle = (low + high) >>> 1
    if (starts[middle] <= offset) low = middle
    else high = middle
  }
  return low
}

/**
 * @param {string} text
 * @param {RegExp} lineEnd
 */
const lineStarts = (text, lineEnd) => [
  0,
  ...Array.from(text.matchAll(lineEnd), match => Number(match.index) + match[0].length)
]

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function decode(name, bytes) {
  let text
  try {
    text = UTF8.decode(bytes)
  } catch {
    throw new FileError(name, 'It is not valid UTF-8. Save it in that encoding.')
  }
  if (text.includes('\0')) throw new FileError(name, 'It holds NUL bytes, as UTF-16 does. Save it as UTF-8.')
  return text
}

class SourceFile {
  /** @type {number[] | undefined} */
  #starts

  /**
   * @param {string} name
   * @param {Uint8Array} [bytes] read from the file of that name if not given
   */
  constructor(name, bytes = accessing('read', name, () => fs.readFileSync(name))) {
    this.name = name
    this.text = decode(name, bytes)
  }

  get starts() {
    return (this.#starts ??= lineStarts(this.text, /\r\n?|\n/g))
  }

  /**
   * Lines and columns count from 1, and columns in UTF-16 units, as in editors.
   * @param {number} offset
   */
  position(offset) {
    const index = indexAt(this.starts, offset)
    return { line: index + 1, column: offset - this.starts[index] + 1 }
  }

  /** @param {number} number */
  line(number) {
    const line = this.text.slice(this.starts[number - 1], this.starts[number])
    return line.slice(0, line.length - (line.slice(-2).match(/[\r\n]/g)?.length ?? 0))
  }
}

module.exports = { SourceFile, indexAt, lineStarts }
