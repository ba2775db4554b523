'use strict'
// The `/loader` entry. Like the plugin, it loads parts of the project's tools, so it stays out of any bundle.

const { inPackage, requireUnbundled } = require('./lib/core/installation')

module.exports = requireUnbundled(inPackage('lib/integrations/webpack/html-loader.js'))
