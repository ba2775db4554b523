'use strict'
// The cause of a warning, for each thing that a component may lack.

const MISTAKES = { name: 'unknown-name', prop: 'missing-prop', slot: 'unknown-slot' }

module.exports = { MISTAKES }
