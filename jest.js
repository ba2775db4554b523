'use strict'
// The `/jest` entry.

const { inPackage, requireUnbundled } = require('./lib/core/installation')

const { createTransformer } = requireUnbundled(inPackage('lib/integrations/jest/index.js'))

const transformer = createTransformer()

// Plain assignments, so that Node finds the names for an ESM import.
exports.createTransformer = createTransformer
exports.getCacheKey = transformer.getCacheKey
exports.process = transformer.process
