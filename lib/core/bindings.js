'use strict'
// The kinds of a script's names, as Vue spells them and as the core numbers them.

const { Binding } = require('./protocol')

const BINDING_KINDS = new Map([
  ['setup-const', Binding.CONST],
  ['setup-reactive-const', Binding.REACTIVE_CONST],
  ['setup-let', Binding.LET],
  ['setup-ref', Binding.REF],
  ['setup-maybe-ref', Binding.MAYBE_REF],
  ['props', Binding.PROPS],
  ['data', Binding.DATA],
  ['options', Binding.OPTIONS]
])

/** @type {string[]} by number */
const BINDING_NAMES = []
for (const [name, kind] of BINDING_KINDS) BINDING_NAMES[kind] = name

module.exports = { BINDING_KINDS, BINDING_NAMES }
