'use strict'
// Runs a scenario on a fresh Vue, and records all that a user could see of it. Needs the jsdom environment.

const { install } = require('../../runtime')
const { withConsole } = require('../support/environment')

function load(file) {
  let Vue
  jest.isolateModules(() => (Vue = require(file)))
  Object.assign(Vue.config, { productionTip: false, devtools: false })
  return Vue
}

/** jsdom has no timeline of its own. */
function recordTimeline() {
  const calls = []
  for (const method of ['mark', 'measure', 'clearMarks', 'clearMeasures']) {
    window.performance[method] = (...args) => calls.push([method, ...args])
  }
  return calls
}

function observe(makeVue, html, act) {
  const timeline = recordTimeline()
  const Vue = makeVue()
  document.body.innerHTML = html
  const { result, printed } = withConsole(() => act(Vue, document))
  const outcome = result instanceof Vue ? { isMounted: result._isMounted } : result
  // Without a template Vue renders a comment that holds the source of one of its own functions.
  return {
    html: document.body.innerHTML.replace(/<!--(\(|function).*?-->/s, '<!---->'),
    outcome,
    printed,
    timeline
  }
}

/**
 * @param {string} vue the name of the package
 * @param {'dev' | 'prod'} mode
 */
function buildsOf(vue, mode) {
  const runtime = () => load(`${vue}/dist/vue.runtime.common.${mode}.js`)
  return {
    runtime,
    full: () => load(`${vue}/dist/vue.common.${mode}.js`),
    installed: () => runtime().use({ install })
  }
}

module.exports = { buildsOf, observe }
