/** @jest-environment jsdom */
'use strict'
// `npm test` runs the same suite on Vue 2.7.

const path = require('node:path')
const { describeRuntime } = require('../../runtime/suite')
const { folderOf } = require('./support/projects')

describe('the runtime compiler on Vue 2.6', () =>
  describeRuntime(path.join(folderOf('2.6.14'), 'node_modules/vue')))
