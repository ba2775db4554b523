'use strict'
// What a report says of the components in fixtures/unit/coverage, and what it should say.

const unique = lines => [...new Set(lines)]

/** The text at which each missed statement, function and branch starts, in the order of the file. */
function missedIn(project, name) {
  const file = `src/coverage/${name}.vue`
  const report = JSON.parse(project.read('coverage/coverage-final.json'))
  const { statementMap, fnMap, branchMap, s, f, b } = report[project.path(file)]
  const lines = project.read(file).split('\n')
  const places = ranges => unique(ranges.map(({ start }) => start.line).sort((x, y) => x - y))
  const textOf = ranges => places(ranges).map(line => lines[line - 1].trim())
  const missed = (map, counts) => Object.keys(map).flatMap(key => (counts[key] ? [] : [map[key]]))
  return {
    statements: textOf(missed(statementMap, s)),
    functions: textOf(missed(fnMap, f).map(({ loc }) => loc)),
    branches: Object.keys(branchMap)
      .flatMap(key => missed(branchMap[key].locations, b[key]))
      .map(({ start }) => lines[start.line - 1].slice(start.column).split(/[ :]/)[0] + ` on ${start.line}`)
  }
}

const LISTENERS = ['@click="count = 0"', '@focus.stop="add"', '@blur="add"']

/** A tool that `countsLines` takes V8's ranges as they are, and knows no statements. */
const expectedOf = ({ countsLines, defersFallback = true }, signature, assignment) => ({
  statements: [
    '<p v-if="count > 9">many</p>',
    '<li v-for="item in []" :key="item">',
    ...(countsLines ? ['{{ item }}', '</li>'] : []),
    ...LISTENERS,
    ...(defersFallback ? ['<em>fallback</em>'] : []),
    ...(countsLines && signature.startsWith('function') ? [signature] : []),
    assignment,
    ...(countsLines ? ['}'] : [])
  ],
  functions: [...LISTENERS, signature],
  branches: ['<p on 3', "'named' on 14", "'negative' on 14"]
})

function expectCoverage(project, { hasSetup, ...tool }) {
  const missed = name => missedIn(project, name)
  expect(missed('Plain')).toEqual(expectedOf(tool, 'reset() {', 'this.count = -1'))
  expect(missed('Typed')).toEqual(expectedOf(tool, 'reset(): void {', 'Object(this).count = -1'))
  expect(missed('Unused').statements).toEqual(
    expect.arrayContaining(['<template>', "return { word: 'unused' }"])
  )
  if (!hasSetup) return
  expect(missed('Setup')).toEqual(expectedOf(tool, 'function reset() {', 'count.value = -1'))
  expect(missed('UnmountedSetup').statements).toContain("const word = ref('unmounted')")
}

module.exports = { expectCoverage }
