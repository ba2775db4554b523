'use strict'
// Pug has no source maps. So a template is rendered once more, with a mark on each tag, attribute and text.

const MARK = /\ue000(\d+):(\d+)\ue001/g
const WRITES_HTML = new Set(['Tag', 'InterpolatedTag', 'Text', 'Comment', 'Filter', 'Include', 'RawInclude'])
// Pug merges these with their like, by name.
const MERGED_ATTRIBUTES = new Set(['class', 'style'])

/**
 * @typedef {Record<string, any>} Node of Pug's tree
 * @typedef {{ start: number, line: number, column: number }} Mark from an offset in the HTML to a place, from 1
 */

/** @param {Node} node */
const markOf = ({ line, column = 1 }) => `\ue000${line}:${column}\ue001`

/** @param {Node} node */
function markAttributes({ attrs, attributeBlocks }) {
  if (attributeBlocks.length) return
  for (const attribute of attrs)
    if (!MERGED_ATTRIBUTES.has(attribute.name)) attribute.name = markOf(attribute) + attribute.name
}

/** @param {Node} node */
const withMark = node =>
  WRITES_HTML.has(node.type) || node.buffer
    ? [{ type: 'Text', val: markOf(node), line: node.line }, node]
    : node

/** @param {Node | undefined} node */
function addMarks(node) {
  if (!node || node.type === 'Filter') return
  if (node.type === 'Tag' || node.type === 'InterpolatedTag') markAttributes(node)
  for (const child of [node.block, node.consequent, node.alternate, ...(node.nodes || [])]) addMarks(child)
  // A template that extends another may write nothing at its top level.
  if (node.nodes && Object(node.nodes[0]).type !== 'Extends') node.nodes = node.nodes.flatMap(withMark)
}

/**
 * What another file writes goes to the mark before it.
 * @param {string} filename
 * @param {string} html as rendered without marks
 * @param {(plugin: object) => string | undefined} render
 * @returns {Mark[]} none if it writes other HTML this time, as under another tool's options
 */
function pugMarks(filename, html, render) {
  const postParse = (/** @type {Node} */ tree) => (tree.filename === filename && addMarks(tree), tree)
  let marked
  try {
    marked = String(render({ postParse }))
  } catch {
    return []
  }
  if (marked.replace(MARK, '') !== html) return []
  let marksLength = 0
  return Array.from(marked.matchAll(MARK), ({ 0: mark, 1: line, 2: column, index }) => {
    const start = Number(index) - marksLength
    marksLength += mark.length
    return { start, line: Number(line), column: Number(column) }
  })
}

module.exports = { pugMarks }
