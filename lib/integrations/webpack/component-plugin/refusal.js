'use strict'
// What the plugin says when it cannot give the app that vue-loader gives.

/** @param {string} text completes "VueComponentPlugin …" */
const refusal = text =>
  Object.assign(new Error(`VueComponentPlugin ${text} Keep vue-loader, and add VueTemplatePlugin instead.`), {
    hideStack: true
  })

module.exports = { refusal }
