'use strict'
// The answer of another transformer or a transpiler.

const INLINE_MAP = /\n\/\/# sourceMappingURL=(?:data:[^,\n]*base64,)?(.*)\s*$/

/**
 * It may be code alone, and its map may be JSON, or stand in a comment at the end.
 * @param {string | { code: string, map?: object | string | null }} answer
 * @returns {{ code: string, map?: object }}
 */
function readAnswer(answer) {
  const { code, map = undefined } = typeof answer === 'string' ? { code: answer } : answer
  const [comment = '', data = ''] = INLINE_MAP.exec(code) || []
  const found = map || (comment.includes('base64,') ? Buffer.from(data, 'base64').toString() : undefined)
  return {
    code: code.slice(0, code.length - comment.length),
    map: typeof found === 'string' ? JSON.parse(found) : found
  }
}

module.exports = { readAnswer }
