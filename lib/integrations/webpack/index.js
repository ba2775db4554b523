'use strict'

const { VueTemplatePlugin } = require('./template-plugin/plugin')

exports.VueTemplatePlugin = VueTemplatePlugin
