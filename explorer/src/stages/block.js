// From the content of a block to the file. The editor's text has no carriage returns.

/** @param {string} text */
export function lineStartsOf(text) {
  return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
}

/**
 * The index of the last number that is at most `limit`.
 * @param {number[]} ascending
 * @param {number} limit
 */
export function lastAtMost(ascending, limit) {
  let [low, high] = [0, ascending.length - 1]
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (ascending[middle] <= limit) low = middle
    else high = middle - 1
  }
  return low
}

/**
 * A block has lost its indentation, so its lines are matched with the file's by their ends.
 * @param {string} source
 * @param {{ content: string, start: number, end: number }} block
 * @returns {(offset: number) => number}
 */
export function placerOf(source, { content, start, end }) {
  const [own, saved] = [content, source.slice(start, end)].map(text => lineStartsOf(`${text}\n`))
  return offset => {
    const inside = Math.min(offset, content.length)
    const next = lastAtMost(own, inside) + 1
    return start + saved[next] - (own[next] - inside)
  }
}
