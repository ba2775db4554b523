// The tree as an outline: a line for each node, and below it the fields that the parser has set.

import { compileTemplate, explainMemoize } from 'vue-template-compiler-native/browser-sfc'

/**
 * @typedef {import('../types').Range} Range
 * @typedef {Range & { node: any, depth: number, lastInside: number }} Entry `lastInside` is an index
 */

// These directives add to an element as its code is generated, which is after both stages of the tree.
const LEAVING_THE_TREE = Object.fromEntries(
  ['model', 'text', 'html', 'on', 'bind'].map(name => [name, () => false])
)

const SHOWN_ELSEWHERE =
  /^(type|tag|text|tokens|parent|children|scopedSlots|ifConditions|start|end|static(Root|InFor)?)$/
const BOOKKEEPING = /^(attrs(List|Map)|rawAttrsMap|rawName|plain|hasBindings|(.+P|p)rocessed)$/

/**
 * Every node, in the order of the source.
 * @param {import('./build').Template} template
 * @returns {Entry[]}
 */
export function entriesOf({ settings, input, place }) {
  const { ast } = compileTemplate({
    ...settings,
    compilerOptions: { ...settings.compilerOptions, directives: LEAVING_THE_TREE }
  })
  // The nodes' offsets count from the first character that is not a space.
  const skipped = input.length - input.trimStart().length
  /** @type {Entry[]} */
  const entries = []
  /** @type {(node: any, depth: number, around: Range) => void} */
  const add = (node, depth, around) => {
    // A node that the compiler has made up has no range.
    const { start, end } =
      node.end === undefined ? around : { start: place(node.start + skipped), end: place(node.end + skipped) }
    const entry = { node, depth, start, end, lastInside: 0 }
    entries.push(entry)
    const inside = [...(node.children ?? []), ...Object.values(node.scopedSlots ?? {})]
    for (const child of new Set(inside.sort((one, other) => one.start - other.start)))
      add(child, depth + 1, entry)
    entry.lastInside = entries.length - 1
    for (const { block } of node.ifConditions?.slice(1) ?? []) add(block, depth, around)
  }
  if (ast) add(ast, 0, { start: place(skipped), end: place(input.trimEnd().length) })
  return entries
}

/** @param {any} node */
function labelOf({ tag, text, isComment }) {
  return tag ? `<${tag}>` : `${isComment ? 'comment ' : ''}${JSON.stringify(text)}`
}

/** @param {object} object */
const fieldsIn = object =>
  Object.entries(object).filter(
    ([key, value]) => value !== false && value != null && !/^(start|end)$/.test(key) && !BOOKKEEPING.test(key)
  )

/**
 * Most strings of the tree hold code, so they get no quotes.
 * @param {any} value
 * @returns {string}
 */
function show(value) {
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`
  if (typeof value !== 'object') return String(value).replace(/\s*\n\s*/g, ' ') || '""'
  const fields = fieldsIn(value).map(([key, inner]) => `${key}: ${show(inner)}`)
  return `{ ${fields.join(', ')} }`
}

/**
 * @param {Entry[]} entries
 * @param {(node: any) => string[]} linesOf
 * @returns {import('../types').Listing}
 */
function outline(entries, linesOf) {
  let text = ''
  const places = entries.map(({ node, depth }) => {
    const indent = '  '.repeat(depth)
    const from = text.length + indent.length
    text += `${indent}${linesOf(node).join(`\n${indent}  `)}\n`
    return { from, to: text.length - 1 }
  })
  const spans = entries.map(({ start, end, lastInside }, index) => ({
    start,
    end,
    from: places[index].from,
    to: places[lastInside].to
  }))
  return { text: text.trimEnd(), spans }
}

/** @param {Entry[]} entries */
export const parsedTree = entries =>
  outline(entries, node => [
    labelOf(node),
    ...fieldsIn(node)
      .filter(([key]) => !SHOWN_ELSEWHERE.test(key))
      .map(([key, value]) => `.${key} ${show(value)}`)
  ])

/** @param {any} node */
function markOf({ staticRoot, staticInFor, static: isStatic }) {
  if (staticRoot) return staticInFor ? ' static root, in a loop' : ' static root'
  return isStatic ? ' static' : ''
}

/** @param {Entry[]} entries */
export const staticTree = entries => outline(entries, node => [labelOf(node) + markOf(node)])

/**
 * @param {import('./build').Template} template
 * @param {Entry[]} entries
 */
export function memoTree({ settings, place }, entries) {
  const marks = new Map(explainMemoize(settings).map(mark => [place(mark.start), mark]))
  const starts = new Map(entries.map(({ node, start }) => [node, start]))
  return outline(entries, node => {
    const mark = node.tag && node.end !== undefined && marks.get(Number(starts.get(node)))
    return [labelOf(node) + (mark ? ` ${mark.isMemoized ? '' : 'not '}memoized: ${mark.msg}` : '')]
  })
}
