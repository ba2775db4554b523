'use strict'
// Render code for a run that measures coverage. The code itself is hidden from the tools, because it is full of
// branches and functions that the user never wrote. It calls probes, which stand for those that the user did.

const { Construct, Trait } = require('../../core/protocol')
const { applyEdits } = require('../../source/edits')
const { join } = require('../../source/join')
const { constructsOf } = require('../../template/syntax')
const { Calls } = require('./calls')
const { hintsFor, withoutRangeStarts } = require('./hide')
const { Probes } = require('./probes')
const { WrittenCode } = require('./written')

/**
 * It is the value of the first statement.
 * @param {import('../../template/syntax').Construct[]} constructs
 */
function renderFunctionIn(constructs) {
  let index = constructs.findIndex(({ traits }) => traits & Trait.IS_OUTERMOST)
  while (constructs[index].kind !== Construct.FUNCTION) index--
  return constructs[index]
}

/**
 * @param {Required<import('../../source/edits').Code>} module render code, with a map that leads to the file
 * @param {object} template without sites and copies, it counts as one statement
 * @param {import('../../source/origin').Origin} template.origin
 * @param {import('../../template/tree/sites').Site[]} template.sites
 * @param {import('../../template/tree/sites').Copy[]} template.copies
 * @param {string} [template.variable] a free name for the probes. Without it, nothing counts
 * @returns {import('../../source/edits').Code}
 */
function withCoverage(module, { origin, sites, copies, variable }) {
  const constructs = constructsOf(module.code)
  const hidden = withoutRangeStarts(module, constructs)
  if (!variable) return applyEdits(hidden, hintsFor(constructs))

  const { file, start, saved } = origin
  const probes = new Probes(variable, file)
  const calls = new Calls(module.code, new WrittenCode(copies, origin), probes)
  const range = { start, end: start + Math.max(1, saved.trimEnd().length) }
  calls.onEntry(renderFunctionIn(constructs), { kind: 'region', range })
  for (const site of sites) calls.addSite(site)
  for (const construct of constructs) calls.addConstruct(construct)
  const { code, map } = join(
    [probes.declaration(), applyEdits(hidden, [...hintsFor(constructs), ...calls.edits])],
    true
  )
  return { code: code.slice(0, -1), map }
}

module.exports = { withCoverage }
