'use strict'

const js = require('@eslint/js')
const node = require('eslint-plugin-n')
const globals = require('globals')

const ENTRIES = [
  'build.js',
  'compiler-sfc.js',
  'index.js',
  'jest.js',
  'loader.js',
  'rsbuild.js',
  'runtime.js',
  'vite.js',
  'webpack.js'
]

// Two would refuse our own `at` and `grow`, and Node has always known the third.
const NOT_JUDGED = ['array-string-prototype-at', 'resizable-and-growable-arraybuffers', 'hashbang']

/** Refuses the APIs that some release of Node in a range lacks. */
const apisOf = version => ({
  plugins: { n: node },
  // Judge methods by their names, whatever they are called on.
  settings: { node: { version }, 'es-x': { aggressive: true } },
  rules: {
    'n/no-unsupported-features/es-builtins': 'error',
    'n/no-unsupported-features/es-syntax': ['error', { ignores: NOT_JUDGED }],
    'n/no-unsupported-features/node-builtins': ['error', { allowExperimental: true }]
  }
})

const REQUIRE = 'CallExpression[callee.name="require"]'
const NEEDS_LATER_TOOLS = [
  {
    selector: `${REQUIRE} > Literal[value=/^node:/]`,
    message: 'Jest 24 and webpack 4 know no `node:` prefix.'
  },
  { selector: 'CallExpression[callee.property.name="at"]', message: 'Node 14 has no `at`.' }
]
const BROKEN_BY_BUNDLING = [
  `${REQUIRE}[arguments.0.type!="Literal"]`,
  'MemberExpression[object.name="require"]',
  'Identifier[name=/^__(dir|file)name$/]'
].map(selector => ({ selector, message: 'webpack rewrites this in a bundle: use lib/core/installation.js.' }))

const EXPLORER_GLOBALS = { ...globals.browser, EXAMPLE_SOURCES: 'readonly', FRAME_SCRIPT: 'readonly' }

module.exports = [
  { ignores: ['build/', '**/dist/', '.cache/', 'browser.js', 'browser-sfc.js', 'lib/**/generated/'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' }
  },
  {
    // What other people's tools load. ES2019 is the last syntax that webpack 4 parses.
    files: [...ENTRIES, 'lib/**/*.js'],
    ignores: ['lib/cli/**'],
    languageOptions: { ecmaVersion: 2019, globals: { globalThis: 'readonly' } },
    ...apisOf('>=14.0.0')
  },
  {
    files: [...ENTRIES, 'lib/**/*.js'],
    ignores: ['lib/cli/**'],
    rules: { 'no-restricted-syntax': ['error', ...NEEDS_LATER_TOOLS, ...BROKEN_BY_BUNDLING] }
  },
  {
    // These are never in a bundle, or know when they are.
    files: ['lib/integrations/{jest,rsbuild,vite,webpack}/**/*.js', 'lib/core/installation.js'],
    rules: { 'no-restricted-syntax': ['error', ...NEEDS_LATER_TOOLS] }
  },
  // Vite is an ES module.
  { files: ['lib/integrations/vite/installed-vite.js'], languageOptions: { ecmaVersion: 2020 } },
  { files: ['lib/cli/**/*.js'], ...apisOf('^16.17.0 || >=18.3.0') },
  {
    // Even an old Node has to parse it, to be told that it is too old.
    files: ['lib/cli/vtcn.js'],
    languageOptions: { ecmaVersion: 2015 }
  },
  {
    // These go into people's apps as they are.
    files: ['component-runtime.js', 'memoize-runtime.js', 'lib/**/hot-client.js'],
    languageOptions: { ecmaVersion: 5, globals: { window: 'readonly' } },
    rules: { 'no-var': 'off' }
  },
  {
    // These do too. A test holds them to ES5.
    files: ['lib/component/runtime/**/*.mjs'],
    languageOptions: {
      ecmaVersion: 2015,
      globals: { global: 'readonly', globalThis: 'readonly', window: 'readonly' }
    }
  },
  { files: ['explorer/src/**/*.js'], languageOptions: { sourceType: 'module', globals: EXPLORER_GLOBALS } },
  {
    files: ['test/**', 'explorer/test/**'],
    languageOptions: { globals: { ...globals.jest, ...globals.browser } }
  },
  {
    // The sources of apps that webpack builds.
    files: ['examples/app/src/**/*.js', 'test/**/fixtures/**/{src,unit}/**/*.js'],
    languageOptions: {
      sourceType: 'module',
      globals: globals.browser,
      parserOptions: { ecmaFeatures: { jsx: true } }
    }
  }
]
