// Classes and styles by their content, since a template makes them anew for each render.

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === 'object' && value !== null
}

/** @param {unknown} value */
export function isPrimitive(value) {
  return !isObject(value) && typeof value !== 'function'
}

/**
 * @param {unknown} value
 * @returns {string} the names that Vue would make of it
 */
function classNames(value) {
  if (!isObject(value)) return typeof value === 'string' ? value : ''
  var names = ''
  if (Array.isArray(value)) {
    for (var i = 0; i < value.length; i++) {
      var own = classNames(value[i])
      if (own) names = names ? names + ' ' + own : own
    }
  } else {
    for (var name in value) if (value[name]) names = names ? names + ' ' + name : name
  }
  return names
}

/** @param {unknown} value */
export function classOf(value) {
  return isObject(value) ? classNames(value) : value
}

/** The properties of a bound style, as they were when it was rendered. @constructor */
export function Style() {}

/** @param {unknown} value */
export function styleOf(value) {
  if (!isObject(value)) return value
  /** @type {Record<string, any>} */
  var style = new Style()
  var parts = Array.isArray(value) ? value : [value]
  for (var i = 0; i < parts.length; i++) {
    for (var name in parts[i]) {
      var setting = parts[i][name]
      style[name] = Array.isArray(setting) ? setting.slice() : setting
    }
  }
  return style
}

/**
 * The order of the properties counts, as a shorthand overrides what comes before it.
 * @param {Record<string, any>} one
 * @param {Record<string, any>} other
 */
function isSameStyle(one, other) {
  var names = Object.keys(other)
  var count = 0
  for (var name in one) if (name !== names[count++] || one[name] !== other[name]) return false
  return count === names.length
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return one === other || (one instanceof Style && other instanceof Style && isSameStyle(one, other))
}
