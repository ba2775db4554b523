'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { brief, project } = require('./support')

const BAD = '<p>{{ + }}</p>'
const BAD_COMPONENT = `<template>${BAD}</template>`

const { check, root } = project({
  'src/a.vue': BAD_COMPONENT,
  'src/[id].vue': BAD_COMPONENT,
  'src/mes vues/été.html': BAD,
  'src/main.js': BAD,
  'src/index.html': `<!DOCTYPE html>${BAD}`,
  'src/node_modules/x/a.vue': BAD_COMPONENT,
  'src/.cache/a.vue': BAD_COMPONENT
})

test.each([
  [['src'], ['src/[id].vue', 'src/a.vue', 'src/mes vues/été.html']],
  [['src/**/*.vue'], ['src/[id].vue', 'src/a.vue']],
  [['src/mes vues/*'], ['src/mes vues/été.html']],
  [['src/[id].vue'], ['src/[id].vue']],
  [['src/a.vue', 'src/a.*'], ['src/a.vue']],
  [['src/index.html'], ['src/index.html']]
])('%j are the files %j', (args, files) => {
  expect(check(args).diagnostics.map(({ file }) => file)).toEqual(files)
})

test('takes absolute paths and globs', () => {
  expect(check([path.join(root, 'src', 'mes vues'), path.join(root, 'src', 'a.*')]).files).toBe(2)
})

test.each([
  [BAD, [], 'stdin:1:4 error'],
  [BAD_COMPONENT, [], 'stdin:1:14 error'],
  [BAD_COMPONENT, ['--stdin-name', 'src/b.vue'], 'src/b.vue:1:14 error']
])('standard input may be %s', (input, args, expected) => {
  expect(check(['-', ...args], { input }).diagnostics.map(brief)).toEqual([expected])
})

test('names each file that it cannot read, and does the rest', () => {
  const mixed = project({
    'latin1.vue': Buffer.from('<template><p>é</p></template>', 'latin1'),
    'utf16.vue': Buffer.from('<template><p/></template>', 'utf16le'),
    'notes.txt': '',
    'z.html': BAD
  })
  fs.mkdirSync(path.join(mixed.root, 'empty'))
  const report = mixed.check(['gone.vue', 'empty', '*.htm', 'notes.txt', '.'])
  expect(report.diagnostics.map(({ file, message }) => [file, message])).toEqual([
    ['gone.vue', 'Cannot read it: no such file or directory.'],
    ['empty', 'Found no .vue or .html file there.'],
    ['*.htm', 'Found no .vue or .html file there.'],
    ['notes.txt', 'It is neither a .vue nor an .html file.'],
    ['latin1.vue', expect.stringMatching('UTF-8')],
    ['utf16.vue', expect.stringMatching('UTF-8')],
    ['z.html', expect.stringMatching('invalid expression')]
  ])
  expect(report.status).toBe(2)
})

test('a link to a folder is skipped with a tip, unless it is named', () => {
  const linked = project({ 'src/a.html': '<p/>', 'shared/b.html': BAD })
  fs.symlinkSync(path.join(linked.root, 'shared'), path.join(linked.root, 'src/shared'), 'junction')
  expect(linked.check(['src']).diagnostics).toMatchObject([
    { file: 'src/shared', severity: 'tip', message: expect.stringContaining('link to a folder') }
  ])
  expect(linked.check(['src/shared']).diagnostics.map(brief)).toEqual(['src/shared/b.html:1:4 error'])
})

test('a huge file is called too large', () => {
  const huge = project({ 'a.vue': '' })
  fs.truncateSync(path.join(huge.root, 'a.vue'), 600_000_000)
  expect(huge.check(['.'])).toMatchObject({
    status: 2,
    files: 0,
    diagnostics: [{ message: 'It is larger than the size limit of 67,108,864 characters.' }]
  })
})
