'use strict'

const fs = require('node:fs')
const { parse } = require('acorn')
const { RUNTIME } = require('../../../lib/component/runtime')

test.each(Object.keys(RUNTIME))('apart from its exports, %s is ES5', name => {
  const { esModule, commonJs } = RUNTIME[name]
  for (const file of [esModule, commonJs]) {
    const code = fs.readFileSync(file, 'utf8').replace(/^export /gm, '')
    expect(() => parse(code, { ecmaVersion: 5 })).not.toThrow()
  }
})
