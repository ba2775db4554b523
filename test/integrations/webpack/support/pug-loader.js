'use strict'

module.exports = source => require('pug').render(source, { doctype: 'html' })
