'use strict'

const { VueTemplatePlugin } = require('./plugin')

exports.VueTemplatePlugin = VueTemplatePlugin
