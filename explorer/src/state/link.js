// The state as the fragment of an address. explorer/README.md describes the format, which links in the wild rely on.

import { CHOICES, DEFAULT_OPTIONS, DEFAULT_VIEWS, VIEWS } from './options'

/** @typedef {import('../types').State} State */

const VERSION = 2
const MOST_BYTES = 16 << 20
const DAMAGED = 'This link is damaged, perhaps cut short when it was copied.'

class LinkError extends Error {}

/** @param {State} state */
export async function encodeLink({ source, data, options, views }) {
  const json = new Blob([JSON.stringify({ source, data, options, views })])
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer()
  const base64 = btoa(Array.from(new Uint8Array(packed), byte => String.fromCharCode(byte)).join(''))
  return `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

/** A short link can unpack to a thousand times its size. */
function sizeLimit() {
  let size = 0
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length
      if (size > MOST_BYTES) throw new LinkError('This link holds more than the limit of 16 MiB.')
      controller.enqueue(chunk)
    }
  })
}

/** @param {string} payload */
async function unpack(payload) {
  const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), c => c.charCodeAt(0))
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(sizeLimit())
    .pipeThrough(new TextDecoderStream('utf-8', { fatal: true }))
    .getReader()
  let json = ''
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) json += piece.value
  return JSON.parse(json)
}

/**
 * There `corrections` was a switch, and off meant Vue's reading.
 * @param {any} given
 */
function fromVersion1({ source, data, options = {} }) {
  const corrections = options.corrections ?? false
  if (typeof corrections !== 'boolean') throw new LinkError(DAMAGED)
  return { source, data, options: { ...options, corrections: String(corrections) } }
}

/**
 * @param {any} given
 * @returns {State}
 */
function checked({ source, data = '{}', options: given = {}, views = DEFAULT_VIEWS }) {
  if (typeof source !== 'string' || typeof data !== 'string') throw new LinkError(DAMAGED)
  const options = Object.entries(DEFAULT_OPTIONS).map(([name, usual]) => {
    const value = given[name] ?? usual
    if (typeof value !== typeof usual || CHOICES[name]?.includes(value) === false)
      throw new LinkError(DAMAGED)
    return [name, value]
  })
  if (!VIEWS.every((tabs, panel) => tabs.includes(views[panel]))) throw new LinkError(DAMAGED)
  return { source, data, options: Object.fromEntries(options), views }
}

/**
 * @param {string} fragment
 * @returns {Promise<State | string>} a string says why it cannot be read
 */
export async function decodeLink(fragment) {
  const [, version, payload] = /^#v(\d{1,6})\.(.*)$/.exec(fragment) ?? []
  if (Number(version) > VERSION)
    return `This link was made by a newer explorer. It has version ${version}, and this one reads up to version ${VERSION}.`
  if (!Number(version)) return DAMAGED
  try {
    const given = await unpack(payload)
    return checked(Number(version) === 1 ? fromVersion1(given) : given)
  } catch (error) {
    return error instanceof LinkError ? error.message : DAMAGED
  }
}
