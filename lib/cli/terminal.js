'use strict'
// Colours, where a terminal shows them.

const COLOURS = { red: 31, green: 32, yellow: 33, cyan: 36, bold: 1, dim: 2 }

/** @typedef {(colour: keyof typeof COLOURS, text: string) => string} Paint */

/**
 * @param {NodeJS.WriteStream} stream
 * @returns {Paint}
 */
function paintFor(stream) {
  const hasColours = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
  return (colour, text) => (hasColours ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text)
}

module.exports = { paintFor }
