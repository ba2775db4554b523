'use strict'
// Loads the core.

/**
 * @typedef {object} Backend
 * @property {Int32Array} outbox the status, the number of words, then the words of the latest journal
 * @property {(session: import('./session').Session, command: number, flags: number, source: string,
 *   settings?: Uint16Array) => string} run returns the journal's text
 */

/** @type {Backend} */
// @ts-ignore: the addon has no types
module.exports = require('../../build/Release/vtc.node')
