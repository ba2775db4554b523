'use strict'
// Render code for a run that measures coverage. The code itself is hidden from the tools, because it is full of
// branches and functions that the user never wrote. It calls probes, which stand for those that the user did.

const { applyEdits } = require('../../source/edits')
const { join } = require('../../source/join')
const { Calls } = require('./calls')
const { hintsFor, withoutRangeStarts } = require('./hide')
const { Origins } = require('./origins')
const { Probes } = require('./probes')
const { Regions } = require('./regions')
const { nodesOf, parseRenderCode } = require('./syntax')

/**
 * @param {Required<import('../../source/edits').Module>} module render code, with a map that leads to the file
 * @param {object} template
 * @param {import('../../source/origin').Origin} template.origin
 * @param {object} [template.ast] without it, the template counts as one statement
 * @param {string} [template.variable] a free name for the probes. Without it, nothing counts
 * @returns {import('../../source/edits').Module}
 */
function withCoverage(module, { origin, ast, variable }) {
  const { program, tokens } = parseRenderCode(module.code)
  const visits = nodesOf(program).slice(1)
  const nodes = visits.map(({ node }) => node)
  const hidden = withoutRangeStarts(module, nodes, tokens)
  if (!variable) return applyEdits(hidden, hintsFor(program))

  const { file, start, saved } = origin
  const probes = new Probes(variable, file)
  const origins = new Origins(module.code, ast ? module.map.mappings : '', file)
  const calls = new Calls(origins, new Regions(ast, origin), probes)
  const render = program.body[0].declarations[0].init
  calls.onEntry(render, {
    kind: 'region',
    range: { start, end: start + Math.max(1, saved.trimEnd().length) }
  })
  for (const { node, parent } of visits) calls.visit(node, parent)
  const { code, map } = join(
    [probes.declaration(), applyEdits(hidden, [...hintsFor(program), ...calls.edits])],
    true
  )
  return { code: code.slice(0, -1), map }
}

module.exports = { withCoverage }
