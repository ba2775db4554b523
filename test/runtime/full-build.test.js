/** @jest-environment jsdom */
'use strict'
// The integration tests run the same suite on Vue 2.6.

const { describeRuntime } = require('./suite')

describeRuntime('vue')
