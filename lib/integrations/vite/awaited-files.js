'use strict'
// The watcher of `vite build --watch` takes only files that exist. It gets a file of ours, which we change when
// one that a build has missed arrives.

const fs = require('fs')
const path = require('path')

const POLL_MS = 200

class AwaitedFiles {
  /** @param {string} folder for the signal */
  constructor(folder) {
    /** @private */
    this.signal = path.join(folder, 'vue-awaited-files')
    /** @private @type {Set<string>} */
    this.files = new Set()
    /** @private @type {NodeJS.Timeout | undefined} */
    this.timer = undefined
  }

  /**
   * @param {import('./vite').Context} context of the module that has to be compiled again then
   * @param {string[]} files
   */
  add(context, files) {
    const absent = files.filter(file => !fs.existsSync(file))
    if (!absent.length) return
    for (const file of absent) this.files.add(file)
    if (!fs.existsSync(this.signal)) this.changeSignal()
    context.addWatchFile(this.signal)
    this.timer = this.timer || setInterval(() => this.poll(), POLL_MS).unref()
  }

  /** @private */
  changeSignal() {
    fs.mkdirSync(path.dirname(this.signal), { recursive: true })
    fs.writeFileSync(this.signal, String(Date.now()))
  }

  /** @private */
  poll() {
    const arrived = [...this.files].filter(file => fs.existsSync(file))
    for (const file of arrived) this.files.delete(file)
    if (arrived.length) this.changeSignal()
  }

  close() {
    clearInterval(this.timer)
    this.timer = undefined
    this.files.clear()
  }
}

module.exports = { AwaitedFiles }
