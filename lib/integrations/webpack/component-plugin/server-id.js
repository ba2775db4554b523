'use strict'
// The id under which a server registers a component, and the client's manifest lists its files.

const path = require('path')
// @ts-ignore: the package has no types
const hashSum = require('hash-sum')

/**
 * @param {string} root
 * @param {string} resource
 * @returns {string}
 */
const serverModuleIdOf = (root, resource) => hashSum(path.relative(root, resource).replace(/\\/g, '/'))

module.exports = { serverModuleIdOf }
