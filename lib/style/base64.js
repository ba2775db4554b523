'use strict'
// A file of its own, because a browser has no Buffer.

/** @param {string} text */
const toBase64 = text => Buffer.from(text).toString('base64')

module.exports = { toBase64 }
