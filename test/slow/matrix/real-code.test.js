'use strict'
// Holds the parsers against Babel and PostCSS on the sources of large published packages.

const { parse } = require('@babel/parser')
const vue = require('vue/compiler-sfc')
const { publishedFiles } = require('../../../bench/published')
const { compileScript, compileStyle } = require('../../../compiler-sfc')

const SCRIPTS = {
  '@blueprintjs/core@5.16.0': ['ts', 'tsx'],
  '@types/node@22.10.2': ['ts'],
  '@vscode/webview-ui-toolkit@1.4.0': ['ts'],
  'effect@3.12.0': ['ts'],
  'element-ui@2.15.14': ['js'],
  'react-toolbox@1.3.4': ['js', 'jsx'],
  'rxjs@7.8.1': ['ts'],
  'semantic-ui-react@2.1.5': ['js'],
  'three@0.171.0': ['js'],
  'vue@2.7.16': ['js', 'mjs', 'ts']
}

const STYLES = [
  '@fortawesome/fontawesome-free@6.7.2',
  'animate.css@4.1.1',
  'bootstrap@5.3.3',
  'element-ui@2.15.14',
  'open-props@1.7.8',
  'vuetify@2.7.2'
]

const langOf = name => (/\.tsx?$/.exec(name) ?? ['.jsx'])[0].slice(1)

function namesIn(node) {
  if (!node) return []
  if (node.type === 'Identifier') return [node.name]
  const inner = node.declarations ?? node.specifiers ?? node.properties ?? node.elements
  if (inner) return inner.flatMap(namesIn)
  return namesIn(node.id ?? node.local ?? node.left ?? node.argument ?? node.value)
}

const DECLARES = /^(Variable|Function|Class|Import|TSEnum)Declaration$/

/** The variables that the statements at the top declare, or undefined if Babel refuses the code. */
function readByBabel({ name, source }) {
  const lang = langOf(name)
  const types = lang === 'jsx' ? [] : [['typescript', { dts: name.endsWith('.d.ts') }]]
  const plugins = ['decorators-legacy', 'importAttributes', ...types, ...(lang === 'ts' ? [] : ['jsx'])]
  try {
    const { body } = parse(source, { sourceType: 'module', allowUndeclaredExports: true, plugins }).program
    return body
      .map(node => node.declaration ?? node)
      .filter(({ type }) => DECLARES.test(type))
      .flatMap(namesIn)
  } catch {
    return undefined
  }
}

function differenceOn(file) {
  const expected = readByBabel(file)
  // What a file of declarations leaves out, only `declare` may leave out in a component.
  const content = file.name.endsWith('.d.ts') ? `declare module 'a' {${file.source}\n}` : file.source
  const script = { content, lang: langOf(file.name), start: 0, end: content.length }
  const { fault, moduleNames } = compileScript(
    { source: content, script },
    { genDefaultAs: 'main', sourceMap: false }
  )
  if (!expected) return fault ? [] : [`${file.name}: only Babel refuses it`]
  if (fault) return [`${file.name}: ${fault.msg} at ${content.slice(fault.start, fault.start + 60)}`]
  const found = new Set(moduleNames)
  const missed = content === file.source ? expected.filter(name => !found.has(name)) : []
  return missed.length ? [`${file.name}: missed ${missed}`] : []
}

test.each(Object.entries(SCRIPTS))('the scripts of %s', (spec, extensions) => {
  const files = publishedFiles(spec, extensions)
  expect(files.length).toBeGreaterThan(20)
  expect(files.flatMap(differenceOn)).toEqual([])
})

test.each(STYLES)('the stylesheets of %s', spec => {
  const files = publishedFiles(spec, ['css'])
  const differs = ({ name, source }) => {
    const options = {
      source: source.replace(/\/\*# sourceMappingURL=.*/g, ''),
      filename: name,
      id: 'data-v-1'
    }
    return compileStyle(options).code !== vue.compileStyle(options).code
  }
  expect(files).not.toEqual([])
  expect(files.filter(differs).map(({ name }) => name)).toEqual([])
})
