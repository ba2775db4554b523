'use strict'
// Replaces text, and notes what it was given.

module.exports = function editLoader(source, map) {
  const { from = '', to = '', seen } = this.getOptions()
  seen?.push({ source, map, query: this.resourceQuery, path: this.resourcePath })
  this.callback(null, from ? source.replaceAll(from, to) : source, map)
}
