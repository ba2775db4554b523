'use strict'
// Coverage of components under the oldest and the newest Vitest, with both providers.

const { oldNode } = require('../../support/projects/old-node')
const { run } = require('../../support/projects/run')
const { expectCoverage } = require('./support/coverage')
const toolchains = require('./support/toolchains')

const CONFIG = `
import vue from 'vue-template-compiler-native/vite'
export default {
  plugins: [vue()],
  test: {
    globals: true,
    environment: 'jsdom',
    alias: { vue: 'vue/dist/vue.runtime.common.js' },
    coverage: { include: ['src/coverage/*.vue'], reporter: ['json'] }
  }
}`

describe.each([
  ['1.0', toolchains.vite5, async () => process.execPath],
  ['5', toolchains.vite8, () => oldNode(22)]
])('Vitest %s', (version, project, nodeForVitest) => {
  beforeAll(async () => {
    await project.install()
    project.copy('test/slow/matrix/fixtures/unit/coverage', 'src/coverage')
    project.write('vitest.config.mjs', CONFIG)
  })

  test.each(['istanbul', 'v8'])('coverage is right with the provider %s', async provider => {
    const args = [
      'node_modules/vitest/vitest.mjs',
      'run',
      '--coverage.enabled',
      '--coverage.provider',
      provider
    ]
    await run(project.folder, await nodeForVitest(), args)
    expectCoverage(project, { countsLines: version === '1.0' && provider === 'v8', hasSetup: true })
  })
})
