'use strict'
// ESLint must refuse in lib/ what old tools cannot load.

const { runNode } = require('../support/child')

const CASES = [
  ['lib/a.js', 'exports.a?.b', /Parsing error/],
  ['lib/a.js', 'exports.a = exports.b ?? 1', /Parsing error/],
  ['lib/a.js', 'exports.A = class { a = 1 }', /Parsing error/],
  ['webpack.js', 'exports.a = 1_000', /Parsing error/],
  ['lib/integrations/webpack/a.js', "require('node:fs')", /prefix/],
  ['lib/integrations/webpack/a.js', 'exports.a.at(-1)', /no `at`/],
  ['lib/a.js', "Object.hasOwn(exports, 'a')", /hasOwn/],
  ['lib/a.js', "exports.a.replaceAll('a', 'b')", /replaceall/],
  ['lib/a.js', 'exports.a.findLast(Boolean)', /findlast/],
  ['lib/a.js', "throw new Error('a', { cause: 1 })", /error-cause/],
  ['lib/a.js', "require('fs').rmSync('a')", /rmSync/],
  ['lib/a.js', 'structuredClone(exports)', /structuredClone/],
  ['lib/a.js', 'require(exports.a)', /webpack rewrites/],
  ['lib/a.js', 'exports.a = __dirname', /webpack rewrites/],
  ['lib/cli/a.js', 'exports.a.toSorted()', /tosorted/],
  ['lib/cli/vtcn.js', 'exports.a = async () => {}', /Parsing error/]
]

let reports

beforeAll(() => {
  // In a process of its own, as ESLint imports its configuration.
  const script = `
    const eslint = new (require('eslint').ESLint)()
    Promise.all(${JSON.stringify(CASES)}.map(([filePath, code]) => eslint.lintText(code, { filePath })))
      .then(results => console.log(JSON.stringify(results.map(([{ messages }]) => messages))))`
  reports = runNode(['--eval', script])
}, 60_000)

test.each(CASES.map((each, index) => [...each, index]))(
  '%s may not hold %s',
  (_file, _code, reason, index) => {
    expect(reports[index].map(({ message }) => message).join()).toMatch(reason)
  }
)
