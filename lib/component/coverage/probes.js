'use strict'
// Writes the probes: one small function for each thing in a template that coverage counts.
//
// Coverage tools leave out a construct whose start is not mapped, but they look along the line for a mapping. So a
// statement that must not count starts on a line without any: all the probes are one statement, and the `return` of
// a branch is broken by a template literal. Only words and braces carry mappings. Both tricks survive a transpiler
// that prints the code again.

const { encode } = require('@jridgewell/sourcemap-codec')
const { mapOf } = require('../../source/single-map')

/**
 * @typedef {import('../../source/origin').Range} Range
 * @typedef {{ kind: 'region' | 'handler', range: Range }} Entry counts as a statement, and a handler as a function too
 * @typedef {object} Branch takes the value of a test, and returns it
 * @property {'branch'} kind
 * @property {Range} range
 * @property {string} operator
 * @property {Range[]} arms
 * @property {(string | undefined)[]} [shown] the probes to call for a true value and for a false one
 * @typedef {Entry | Branch} Probe
 * @typedef {(string | number)[]} Line code, in which a number maps what follows to that offset of the file
 */

const NOWHERE = -1

/** Counts the calls of a listener that the template only names. */
const LISTENER = `function (probe, listener) {
  "use strict"
  if (typeof listener !== "function") return listener
  return function () {
    probe()
    return listener.apply(this, arguments)
  }
}`

/** @param {Range} range */
const spanning = ({ start, end }) => [start, 'Object.', end - 1, 'name']

/**
 * A range is taken to end at the next mapped place of its line.
 * @param {Range[]} ranges
 */
const markEnds = ranges => [
  '  var ',
  ...ranges.flatMap(({ end }, index) => [index ? ', ' : '', end, `end${index}`])
]

/**
 * @param {Entry} probe
 * @param {number} index
 * @param {number} opening where the function is mapped to
 * @returns {Line[]}
 */
function entryLines({ kind, range }, index, opening) {
  const rest = kind === 'handler' ? [range.start, `handler${index}() {`] : ['() ', NOWHERE, '{']
  return [
    [opening, 'function ', ...rest],
    markEnds([range]),
    ['  ', ...spanning(range)],
    [range.end - 1, '})']
  ]
}

/**
 * @param {Branch} probe
 * @returns {Line[]}
 */
function branchLines({ operator, range, arms: [first, second], shown = [] }) {
  const choice =
    operator === '?'
      ? [range.start, 'value ', first.start, '? ', ...spanning(first), ' ', second.start, ': ']
      : [first.start, 'left.', first.end - 1, 'value ', second.start, `${operator} `]
  return [
    ['function (value) ', NOWHERE, '{'],
    markEnds([first, second]),
    ...(operator === '?' ? [] : [['  var left = { value: value }']]),
    ...shown.flatMap((probe, index) => (probe ? [[`  if (${index ? '!' : ''}value) ${probe}()`]] : [])),
    ['  return `'],
    ['`, ', ...choice, ...spanning(second), ', value'],
    ['})']
  ]
}

class Probes {
  /**
   * @param {string} variable a free name
   * @param {import('../../source/source-file').SourceFile} file
   */
  constructor(variable, file) {
    this.variable = variable
    this.file = file
    /** @private @type {Map<string, Probe & { index: number }>} */
    this.known = new Map()
  }

  /**
   * Code that the compiler repeats shares one probe.
   * @param {Probe} probe
   * @returns {string} an expression for its function
   */
  add(probe) {
    const key = JSON.stringify(probe)
    const known = this.known.get(key) || { ...probe, index: this.known.size + 1 }
    this.known.set(key, known)
    return `${this.variable}[${known.index}]`
  }

  /**
   * @param {Entry} probe
   * @returns {string} the start of a call, which takes a listener and gives one that counts
   */
  listener(probe) {
    return `${this.variable}[0](${this.add(probe)}`
  }

  /**
   * With V8, Jest counts a line as missed only if a range covers its indentation too.
   * @private
   * @param {number} offset
   */
  withIndentation(offset) {
    let start = offset
    while (/[ \t]/.test(this.file.text.charAt(start - 1))) start--
    return this.file.lines.positionOf(start).column === 0 ? start : offset
  }

  /**
   * @private
   * @param {Line[]} lines
   * @returns {import('../../source/edits').Code}
   */
  print(lines) {
    const printed = lines.map(parts => {
      let code = ''
      /** @type {([number] | [number, number, number, number])[]} */
      const segments = []
      for (const part of parts) {
        if (typeof part === 'string') code += part
        else if (part === NOWHERE) segments.push([code.length])
        else {
          const { line, column } = this.file.lines.positionOf(part)
          segments.push([code.length, 0, line, column])
        }
      }
      return { code, segments }
    })
    const mappings = encode(printed.map(line => line.segments))
    return {
      code: printed.map(line => line.code).join('\n'),
      map: mapOf(this.file.name, this.file.text, mappings)
    }
  }

  /** Code that declares the variable. With V8 a later function overrules an earlier, so outer ranges come first. */
  declaration() {
    const rank = (/** @type {Probe} */ probe) => Number(probe.kind !== 'branch')
    const probes = [...this.known.values()].sort((a, b) => a.range.start - b.range.start || rank(a) - rank(b))
    const items = probes.flatMap(probe => {
      const [head, ...body] =
        probe.kind === 'branch'
          ? branchLines(probe)
          : entryLines(probe, probe.index, this.withIndentation(probe.range.start))
      // The call keeps V8 from giving the function a name, with which it would count as one.
      return [[`, ${this.variable}[${probe.index}] = Object(`, ...head], ...body]
    })
    const opening = `var ${this.variable} = []\n${this.variable}[0] = ${LISTENER}`
    return this.print([...opening.split('\n').map(line => [line]), ...items])
  }
}

module.exports = { Probes }
