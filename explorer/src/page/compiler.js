// The page's side of the worker. It runs one request at a time, and only the latest is answered.

export class Compiler {
  /**
   * @param {(result: import('../types').Result) => void} onResult
   * @param {(message: string) => void} onFailure
   */
  constructor(onResult, onFailure) {
    /** @private @type {import('../types').Request | undefined} */
    this.waiting = undefined
    /** @private */
    this.isBusy = false
    /** @private */
    this.isWanted = false
    /** @private @type {Worker | undefined} */
    this.worker = undefined
    /** @private */
    this.listeners = { onResult, onFailure }
  }

  /** @private One that has failed may never answer again, so the next request gets a new one. */
  startWorker() {
    const { onResult, onFailure } = this.listeners
    const worker = new Worker('worker.js')
    worker.onmessage = ({ data }) => this.finish() && onResult(JSON.parse(data))
    worker.onerror = ({ message = 'worker.js did not load.' }) => {
      worker.terminate()
      this.worker = undefined
      if (this.finish()) onFailure(message)
    }
    return worker
  }

  /** Drops the answer to every request so far. */
  cancel() {
    this.waiting = undefined
    this.isWanted = false
  }

  /** @param {import('../types').Request} request */
  ask(request) {
    this.waiting = this.isBusy ? request : undefined
    this.isWanted = !this.isBusy
    this.worker ??= this.startWorker()
    if (!this.isBusy) this.worker.postMessage(request)
    this.isBusy = true
  }

  /** @private @returns {boolean} whether the answer is wanted */
  finish() {
    const { isWanted, waiting } = this
    this.isBusy = false
    if (waiting) this.ask(waiting)
    return isWanted
  }
}
