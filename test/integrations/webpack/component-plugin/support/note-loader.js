'use strict'
// A loader for custom blocks, which adds each one's text to its component.

module.exports = function noteLoader(text) {
  const note = JSON.stringify(`${new URLSearchParams(this.resourceQuery).get('level')}: ${text.trim()}`)
  return `export default function (component) {
    component.options.notes = (component.options.notes || []).concat(${note})
  }`
}
