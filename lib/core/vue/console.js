'use strict'
// Prints warnings and tips as Vue does, with the chain of components that they come from.

/** @typedef {Record<string, any>} Instance */

/** @param {Instance} vm an instance, a constructor or an options object */
function describe(vm) {
  if (vm.$root === vm) return '<Root>'
  let options = vm
  if (typeof vm === 'function' && 'cid' in vm) options = /** @type {Instance} */ (vm).options
  else if (vm._isVue) options = vm.$options || /** @type {Instance} */ (vm.constructor).options
  const file = options.__file
  const [, fileName] = /([^/\\]+)\.vue$/.exec(file) || []
  const name = options.name || options.__name || options._componentTag || fileName
  const words = String(name || 'Anonymous').split(/[-_]/)
  const label = words.map(word => word.replace(/^\w/, letter => letter.toUpperCase())).join('')
  return file ? `<${label}> at ${file}` : `<${label}>`
}

/**
 * The instance and its ancestors, with each run of one recursive component folded into its first.
 * @param {Instance} innermost
 */
function ancestry(innermost) {
  /** @type {Array<{ vm: Instance, repeats: number }>} */
  const chain = []
  for (let vm = innermost; vm; vm = vm.$parent) {
    const last = chain[chain.length - 1]
    if (last && last.vm.constructor === vm.constructor) last.repeats++
    else chain.push({ vm, repeats: 0 })
  }
  // Vue does not count the repeats of the outermost.
  chain[chain.length - 1].repeats = 0
  return chain
}

/** @param {Instance | undefined} vm */
function trace(vm) {
  if (!vm) return ''
  if (!vm._isVue || !vm.$parent) return `\n\n(found in ${describe(vm)})`
  const lines = ancestry(vm).map(({ vm, repeats }, depth) => {
    const indent = depth === 0 ? '---> ' : ' '.repeat(5 + 2 * depth)
    return indent + describe(vm) + (repeats ? `... (${repeats} recursive calls)` : '')
  })
  return `\n\nfound in\n\n${lines.join('\n')}`
}

/**
 * @param {string} message
 * @param {Instance} [vm]
 */
function warn(message, vm) {
  console.error(`[Vue warn]: ${message}${trace(vm)}`)
}

/**
 * @param {string} message
 * @param {Instance} [vm]
 */
function tip(message, vm) {
  console.warn(`[Vue tip]: ${message}${trace(vm)}`)
}

module.exports = { warn, tip }
