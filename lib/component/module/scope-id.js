'use strict'
// The id that vue-loader gives a component, which scoped styles, CSS variables and hot reload share.

const path = require('path')
// @ts-ignore: the package has no types
const hashSum = require('hash-sum')

/**
 * @param {string} root
 * @param {string} filename
 */
const shortPathOf = (root, filename) =>
  path
    .relative(root, filename)
    .replace(/\\/g, '/')
    .replace(/^(\.\.\/)+/, '')

/**
 * @param {string} shortPath
 * @param {string} source
 * @param {boolean} isProduction
 * @returns {string}
 */
const scopeIdOf = (shortPath, source, isProduction) =>
  hashSum(isProduction ? `${shortPath}\n${source.replace(/^\ufeff|\r(?=\n)/g, '')}` : shortPath)

module.exports = { scopeIdOf, shortPathOf }
