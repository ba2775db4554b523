// The preview. Each run gets a new frame, so that no timer or style outlives its program.

import { byId, element, say } from './dom'

const MOST_PROBLEMS = 20

// The frame also inherits the page's policy, which admits this one script and lets no frame navigate.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:"
const DOCUMENT =
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
  `<style>body{margin:12px;font:15px/1.4 system-ui,sans-serif}</style><body><script>${FRAME_SCRIPT}</script>`

/**
 * @param {string} json
 * @returns {object | string} a string says what is wrong
 */
export function dataIn(json) {
  try {
    const data = JSON.parse(json.trim() || '{}')
    return data && typeof data === 'object' && !Array.isArray(data) ? data : 'The data must be a JSON object.'
  } catch (/** @type {any} */ error) {
    return `The data is not valid JSON: ${error.message}`
  }
}

/** @param {string} problem */
function listProblem(problem) {
  const list = byId('run-problems')
  const isNew = Array.from(list.children).every(({ textContent }) => textContent !== problem)
  if (isNew && list.children.length < MOST_PROBLEMS) list.append(element('li', {}, problem))
}

export class Preview {
  constructor() {
    /** @private @type {HTMLIFrameElement | undefined} */
    this.frame = undefined
    /** @private what the frame runs */
    this.running = ''
    addEventListener('message', ({ source, data }) => {
      if (!this.frame || source !== this.frame.contentWindow) return
      if (typeof data?.problem === 'string') listProblem(data.problem)
      // Until now the last frame has stayed in sight, so that typing does not flicker.
      if (data?.isMounted) while (this.frame.nextSibling) this.frame.nextSibling.remove()
    })
  }

  stop() {
    this.frame = undefined
    this.running = ''
    byId('frames').replaceChildren()
    byId('run-problems').replaceChildren()
  }

  /**
   * @param {import('../types').Program | string | undefined} program
   * @param {string} json
   * @param {boolean} mayRun
   */
  show(program, json, mayRun) {
    const data = dataIn(json)
    const obstacle = [program, data].find(part => typeof part === 'string')
    byId('consent').hidden = mayRun
    say(byId('obstacle'), mayRun ? obstacle : undefined)
    if (!mayRun || !program || obstacle) return this.stop()
    const running = JSON.stringify([program, data])
    if (running === this.running) return
    this.running = running
    const frame = (this.frame = element('iframe', { title: 'Preview', srcdoc: DOCUMENT }))
    // Without allow-forms, no submit event fires. The policy forbids the request.
    frame.sandbox.add('allow-scripts', 'allow-forms')
    frame.addEventListener('load', () => frame.contentWindow?.postMessage({ program, data }, '*'), {
      once: true
    })
    byId('run-problems').replaceChildren()
    byId('frames').prepend(frame)
  }
}
