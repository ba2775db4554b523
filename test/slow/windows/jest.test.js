'use strict'

const { HOME, apps } = require('./support/projects')

const { linux, windows } = apps()

async function coverageOf(app) {
  const { stderr } = await app.node(['node_modules/jest/bin/jest.js', '--runInBand', '--coverage'])
  expect(stderr).toMatch(/Tests: +3 passed, 3 total/)
  return JSON.parse(app.read('coverage/coverage-final.json'))
}

test('the tests of an app pass, with the coverage that they have on Linux', async () => {
  const [expected, actual] = await Promise.all([linux, windows].map(coverageOf))
  const onWindows = file => file.replace(linux.folder, HOME).replaceAll('/', '\\')
  expect(Object.keys(actual)).toEqual(Object.keys(expected).map(onWindows))
  expect(Object.keys(actual)).toContain(`${HOME}\\src\\组件\\卡 片.vue`)
  const counts = ({ statementMap, s, b, f }) => ({ statementMap, s, b, f })
  expect(Object.values(actual).map(counts)).toEqual(Object.values(expected).map(counts))
})
