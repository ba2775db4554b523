'use strict'
// Judges imports by the layers, and looks for circles among the parts of each folder.

const { ANY_FILE, ANY_FOLDER, LAYERS } = require('./table')

/** @typedef {import('./imports').Import} Import */

/**
 * @param {string} file
 * @returns {string[]} its folders, each with its "/", then its name
 */
const partsOf = file => file.split(/(?<=\/)/)

/** @param {string} part */
const isFolder = part => part.endsWith('/')

/**
 * A .c file and its header count as one.
 * @param {string} part
 */
const unitOf = part => part.replace(/\.(c|cc|h)$/, '')

/**
 * @param {string} folder one that has layers
 * @param {string} part
 * @returns {number} -1 if it has none
 */
function layerOf(folder, part) {
  const wildcard = isFolder(part) ? ANY_FOLDER : ANY_FILE
  return LAYERS[folder].findIndex(line => line.includes(part) || line.includes(wildcard))
}

/** @param {string} file */
function hasLayer(file) {
  return partsOf(file).every((part, depth, parts) => {
    const folder = parts.slice(0, depth).join('')
    return !LAYERS[folder] || layerOf(folder, part) >= 0
  })
}

/**
 * The innermost folder that holds both ends, and the part of it that holds each.
 * @param {Import} edge
 */
function forkOf({ from, to }) {
  const [ours, theirs] = [partsOf(from), partsOf(to)]
  let depth = 0
  while (depth < ours.length - 1 && ours[depth] === theirs[depth]) depth++
  return { folder: ours.slice(0, depth).join(''), user: ours[depth], used: theirs[depth] }
}

/**
 * @param {Import} edge
 * @returns {string[]}
 */
function layerFaults(edge) {
  const { folder, user, used } = forkOf(edge)
  if (!LAYERS[folder]) return []
  const [ours, theirs] = [layerOf(folder, user), layerOf(folder, used)]
  if (ours < 0 || theirs < ours || (theirs === ours && !isFolder(user) && !isFolder(used))) return []
  const relation = theirs > ours ? 'is above' : 'is on the same line as'
  return [`${edge.from} uses ${edge.to}, but ${folder}${used} ${relation} ${folder}${user}`]
}

/**
 * Every circle of files shows among the parts of the innermost folder that holds them all.
 * @param {Import[]} imports
 * @returns {Map<string, Map<string, Import>>} for each part, the parts that it uses, with an import that does
 */
function graphOf(imports) {
  const graph = new Map()
  for (const edge of imports) {
    const { folder, user, used } = forkOf(edge)
    const [from, to] = [folder + unitOf(user), folder + unitOf(used)]
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, edge))
  }
  return graph
}

/**
 * @param {ReturnType<typeof graphOf>} graph
 * @returns {string[]} at least one circle of each tangle
 */
function circlesIn(graph) {
  const circles = []
  const done = new Set()
  /** @param {string[]} trail */
  function follow(trail) {
    const part = trail.at(-1)
    if (done.has(part)) return
    for (const next of graph.get(part)?.keys() ?? []) {
      if (trail.includes(next)) circles.push([...trail.slice(trail.indexOf(next)), next])
      else follow([...trail, next])
    }
    done.add(part)
  }
  for (const part of graph.keys()) follow([part])
  return circles.map(parts => {
    const steps = parts.slice(1).map((next, index) => graph.get(parts[index]).get(next))
    return [`circle: ${parts.join(' -> ')}`, ...steps.map(({ from, to }) => `${from} uses ${to}`)].join(
      '\n  '
    )
  })
}

/**
 * @param {{ files: Set<string>, imports: Import[] }} tree
 * @returns {string[]}
 */
function faultsOf({ files, imports }) {
  const inside = imports.filter(({ to }) => files.has(to))
  const outside = imports.filter(({ to, isTypeOnly }) => !files.has(to) && !isTypeOnly)
  return [
    ...[...files].filter(file => !hasLayer(file)).map(file => `${file} is in no layer`),
    ...outside.map(({ from, to }) => `${from} uses ${to}, which is no file of src/ or lib/`),
    ...new Set(inside.flatMap(layerFaults)),
    ...circlesIn(graphOf(inside.filter(({ isTypeOnly }) => !isTypeOnly)))
  ]
}

module.exports = { faultsOf }
