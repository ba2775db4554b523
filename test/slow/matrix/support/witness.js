'use strict'
// Tells which compiler a build used, by the files that Node loaded.

const WITNESS = `
const Module = require('module')
const load = Module.prototype.load
Module.prototype.load = function (file) {
  require('fs').appendFileSync(__dirname + '/loaded.txt', file + '\\n')
  return load.call(this, file)
}`

/** Runs a tool, and gives what it printed and the paths that it loaded, in child processes too. */
async function witness(project, tool, args) {
  project.remove('loaded.txt')
  project.write('witness.js', WITNESS)
  const { stdout, stderr } = await project.tool(tool, args, { NODE_OPTIONS: '--require ./witness.js' })
  return { output: stdout + stderr, loaded: project.read('loaded.txt') }
}

/** Our template loader ran, and vue-loader's did not. */
function expectPluginAtWork({ output, loaded }) {
  expect(output).not.toContain('VueTemplatePlugin')
  expect(loaded).toContain('template-loader.js')
  expect(loaded).not.toContain('templateLoader.js')
}

module.exports = { expectPluginAtWork, witness }
