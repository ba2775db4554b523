'use strict'
// The blocks of a component, as an adapter sees them.

/** @typedef {import('../../../types/component').Block} Block */

/** @type {Record<string, string>} */
const DEFAULT_LANGUAGES = { script: 'js', template: 'html', style: 'css' }

/**
 * @param {Block['type']} type
 * @param {any} parsed a block of the descriptor
 * @param {number} [index]
 * @returns {Block}
 */
function blockOf(type, { type: tag, attrs, content, src, start, end }, index = 0) {
  const lang = typeof attrs.lang === 'string' ? attrs.lang : DEFAULT_LANGUAGES[type]
  return { type, tag, index, lang, attrs, src, content, start, end: Math.max(start, end) }
}

/** @param {any} descriptor */
function blocksOf({ script, scriptSetup, template, styles, customBlocks }) {
  // `src` means nothing beside <script setup>.
  const main = scriptSetup ? { ...scriptSetup, src: undefined } : script
  return {
    script: main ? blockOf('script', main) : undefined,
    template: template ? blockOf('template', template) : undefined,
    styles: /** @type {any[]} */ (styles).map((style, index) => blockOf('style', style, index)),
    customBlocks: /** @type {any[]} */ (customBlocks).map((block, index) => blockOf('custom', block, index))
  }
}

/** @param {Block} block */
const isBlank = block => !block.src && !/\S/.test(block.content)

module.exports = { blockOf, blocksOf, isBlank }
