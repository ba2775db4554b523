'use strict'

const js = require('@eslint/js')
const globals = require('globals')

module.exports = [
  { ignores: ['build/', '**/dist/', '.cache/', 'browser.js'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' }
  },
  { files: ['test/**'], languageOptions: { globals: { ...globals.jest, ...globals.browser } } },
  {
    // The sources of apps that webpack builds.
    files: ['examples/app/src/**/*.js', 'test/**/fixtures/**/src/**/*.js'],
    languageOptions: { sourceType: 'module', globals: globals.browser }
  }
]
