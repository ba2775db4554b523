'use strict'
// webpack 4 resolves loaders without reading `exports`, so the entry point is a real file.

module.exports = require('./lib/webpack/html-loader')
