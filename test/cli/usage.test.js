'use strict'

const { spawn } = require('node:child_process')
const { once } = require('node:events')
const { paintFor } = require('../../lib/cli/terminal')
const { withEnv } = require('../support/environment')
const { VTCN, project } = require('./support')

const { vtcn } = project({ 'a.html': '<p/>', 'b.html': '<p/>' })

test('--version and --help', () => {
  expect(vtcn(['--version'])).toMatchObject({
    status: 0,
    stdout: `${require('../../package.json').version}\n`
  })
  expect(vtcn(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/--format.*--out-dir/s) })
  expect(vtcn(['check', '-h']).stdout).not.toContain('--out-dir')
})

test.each([
  [[], 'Name a command'],
  [['constructor'], 'There is no command "constructor"'],
  [['check'], 'Name a file'],
  [['check', '.', '--out-dir=x'], "Unknown option '--out-dir'"],
  [['check', '.', '--format', 'xml'], '--format cannot be "xml"'],
  [['check', '.', '--delimiters', '[['], '--delimiters takes two'],
  [['compile', '.'], 'needs --out-dir'],
  [['explain', '.'], 'takes one template']
])('%j is refused', (args, message) => {
  expect(vtcn(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
})

test.each([
  [true, undefined, '\x1b[31ma\x1b[0m'],
  [true, '1', 'a'],
  [false, undefined, 'a']
])('colour with isTTY %s and NO_COLOR %s', (isTTY, NO_COLOR, expected) => {
  expect(withEnv({ NO_COLOR, TERM: 'xterm' }, () => paintFor({ isTTY })('red', 'a'))).toBe(expected)
})

test('a reader that stops early causes no crash', async () => {
  const child = spawn(process.execPath, [VTCN, 'check', '-'])
  let stderr = ''
  child.stderr.on('data', text => (stderr += text))
  child.stdout.destroy()
  child.stdin.end('<p title="&copy;"/>')
  expect([(await once(child, 'close'))[0], stderr]).toEqual([0, ''])
})

test.each([
  ['<template><p/></template><script setup></script>', [], 0],
  ['<p/>', ['gone.vue'], 2]
])('a closed standard error leaves the exit status of %s with %j', async (input, args, status) => {
  const child = spawn(process.execPath, [VTCN, 'compile', '-', ...args])
  child.stderr.destroy()
  child.stdout.resume()
  child.stdin.end(input)
  expect((await once(child, 'close'))[0]).toBe(status)
})
