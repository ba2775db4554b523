'use strict'
// Shows the loaders of a custom block with `src` the absolute path of its component, as vue-loader does.

const path = require('path')
const { escape } = require('../requests')

/**
 * @this {import('webpack').LoaderContext<unknown>}
 * @param {Buffer} content
 * @param {any} map
 */
module.exports = function issuerLoader(content, map) {
  this.resourceQuery = this.resourceQuery.replace(/(?<=&issuerPath=)[^&]*/, relative =>
    escape(path.resolve(this.rootContext, decodeURIComponent(relative)))
  )
  this.callback(null, content, map)
}

module.exports.raw = true
