'use strict'
// The transformers that the setting `transform` names.

/** @typedef {import('./call').Call} Call */

/** @type {WeakMap<object, any>} */
const created = new WeakMap()

/**
 * @param {Call} call
 * @param {string} name a language, or the tag of a custom block
 * @returns {any}
 */
function customTransformer(call, name) {
  const entry = Object.entries(call.settings.transform || {}).find(([pattern]) =>
    new RegExp(pattern).test(name)
  )
  if (!entry || !entry[1]) return undefined
  const loaded = typeof entry[1] === 'string' ? call.load(entry[1]) : entry[1]
  const given = loaded.default || loaded
  if (!created.has(given)) created.set(given, given.createTransformer ? given.createTransformer() : given)
  const transformer = created.get(given)
  if (transformer.process || transformer.preprocess || transformer.postprocess) return transformer
  throw new Error(`The transformer for "${entry[0]}" has no process, preprocess or postprocess.`)
}

/**
 * The code that transformers make of custom blocks. Each gets all the blocks of its tag at once.
 * @param {Call} call
 * @param {import('../../../types/component').ComponentOutline} outline
 */
function customBlocksCode(call, { customBlocks, names }) {
  const vueOptionsNamespace = `${names.component}.options`
  const tags = [...new Set(customBlocks.map(({ tag }) => tag))]
  const pieces = tags.flatMap(tag => {
    const transformer = customTransformer(call, tag)
    if (!transformer || !transformer.process) return []
    const blocks = customBlocks.filter(block => block.tag === tag).map(block => ({ ...block, type: tag }))
    return `;${transformer.process({
      blocks,
      vueOptionsNamespace,
      filename: call.filename,
      config: call.rest[0]
    })}`
  })
  return pieces.join('\n')
}

module.exports = { customBlocksCode, customTransformer }
