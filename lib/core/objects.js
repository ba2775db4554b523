'use strict'
// Reads and writes objects without regard to Object.prototype, which may be polluted (CVE-2024-6783).

const { hasOwnProperty } = Object.prototype

/** @typedef {Record<string, any>} Dictionary */

/**
 * Whether for-in gives `key` for the object's own sake, or for that of a prototype other than Object's.
 * @param {object} object
 * @param {string} key
 */
function isGiven(object, key) {
  if (hasOwnProperty.call(object, key)) return true
  // The last prototype is Object's, in whichever realm the object was made.
  for (let link = Object.getPrototypeOf(object); link; link = Object.getPrototypeOf(link)) {
    if (hasOwnProperty.call(link, key))
      return Object.getPrototypeOf(link) !== null || !('isPrototypeOf' in link)
  }
  return false
}

/**
 * As `read`, for hot code: the caller loads the property, which V8 makes quick for each place.
 * @param {object} object
 * @param {string} key
 * @param {any} value
 */
const given = (object, key, value) => (value === undefined || isGiven(object, key) ? value : undefined)

/**
 * @param {Dictionary} object
 * @param {string} key
 */
const read = (object, key) => given(object, key, object[key])

/**
 * @param {Dictionary} object
 * @param {string} key
 * @param {unknown} value
 */
function write(object, key, value) {
  if (key !== '__proto__') object[key] = value
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true })
}

// Unlike Object.create(null), instances keep V8's fast layout.
class Bare {}
Object.setPrototypeOf(Bare.prototype, null)
Reflect.deleteProperty(Bare.prototype, 'constructor')

/**
 * Copies what for-in gives to an object that inherits nothing.
 * @param {any} object
 * @returns {Dictionary}
 */
function bareCopy(object) {
  const copy = /** @type {Dictionary} */ (new Bare())
  for (const key in object) if (isGiven(object, key)) copy[key] = object[key]
  return copy
}

module.exports = { isGiven, given, read, write, bareCopy }
