'use strict'
// The `/rsbuild` entry. The plugin gives Rspack the paths of loaders, so it stays out of any bundle.

const { inPackage, requireUnbundled } = require('./lib/core/installation')

// A plain assignment, so that Node finds the name for an ESM import.
exports.pluginVue2 = requireUnbundled(inPackage('lib/integrations/rsbuild/plugin.js')).pluginVue2
