'use strict'
// Paths, not modules: a measurement of start-up or memory must load only one of the two.

module.exports = {
  reference: require.resolve('vue-template-compiler/build'),
  native: require.resolve('..'),
  sfc: { reference: require.resolve('vue/compiler-sfc'), native: require.resolve('../compiler-sfc') }
}
