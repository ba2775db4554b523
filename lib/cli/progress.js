'use strict'
// A line on the terminal that counts the files of a long run.

const [FIRST_AFTER_MS, EACH_MS] = [700, 100]

class Progress {
  #next = performance.now() + FIRST_AFTER_MS
  #isShown = false

  /** @param {Pick<NodeJS.WriteStream, 'isTTY' | 'write'>} stream */
  constructor(stream) {
    this.stream = stream
  }

  /**
   * @param {string} work
   * @param {number} done
   * @param {number} total
   */
  show(work, done, total) {
    if (!this.stream.isTTY || process.env.TERM === 'dumb' || performance.now() < this.#next) return
    this.#next = performance.now() + EACH_MS
    this.#isShown = true
    this.stream.write(`\r${work} ${done} of ${total} files\x1b[K`)
  }

  end() {
    if (this.#isShown) this.stream.write('\r\x1b[K')
  }
}

module.exports = { Progress }
