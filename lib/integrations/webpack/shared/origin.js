'use strict'
// Finds the file that a loader's template came from.

const fs = require('fs')
const path = require('path')
const { originOfHtml } = require('../../../component/blocks/html')
const { splitComponent } = require('../../../component/blocks/split')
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
 * @param {import('../../../component/blocks/split').SplitOptions} [splitOptions]
 */
function originIn(context, name, template, splitOptions = {}) {
  const file = readResource(context, name)
  if (file.text === template) return new Origin(file)
  const block = splitComponent(file.text, splitOptions).template
  if (block && block.content === template) return new Origin(file, block)
  const written = block && !block.src ? new Origin(file, block) : new Origin(file)
  const made = originOfHtml(written, (block && block.lang) || path.extname(name).slice(1), template)
  if (made.leadsToFile) return made
  // HTML that says nothing of where it came from stands as a file of its own.
  return new Origin(new SourceFile(`${name}.generated.html`, template))
}

module.exports = { originIn, readResource }
