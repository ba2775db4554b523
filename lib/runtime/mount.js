'use strict'
// A $mount that first compiles the template of an instance that has no render function.

const { findElement, isPageRoot, newlineOptions } = require('./page')

/**
 * @typedef {import('./host').Host} Host
 * @typedef {import('./page').DomNode} DomNode
 * @typedef {Record<string, any>} Instance
 * @typedef {ReturnType<typeof import('../compat/to-functions').functionCompiler>} Compile
 */

const PAGE_ROOT_REPORT = 'Do not mount Vue to <html> or <body> - mount to normal elements instead.'

/** @param {any} template */
const isValidTemplate = template => !template || typeof template === 'string' || Boolean(template.nodeType)

/**
 * @param {Host} host
 * @returns {(vm: Instance, target: DomNode | undefined) => string | undefined}
 */
function templateFinder({ warn }) {
  /** @type {Map<string, string>} as in the full build, an element is read until it is found with content */
  const markupBySelector = new Map()
  return (vm, target) => {
    const { template } = vm.$options
    if (!template) return target ? target.outerHTML : undefined
    if (typeof template !== 'string') return template.innerHTML
    if (!template.startsWith('#')) return template
    const markup = markupBySelector.get(template) || findElement(template, warn).innerHTML
    if (markup) markupBySelector.set(template, markup)
    else warn(`Template element not found or is empty: ${template}`, vm)
    return markup
  }
}

/**
 * @param {Compile} compile
 * @param {Host} host
 * @returns {(vm: Instance, template: string) => void}
 */
function renderSetter(compile, host) {
  /** @type {object | undefined} */
  let pageOptions
  return (vm, template) => {
    const { delimiters, comments, corrections } = vm.$options
    if (!pageOptions) pageOptions = newlineOptions()
    const options = {
      outputSourceRange: host.isDevelopment(),
      ...pageOptions,
      delimiters,
      comments,
      corrections
    }
    const { render, staticRenderFns } = host.timed(`vue ${vm._name} compile`, () =>
      compile(template, options, vm)
    )
    Object.assign(vm.$options, { render, staticRenderFns })
  }
}

/**
 * @param {Function} mount the one that needs a render function
 * @param {Compile} compile
 * @param {Host} host
 */
function compilingMount(mount, compile, host) {
  const findTemplate = templateFinder(host)
  const setRender = renderSetter(compile, host)
  /**
   * @this {Instance}
   * @param {string | DomNode} [el]
   * @param {boolean} [hydrating]
   */
  return function $mount(el, hydrating) {
    const target = el ? findElement(el, host.warn) : undefined
    const { render, template } = this.$options
    if (target && isPageRoot(target)) {
      host.warn(PAGE_ROOT_REPORT)
      return this
    }
    if (!render && !isValidTemplate(template)) {
      host.warn('invalid template option:' + template, this)
      return this
    }
    const markup = render ? undefined : findTemplate(this, target)
    if (markup) setRender(this, markup)
    return mount.call(this, target, hydrating)
  }
}

module.exports = { compilingMount }
