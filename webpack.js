'use strict'
// The `/webpack` entry. The plugin gives webpack the paths of loaders, so it stays out of any bundle.

const { inPackage, requireUnbundled } = require('./lib/core/installation')

// A plain assignment, so that Node finds the name for an ESM import.
exports.VueTemplatePlugin = requireUnbundled(inPackage('lib/integrations/webpack/index.js')).VueTemplatePlugin
