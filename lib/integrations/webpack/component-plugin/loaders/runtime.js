'use strict'
// Gives the shared helper as an ES module, of which a bundler keeps only what is used.

const { runtimeAsEsModule } = require('../../../../component/runtime')

module.exports = () => runtimeAsEsModule('normalize')
