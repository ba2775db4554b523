'use strict'
// The runtime dependencies must suit the old tools that the package itself suits.
// Yarn 1 checks their `engines`, in test/slow/release.

const fs = require('node:fs')
const { parse } = require('acorn')
const { dependencies } = require('../../package.json')
const { runNode } = require('../support/child')

// One is for the C++ compiler, and one for vtcn.
const LOADED = Object.keys(dependencies).filter(name => !['node-addon-api', 'tinyglobby'].includes(name))

test.each(LOADED)('%s is ES2019, without `node:` prefixes', name => {
  const files = runNode(['--print', `require('${name}'), JSON.stringify(Object.keys(require.cache))`])
  expect(files).not.toEqual([])
  for (const file of files.filter(file => !file.endsWith('.json'))) {
    const source = fs.readFileSync(file, 'utf8')
    expect(() => parse(source, { ecmaVersion: 2019, allowReturnOutsideFunction: true })).not.toThrow()
    expect(source).not.toMatch(/require\(['"]node:/)
  }
})
