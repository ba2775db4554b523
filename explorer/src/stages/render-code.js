// The three forms of render code, with the node that each piece was made of.

import { compile, compileTemplate } from 'vue-template-compiler-native/browser-sfc'
import { lastAtMost } from './block'
import { layOut } from './layout'
import { mappingsOf } from './mappings'
import { conditionsIn, nodeCallsIn, tokensOf } from './tokens'

/**
 * @typedef {import('../types').Listing} Listing
 * @typedef {import('../types').Span} Span
 * @typedef {import('./build').Template} Template
 * @typedef {import('./tokens').Token} Token
 * @typedef {import('./tree').Entry} Entry
 */

/**
 * @param {Entry[]} entries
 * @returns {(offset: number) => Entry | undefined} the innermost node at an offset
 */
function nodeFinder(entries) {
  const sorted = [...entries].sort((one, other) => one.start - other.start || other.end - one.end)
  const starts = sorted.map(({ start }) => start)
  return offset => {
    let index = lastAtMost(starts, offset)
    while (index >= 0 && !(sorted[index]?.end > offset)) index--
    return sorted[index]
  }
}

/**
 * @param {import('./build').Output} module
 * @param {Token[]} tokens
 * @param {Entry[]} entries
 * @returns {Map<Token, Entry>}
 */
function originsOf(module, tokens, entries) {
  const [nodeAt, mappings] = [nodeFinder(entries), new Map(mappingsOf(module))]
  const origins = new Map()
  for (const token of tokens) {
    const offset = mappings.get(token.from)
    const entry = offset !== undefined && nodeAt(offset)
    if (entry) origins.set(token, entry)
  }
  return origins
}

/** @type {(piece: { from: number, to: number }, entry: Entry) => Span} */
const spanOf = ({ from, to }, { start, end }) => ({ from, to, start, end })

/**
 * @param {Template} template
 * @param {Entry[]} entries
 * @returns {Listing}
 */
export function moduleCode(template, entries) {
  const origins = originsOf(template, tokensOf(template.code), entries)
  return { text: template.code, spans: Array.from(origins, ([token, entry]) => spanOf(token, entry)) }
}

/**
 * A map does not reach into strings. Their start tags are the elements that no call makes, in order.
 * @param {Token[]} tokens
 * @param {Map<Token, Entry>} origins
 * @param {Entry[]} entries
 */
function startTagsIn(tokens, origins, entries) {
  const called = new Set(nodeCallsIn(tokens).map(call => call.text !== '_l' && origins.get(call)))
  const written = entries.filter(
    entry => entry.node.tag && entry.node.tag !== 'template' && !called.has(entry)
  )
  const tags = tokens
    .filter(({ label }) => label === 'string')
    .flatMap(({ text, from }) =>
      Array.from(
        text.slice(0, -1).matchAll(/<([a-z][^\s/>\\]*)[^<>]*>?/gi),
        ({ 0: whole, 1: name, index }) => ({
          name,
          from: from + index,
          to: from + index + whole.length
        })
      )
    )
  const agree =
    tags.length === written.length && tags.every(({ name }, index) => name === written[index].node.tag)
  return agree ? tags.map((tag, index) => spanOf(tag, written[index])) : []
}

/**
 * @param {Template} template
 * @param {Entry[]} entries
 * @returns {Listing}
 */
export function serverCode(template, entries) {
  const { code, map } = compileTemplate({ ...template.settings, optimizeSSR: true, sourceMap: true })
  const tokens = tokensOf(code)
  const origins = originsOf({ ...template, code, map }, tokens, entries)
  const spans = Array.from(origins, ([token, entry]) => spanOf(token, entry))
  return { text: code, spans: spans.concat(startTagsIn(tokens, origins, entries)) }
}

/** @param {Template} template */
export function withThisText({ input, settings }) {
  const { render, staticRenderFns } = compile(input, {
    ...settings.compilerOptions,
    bindings: settings.bindings
  })
  const hoisted = staticRenderFns.map((code, index) => `\n\n// staticRenderFns[${index}]\n${layOut(code)}`)
  return layOut(render) + hoisted.join('')
}

/**
 * This code has no map, but it makes the same calls as the module, in the same order.
 * @param {Template} template
 * @param {Entry[]} entries
 * @returns {Listing}
 */
export function withThisCode(template, entries) {
  const text = withThisText(template)
  const tokens = tokensOf(template.code)
  const origins = originsOf(template, tokens, entries)
  const ownTokens = tokensOf(text)
  const [calls, twins] = [ownTokens, tokens].map(nodeCallsIn)
  if (calls.length !== twins.length) return { text, spans: [] }
  const spans = calls.flatMap((call, index) => {
    const entry = origins.get(twins[index])
    return entry ? [spanOf(call, entry)] : []
  })
  const [conditions, theirs] = [ownTokens, tokens].map(conditionsIn)
  if (conditions.length === theirs.length)
    conditions.forEach(([opener], index) => {
      const entry = theirs[index]
        .map(token => origins.get(token))
        .slice(1)
        .find(Boolean)
      if (opener && entry) spans.push(spanOf(opener, entry))
    })
  return { text, spans }
}
