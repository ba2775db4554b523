'use strict'
// Source maps that lead to the file that holds a block.

const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { ReportingSession, diagnosticHandlers } = require('../core/diagnostics')
const { requireUnbundled } = require('../core/installation')
const { Command } = require('../core/protocol')
const { handlerTable } = require('../core/session')
const { LineEnd, Lines, indexAt } = require('./lines')
const { mapOf } = require('./single-map')

/**
 * @typedef {object} SourceMap
 * @property {3} version
 * @property {string[]} sources
 * @property {string[]} sourcesContent
 * @property {string[]} names
 * @property {string} mappings
 */

/**
 * @param {string} mappings into the template
 * @param {import('./origin').Origin} origin
 * @param {string} [source] what the map calls the file
 * @returns {SourceMap}
 */
function mapOntoFile(mappings, origin, source = origin.file.name) {
  const { file } = origin
  const templateLines = new Lines(origin.text, LineEnd.LINE_FEED)
  const lines = decode(mappings)
  for (const segments of lines) {
    for (const segment of segments) {
      if (segment.length === 1) continue
      const offset = origin.fileOffset(templateLines.offsetOf(segment[2], segment[3]))
      const { line, column } = file.lines.positionOf(offset)
      segment[2] = line
      segment[3] = column
    }
  }
  return mapOf(source, file.text, encode(lines))
}

/**
 * Leads from each character of a block to its place, so that a map that is joined to it loses nothing.
 * @param {import('./origin').Origin} origin
 */
function exactMapOfBlock(origin) {
  /** @type {(text: string, line: number) => [number, number, number, number][]} */
  const segmentsOf = (text, line) =>
    Array.from({ length: text.length + 1 }, (_, column) => [column, 0, line, column])
  return mapOntoFile(encode(origin.text.split('\n').map(segmentsOf)), origin)
}

const HANDLERS = handlerTable(diagnosticHandlers, {
  CODE: (/** @type {Identity} */ job) => job.string(),
  MAPPINGS: (/** @type {Identity} */ job) => (job.mappings = job.string())
})

class Identity extends ReportingSession {
  /** @param {string} text */
  constructor(text) {
    super(text, 0, HANDLERS, false)
    this.mappings = ''
  }
}

/**
 * Leads from each word and mark of a block, as it is, to its place.
 * @param {import('./origin').Origin} origin
 * @returns {SourceMap}
 */
function mapOfBlock(origin) {
  const job = new Identity(origin.text)
  job.run(Command.MAP_TEXT, [])
  return mapOntoFile(job.mappings, origin)
}

/**
 * @param {SourceMap} map
 * @param {number} line in the generated code, from 0
 * @param {number} column
 * @returns {{ source: string, line: number, column: number } | undefined}
 */
const originalPosition = (map, line, column) => positionsIn(map)(line, column)

/**
 * The same for many places, as it decodes the map once.
 * @param {SourceMap} map
 */
function positionsIn({ mappings, sources }) {
  const lines = decode(mappings)
  const columns = lines.map(segments => segments.map(([start]) => start))
  return (/** @type {number} */ line, /** @type {number} */ column) => {
    const segment = lines[line] && lines[line][indexAt(columns[line], column)]
    if (!segment || segment.length === 1 || segment[0] > column) return undefined
    return { source: sources[segment[1]], line: segment[2], column: segment[3] }
  }
}

/**
 * Leads from each line of code to the start of the block that it was made of.
 * @param {string} code
 * @param {import('./origin').Origin} origin
 */
function mapToStart(code, origin) {
  const { starts } = new Lines(code, LineEnd.SCRIPT)
  return mapOntoFile(encode(starts.map(() => [[0, 0, 0, 0]])), origin)
}

/**
 * What a tool has made of a module, with a map that leads on to the module's own sources.
 * @param {{ map?: SourceMap }} module
 * @param {{ code: string, map?: object }} made without a map, it is taken to have left the code in its place
 * @returns {{ code: string, map?: SourceMap }}
 */
function through({ map }, made) {
  if (!map || !made.map) return { code: made.code, map }
  // The library would read a file's name as a URL.
  const numbered = { ...map, sources: map.sources.map((_, index) => String(index)) }
  const merged = requireUnbundled('@jridgewell/remapping')([made.map, numbered], () => null)
  const { names, mappings, sourcesContent } = merged
  const sources = merged.sources.map((/** @type {string} */ index) => map.sources[Number(index)])
  return { code: made.code, map: { version: 3, sources, sourcesContent, names, mappings } }
}

/**
 * Takes single characters of the code out of a map. Each gap gets mapped neighbours, since a tool that merges maps
 * keeps only the first of a run of gaps. Its line starts with a gap too, since v8-to-istanbul would look there.
 * @param {SourceMap} map
 * @param {string} code
 * @param {number[]} offsets
 * @returns {SourceMap}
 */
function withGaps(map, code, offsets) {
  const lines = new Lines(code, LineEnd.SCRIPT)
  const given = decode(map.mappings)
  /** @type {Set<number>[]} */
  const gaps = lines.starts.map(() => new Set())
  for (const { line, column } of offsets.map(offset => lines.positionOf(offset))) gaps[line].add(column)
  const edited = given.map((segments, line) => {
    if (!segments.length || !gaps[line].size) return segments
    const starts = segments.map(([column]) => column)
    gaps[line].add(0)
    const columns = new Set([...starts, ...[...gaps[line]].flatMap(column => [column, column + 1])])
    return [...columns]
      .sort((a, b) => a - b)
      .map(column => {
        const [, ...target] = segments[Math.max(0, indexAt(starts, column))]
        return /** @type {any} */ (gaps[line].has(column) ? [column] : [column, ...target])
      })
  })
  return { ...map, mappings: encode(edited) }
}

module.exports = {
  exactMapOfBlock,
  mapOfBlock,
  mapOntoFile,
  mapToStart,
  originalPosition,
  positionsIn,
  through,
  withGaps
}
