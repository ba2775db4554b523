'use strict'
// The path that a component's scope id is made of. vue-loader leaves out the "../" of a file above the root.

const fs = require('fs')
const path = require('path')

const UPWARDS = /^(\.\.\/)+/

/** @type {(root: string, filename: string) => string} */
const pathFrom = (root, filename) => path.relative(root, filename).replace(/\\/g, '/')

/** @type {(root: string, filename: string) => string} */
const shortPathOf = (root, filename) => pathFrom(root, filename).replace(UPWARDS, '')

/**
 * The places nearer to the root that have the same short path.
 * @param {string} root
 * @param {string} filename
 */
function namesakesOf(root, filename) {
  const whole = pathFrom(root, filename)
  const short = whole.replace(UPWARDS, '')
  const levels = (whole.length - short.length) / '../'.length
  const places = Array.from({ length: levels }, (_, level) => path.resolve(root, '../'.repeat(level), short))
  return places.filter(place => shortPathOf(root, place) === short)
}

/**
 * @param {string} root
 * @param {string} filename
 * @param {string} [source] if the id covers it too
 * @returns {boolean} whether a file that is nearer to the root has the same id, which that one keeps
 */
const isIdTaken = (root, filename, source) =>
  namesakesOf(root, filename).some(place => {
    try {
      const text = fs.readFileSync(place, 'utf8')
      return source === undefined || asHashed(text) === asHashed(source)
    } catch {
      return false
    }
  })

/** @param {string} text */
const asHashed = text => text.replace(/^\ufeff|\r(?=\n)/g, '')

module.exports = { isIdTaken, namesakesOf, pathFrom, shortPathOf }
