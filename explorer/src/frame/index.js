// Runs in the preview's sandboxed frame, and mounts one program.

import * as vue from 'vue'
// @ts-ignore: it has no declarations
import { normalize } from 'vue-template-compiler-native/component-runtime'

const Vue = vue.default

// A Content Security Policy does not govern WebRTC.
for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name)

/** @param {unknown} problem */
const report = problem => parent.postMessage({ problem: String(problem) }, '*')

Object.assign(Vue.config, {
  productionTip: false,
  devtools: false,
  errorHandler: report,
  warnHandler: report
})
addEventListener('error', event => report(event.message))
addEventListener('unhandledrejection', event => report(event.reason))
addEventListener('securitypolicyviolation', event => report(`The preview may not load ${event.blockedURI}.`))
// Leaving would only replace the preview with the browser's refusal.
addEventListener('submit', event => event.preventDefault())
addEventListener('click', event => {
  if (event.target instanceof Element && event.target.closest('a[href]')) event.preventDefault()
})

// A field that a component focuses must not take the keyboard from the editor.
for (const [holder, name] of /** @type {Array<[any, string]>} */ ([
  [window, 'focus'],
  [HTMLElement.prototype, 'focus'],
  [SVGElement.prototype, 'focus'],
  [HTMLInputElement.prototype, 'select'],
  [HTMLTextAreaElement.prototype, 'select']
])) {
  const original = holder[name]
  holder[name] = function (/** @type {unknown[]} */ ...options) {
    if (document.hasFocus()) original.apply(this, options)
  }
}

const LONGEST_TASK_MS = 2000
let taskStart = 0

/** Every loop of the program calls it. */
function checkTime() {
  if (!taskStart) setTimeout(() => (taskStart = 0))
  taskStart ||= Date.now()
  if (Date.now() - taskStart > LONGEST_TASK_MS)
    throw new RangeError('A loop ran for two seconds, and was stopped.')
}
Object.assign(window, { __checkTime: checkTime })

/** @param {string} name */
function load(name) {
  if (name === 'vue') return { ...vue, __esModule: true }
  throw new Error(`The preview can import only "vue", and not "${name}".`)
}

/** @param {import('../types').Program} program */
function componentOf({ script, render, scopeId, isFunctional }) {
  /** @type {{ exports: any }} */
  const module = { exports: {} }
  new Function('module', 'exports', 'require', script)(module, module.exports, load)
  const functions = render ? new Function(`"use strict";${render}\nreturn [render, staticRenderFns]`)() : []
  const { exports } = normalize(
    module.exports.default ?? module.exports,
    functions[0],
    functions[1],
    scopeId,
    isFunctional
  )
  return typeof exports === 'function' ? exports : Vue.extend(exports)
}

/**
 * A key of the data is a prop if the component declares one, and otherwise overrides the component's own data.
 * @param {import('../types').Program} program
 * @param {object} data
 */
function mount(program, data) {
  document.head.appendChild(document.createElement('style')).textContent = program.css
  const Component = componentOf(program)
  const { props: declared = {}, functional } = Component.options
  const entries = (/** @type {boolean} */ areProps) =>
    Object.fromEntries(
      Object.entries(data).filter(([key]) => Boolean(functional || key in declared) === areProps)
    )
  const idle = Object.keys(entries(false)).filter(key => !program.names.includes(key))
  if (idle.length)
    report(`The component has no prop for this data, and does not read it: ${idle.join(', ')}.`)
  const WithData = Component.extend({
    data: () => entries(false),
    beforeCreate() {
      for (const [name, classes] of Object.entries(program.cssModules))
        Reflect.set(this, name, Object.fromEntries(classes.map(one => [one, one])))
    }
  })
  const props = entries(true)
  new Vue({ render: h => h(WithData, { props }) }).$mount(
    document.body.appendChild(document.createElement('div'))
  )
}

addEventListener('message', ({ source, data: { program, data } }) => {
  if (source !== parent || !program) return
  try {
    mount(program, data)
  } catch (error) {
    report(error)
  }
  parent.postMessage({ isMounted: true }, '*')
})
