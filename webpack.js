'use strict'
// The `/webpack` entry. The plugins give webpack the paths of loaders, so they stay out of any bundle.

const { inPackage, requireUnbundled } = require('./lib/core/installation')

const plugins = requireUnbundled(inPackage('lib/integrations/webpack/index.js'))

// Plain assignments, so that Node finds the names for an ESM import.
exports.VueComponentPlugin = plugins.VueComponentPlugin
exports.VueTemplatePlugin = plugins.VueTemplatePlugin
