'use strict'

const path = require('node:path')
const { compileStyleAsync } = require('../../compiler-sfc')
const { project } = require('../cli/support')
const { codeOf, compile, compileWithVue, optionsFor } = require('./support/compile')

describe('PostCSS', () => {
  const addRule = {
    postcssPlugin: 'add-rule',
    Once(root, { result }) {
      root.append('.added { top: v-bind(b) }')
      result.messages.push({ type: 'dependency', file: 'b.css' })
    }
  }

  test('what a plugin adds is scoped and bound', () => {
    const options = { postcssPlugins: [addRule] }
    expect(compile('.a { top: 0 }', options).code).toBe(compileWithVue('.a { top: 0 }', options).code)
  })

  test('a plugin cannot rename a variable', () => {
    const squash = {
      postcssPlugin: 'squash',
      Declaration: node => void (node.value = node.value.replace(/ /g, ''))
    }
    expect(codeOf('a{b:v-bind("c + d")}', { postcssPlugins: [squash] })).toBe('a[id]{b:var(--1-c___d)}')
  })

  test('only compileStyleAsync waits for a plugin', async () => {
    const postcssPlugins = [{ postcssPlugin: 'late', Once: async root => void root.append('b{}') }]
    expect(compile('', { postcssPlugins }).errors[0].message).toMatch('async')
    expect((await compileStyleAsync(optionsFor('', { postcssPlugins }))).code).toBe('b[data-v-1]{}')
  })

  test("rawResult has the finished tree and the plugins' messages", async () => {
    const options = { postcssPlugins: [addRule] }
    for (const result of [compile('a{}', options), await compileStyleAsync(optionsFor('a{}', options))]) {
      expect(result.rawResult).toBe(result.rawResult)
      expect(result.rawResult.css).toBe(result.code)
      expect(result.rawResult.root.first.selector).toBe('a[data-v-1]')
      expect(result.rawResult.messages).toEqual([{ type: 'dependency', file: 'b.css' }])
    }
  })

  test('rawResult has the options of PostCSS, for a plugin that reads them', () => {
    expect(compile('a{}', { postcssOptions: { theme: 'night' } }).rawResult.opts.theme).toBe('night')
  })

  test('a parser of postcssOptions reads the source', () => {
    const parser = (css, options) => require('postcss').parse(css.replace('BEGIN', '{'), options)
    expect(codeOf('a BEGIN b: v-bind(c)}', { postcssOptions: { parser } })).toBe('a[id] { b: var(--1-c)}')
  })
})

describe('a preprocessor, found beside the file,', () => {
  // Each stand-in writes what it was given into the CSS.
  const { root } = project({
    'node_modules/sass/index.js': `exports.renderSync = ({ data, indentedSyntax, mark }) => {
      if (data === 'bad') throw new Error('from sass')
      return { css: Buffer.from(data + '{' + mark + ':' + indentedSyntax + '}') }
    }`,
    'node_modules/less/index.js': `exports.render = (source, { mark, syncImport }, done) =>
      done(null, { css: source + '{' + mark + ':' + syncImport + '}' })`,
    'node_modules/stylus/index.js': `module.exports = source => ({
      set(name, value) { this[name] = value },
      render() { return source + '{' + this.mark + ':0}' }
    })`
  })
  const filename = path.join(root, 'A.vue')

  test.each([
    ['scss', '.x a[id]{m:undefined}'],
    ['sass', '.x a[id]{m:true}'],
    ['less', '.x a[id]{m:true}'],
    ['styl', 'a[id]{m:0}'],
    ['stylus', 'a[id]{m:0}']
  ])('runs first for %s', (preprocessLang, expected) => {
    const preprocessOptions = { mark: 'm', additionalData: '.x ' }
    expect(codeOf('a', { filename, preprocessLang, preprocessOptions })).toBe(expected)
  })

  test('may be a Sass without renderSync', () => {
    const { root } = project({
      'node_modules/sass/index.js': `exports.compileString = (source, { syntax, loadPaths }) =>
        ({ css: source + '{' + syntax + ':' + loadPaths + '}' })`
    })
    const options = { preprocessLang: 'sass', preprocessOptions: { includePaths: ['b'] } }
    expect(codeOf('a', { filename: path.join(root, 'A.vue'), ...options })).toBe('a[id]{indented:b}')
  })

  test('has its error returned', () => {
    expect(compile('bad', { filename, preprocessLang: 'scss' }).errors).toEqual([new Error('from sass')])
  })

  test('is named if it is missing', () => {
    expect(() => compile('a', { preprocessLang: 'less' })).toThrow('npm install --save-dev less')
  })

  test('is not needed for another language', () => {
    expect(codeOf('a{}', { preprocessLang: 'postcss' })).toBe('a[id]{}')
  })
})
