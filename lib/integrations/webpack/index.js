'use strict'

const { VueComponentPlugin } = require('./component-plugin/plugin')
const { VueTemplatePlugin } = require('./template-plugin/plugin')

module.exports = { VueComponentPlugin, VueTemplatePlugin }
