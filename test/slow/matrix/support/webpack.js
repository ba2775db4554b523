'use strict'

/** Installs a toolchain, with the shared components and the script that builds them. */
async function prepare(project) {
  await project.install()
  project.copy('test/integrations/webpack/fixtures/features/src', 'src')
  project.copy('test/integrations/webpack/support/templates.js', 'templates.js')
  project.copy('test/slow/matrix/fixtures/webpack/build.js', 'build.js')
}

/** See fixtures/webpack/build.js for the settings. `plugin: false` makes the stock build. */
async function build(project, settings, env) {
  const argument = JSON.stringify({ entry: './src/Features.vue', plugin: {}, ...settings })
  return JSON.parse((await project.node(['build.js', argument], env)).stdout)
}

module.exports = { build, prepare }
