'use strict'
// What `vtcn check` has for a project's CI.

const { Progress } = require('../../lib/cli/progress')
const { brief, project } = require('./support')

const { vtcn, check } = project({
  'Typo.vue': '<template><p>{{ one }} {{ two }}</p></template>',
  'Habit.vue': '<template><p @click="$a($b(1))" /></template>',
  'Open.vue': '<template><p>{{ any }}</p></template><script>export default make()</script>'
})

test.each([
  [[], 0],
  [['--max-warnings', '2'], 0],
  [['--max-warnings', '2', '--habits'], 0],
  [['--max-warnings', '1'], 1],
  [['--max-warnings', '0', '--ignore', 'unknown-name'], 0],
  [['--max-warnings', 'many'], 2]
])('with %j the status is %d', (flags, status) => {
  expect(vtcn(['check', '.', ...flags]).status).toBe(status)
})

test('habits share a line unless they are asked for, and JSON has them all', () => {
  const line = "Vue's habits: 1 warning [handler-result]. --habits shows each."
  const [folded, full] = [[], ['--habits']].map(flags => vtcn(['check', 'Habit.vue', ...flags]).stdout)
  expect([folded.includes(line), folded.includes('Habit.vue:1')]).toEqual([true, false])
  expect([full.includes(line), full.includes('Habit.vue:1')]).toEqual([false, true])
  expect(check(['Habit.vue']).diagnostics.map(brief)).toEqual(['Habit.vue:1:14 handler-result'])
})

test('the summary counts what was checked in part, and --unchecked says why', () => {
  expect(vtcn(['check', '.']).stdout).toContain('Checked in part: 1 component; --unchecked says why.')
  expect(vtcn(['check', '.', '--unchecked']).stdout).toMatch(/^Open\.vue: not checked for unknown-name: \w/m)
})

test('a comment silences one cause for one element', () => {
  const input = `<template><div>
<!-- vtcn-ignore unknown-name -->
<p :id="one" @click="$a($b(1))">{{ two }}<b>{{ three }}</b></p>
<p>{{ four }}</p></div></template>`
  expect(check(['-'], { input }).diagnostics.map(brief)).toEqual([
    'stdin:3:14 handler-result',
    'stdin:3:48 unknown-name',
    'stdin:4:7 unknown-name'
  ])
})

test.each([
  [true, ['\rChecked 2 of 9 files\x1b[K', '\r\x1b[K']],
  [false, []]
])('a long run shows its progress; on a terminal: %s', (isTTY, expected) => {
  const now = jest.spyOn(performance, 'now').mockReturnValue(0)
  const environment = jest.replaceProperty(process, 'env', { TERM: 'xterm' })
  const written = []
  const progress = new Progress({ isTTY, write: text => written.push(text) })
  progress.show('Checked', 1, 9)
  now.mockReturnValue(5000)
  progress.show('Checked', 2, 9)
  progress.end()
  now.mockRestore()
  environment.restore()
  expect(written).toEqual(expected)
})
