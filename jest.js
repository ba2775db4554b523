'use strict'
// The `/jest` entry.

const { inPackage, requireUnbundled } = require('./lib/core/installation')

// A plain assignment, so that Node finds the name for an ESM import.
exports.createTransformer = requireUnbundled(inPackage('lib/integrations/jest/index.js')).createTransformer
