'use strict'
// What a build of the showcase holds, in a form that can be compared with another build's.

function describeComponent(component) {
  const options = component.options || component
  const { _scopeId, __file, functional, components = {} } = options
  const children = Object.keys(components).map(name => [name, describeComponent(components[name])])
  const keys = Object.keys(options).filter(key => key !== '_Ctor')
  return { keys: keys.sort(), _scopeId, __file, functional, children }
}

const compact = css =>
  css
    .replace(/\/\*[^]*?\*\/|<\/?style[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};]) ?/g, '$1')
    .trim()

/**
 * @param {object} bundle its exports
 * @param {string} [css] that of a build for browsers. One for servers injects it
 */
async function observe(bundle, css) {
  const Vue = require('vue')
  const component = describeComponent(bundle.default)
  const context = {}
  const root = new Vue({ render: h => h(bundle.default) })
  const html = await require('vue-server-renderer').createRenderer().renderToString(root, context)
  return { component, exported: bundle.SIZES, html, css: compact(css || context.styles || '') }
}

module.exports = { observe }
