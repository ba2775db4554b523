'use strict'
// What the runtime compiler reads from the document.

/** @typedef {Record<string, any>} DomNode */

/** @returns {any} undefined on a server */
const page = () => /** @type {any} */ (globalThis).document

/**
 * A selector that matches nothing gives an empty element, so that mounting goes on.
 * @param {string | DomNode} target
 * @param {(message: string) => void} warn
 * @returns {DomNode}
 */
function findElement(target, warn) {
  if (typeof target !== 'string') return target
  const element = page().querySelector(target)
  if (!element) warn(`Cannot find element: ${target}`)
  return element || page().createElement('div')
}

/** @param {DomNode} element */
function isPageRoot(element) {
  const { documentElement, body } = page() || {}
  return element === documentElement || element === body
}

/**
 * Whether the browser writes a line break in this attribute as a character reference.
 * @param {string} tag
 * @param {string} attribute
 */
function escapesNewlines(tag, attribute) {
  if (!page()) return false
  const element = page().createElement(tag)
  element.setAttribute(attribute, '\n')
  return element.outerHTML.includes('&#10;')
}

/** The compiler options that undo this browser's escaping. */
const newlineOptions = () => ({
  shouldDecodeNewlines: escapesNewlines('div', 'title'),
  shouldDecodeNewlinesForHref: escapesNewlines('a', 'href')
})

module.exports = { findElement, isPageRoot, newlineOptions }
