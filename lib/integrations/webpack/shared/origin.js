'use strict'
// Finds the file that a loader's template came from.

const fs = require('fs')
const { parseComponent } = require('../../../component/parse-component')
const { Origin } = require('../../../source/origin')
const { SourceFile } = require('../../../source/source-file')

/** @typedef {{ fs?: any }} Context */

/**
 * The text that the first loader got. webpack's file system has it cached; old thread-loaders pass none.
 * @param {Context} context
 * @param {string} name
 */
function readResource(context, name) {
  return new SourceFile(name, String((context.fs || fs).readFileSync(name)).replace(/^\ufeff/, ''))
}

/**
 * A component is split again: vue-loader's descriptor lacks its text on Vue 2.6, and goes stale under thread-loader.
 * @param {Context} context
 * @param {string} name of the file
 * @param {string} template as the loader got it
 * @param {object} [splitOptions] of parseComponent
 */
function originIn(context, name, template, splitOptions) {
  const file = readResource(context, name)
  if (file.text === template) return new Origin(file)
  const block = parseComponent(file.text, splitOptions).template
  if (block && block.content === template) return new Origin(file, block)
  // Pug and its like leave no map, so the HTML that they made stands as a file of its own.
  return new Origin(new SourceFile(`${name}.generated.html`, template))
}

module.exports = { originIn, readResource }
