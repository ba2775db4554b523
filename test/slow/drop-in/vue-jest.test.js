'use strict'

const { VUE_VERSIONS, resolveIn, runIn } = require('./support/projects')

test.each(VUE_VERSIONS)("a component's tests pass with vue2-jest and test-utils on Vue %s", async version => {
  const report = await runIn(version, [resolveIn(version, 'jest/bin/jest'), '--json', '--runInBand'])
  expect(report).toMatchObject({ success: true, numPassedTests: 4, numTotalTests: 4 })
})
