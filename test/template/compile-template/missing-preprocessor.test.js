'use strict'

const { runNode } = require('../../support/child')

test.each([
  ['pug', 'Run "npm install --save-dev pug".'],
  ['haml', 'Install the package']
])('without %s, compileTemplate says what to install and the process lives on', (language, advice) => {
  const script = `
    const Module = require('module')
    const { _load } = Module
    Module._load = (request, ...rest) => _load(request === 'pug' ? './missing' : request, ...rest)
    try {
      require(process.argv[1]).compileTemplate({ source: 'p', preprocessLang: process.argv[2] })
    } catch ({ message }) {
      setTimeout(() => console.log(JSON.stringify(message)), 20)
    }`
  expect(runNode(['-e', script, require.resolve('../../..'), language])).toContain(
    `is not installed. ${advice}`
  )
})
