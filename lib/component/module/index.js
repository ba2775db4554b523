'use strict'

const { compileBlock } = require('./apart')
const { compareComponents } = require('./signature')
const { compileComponent } = require('./whole')

module.exports = { compareComponents, compileBlock, compileComponent }
