'use strict'
// As style-loader does for a page, it adds the CSS to a list when the module runs.

exports.pitch = request => `
  var sheet = require(${JSON.stringify(`!!${request}`)}).default
  sheets.push(sheet.toString())
  module.exports = sheet.locals || {}`
