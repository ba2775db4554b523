'use strict'

/**
 * For questions that are asked for every module. One `require` costs more than compiling a template.
 * @template T
 * @param {(key: string) => T} compute
 * @returns {(key: string) => T}
 */
function remembered(compute) {
  const answers = new Map()
  return key => {
    if (!answers.has(key)) answers.set(key, compute(key))
    return answers.get(key)
  }
}

module.exports = { remembered }
