'use strict'
// A template's tree as indented lines.

const { printable } = require('../source/printable')

// prettier-ignore
const PARSED_FIELDS = [
  'for', 'alias', 'iterator1', 'iterator2', 'if', 'elseif', 'else', 'once', 'key', 'ref', 'slotName', 'slotTarget',
  'slotScope', 'component', 'inlineTemplate', 'staticClass', 'classBinding', 'staticStyle', 'styleBinding'
]

// By the value of ssrOptimizability.
const SERVER_MARKS = ['vnode', 'string', 'tags as strings', 'vnode, children as a string', 'vnode']

/**
 * @typedef {Record<string, any>} Node
 * @typedef {(node: Node) => string} Describe
 */

/**
 * What the generator made of a directive, such as the listener of a v-model, was not there after parsing.
 * @param {Node} element
 * @returns {string[]}
 */
function bindingsOf(element) {
  const directives = element.directives ?? []
  const starts = new Set(directives.map((/** @type {Node} */ { start }) => start))
  const isParsed = (/** @type {Node} */ { start }) => start !== undefined && !starts.has(start)
  /** @type {(field: string, items: Node[]) => string[]} */
  const listed = (field, items) =>
    items.filter(isParsed).map(({ name, value }) => `${field}.${name}: ${value}`)
  /** @type {(field: string) => Node[]} */
  const handlers = field =>
    Object.entries(element[field] ?? {}).flatMap(([name, all]) => [all].flat().map(one => ({ ...one, name })))
  return [
    ...['attrs', 'dynamicAttrs', 'props'].flatMap(field => listed(field, element[field] ?? [])),
    ...['events', 'nativeEvents'].flatMap(field => listed(field, handlers(field))),
    ...directives.map((/** @type {Node} */ { rawName, value }) => (value ? `${rawName}: ${value}` : rawName))
  ]
}

/** @type {Describe} */
function parsedDetails(node) {
  if (node.type !== 1) return node.expression ? `expression: ${node.expression}` : ''
  const fields = PARSED_FIELDS.filter(field => node[field]).map(field =>
    node[field] === true ? field : `${field}: ${node[field]}`
  )
  return [...('v-pre' in node.attrsMap ? ['pre'] : []), ...fields, ...bindingsOf(node)].join('; ')
}

/** @type {Describe} */
const staticMark = node => (node.staticRoot ? 'static root' : node.static ? 'static' : '')

/** @type {Describe} */
const serverMark = node => SERVER_MARKS[node.ssrOptimizability] ?? ''

/** @param {Node} node */
function labelOf(node) {
  if (node.type === 1) return `<${node.tag}>`
  return node.isComment ? `<!--${node.text}-->` : JSON.stringify(node.text)
}

/**
 * A node and the other branches of its v-if.
 * @param {Node} node
 * @returns {Node[]}
 */
const withBranches = node => [
  node,
  ...(node.ifConditions ?? []).slice(1).map((/** @type {Node} */ { block }) => block)
]

/**
 * @param {Node | undefined} root
 * @param {Describe} describe
 * @param {(details: string) => string} paintDetails
 */
function outline(root, describe, paintDetails) {
  const oneLine = (/** @type {string} */ text) => printable(text).replace(/\n\s*/g, ' ')
  /** @type {string[]} */
  const lines = []
  /** @type {(nodes: Node[], indent: string) => void} */
  const visit = (nodes, indent) => {
    for (const node of nodes.flatMap(withBranches)) {
      const details = oneLine(describe(node))
      lines.push(indent + oneLine(labelOf(node)) + (details && `  ${paintDetails(details)}`))
      visit([...Object.values(node.scopedSlots ?? {}), ...(node.children ?? [])], `${indent}  `)
    }
  }
  visit(root ? [root] : [], '')
  return root ? lines.join('\n') : '(no element)'
}

module.exports = { outline, parsedDetails, serverMark, staticMark }
