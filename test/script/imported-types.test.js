'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { compile, errorOf, folderWith, propsIn, typed } = require('./support/compile')

const TYPE = 'export interface P { a: boolean }'

function compileIn(root, imports, type = 'P') {
  return compile(typed(`${imports}\ndefineProps<${type}>()`), { filename: path.join(root, 'src/App.vue') })
}

const manifest = fields => JSON.stringify({ name: 'lib', ...fields })
const paths = (target, more) =>
  `// comment\n${JSON.stringify({ compilerOptions: { paths: { '@/*': [target] } }, ...more })}`

test.each([
  ['a file with a BOM and CRLF', './t', { 'src/t.ts': `\ufeff// a\r\n${TYPE}\r\n` }],
  ['a .js request', './t.js', { 'src/t.ts': TYPE, 'src/t.js': 'not read' }],
  ['a file of declarations', './t', { 'src/t.d.ts': 'declare const a: 1\ninterface P { a: boolean }' }],
  ['TSX', './t', { 'src/t.tsx': `const a = <p>it's</p>\n${TYPE}` }],
  ['a folder', '../t', { 't/index.ts': TYPE }],
  [
    'a component',
    './T.vue',
    { 'src/T.vue': `<script lang="ts">type B = boolean // c</script>${typed('export interface P { a: B }')}` }
  ],
  [
    'a renamed re-export',
    './t',
    {
      'src/t.ts': 'export type { Q as P } from "./u"',
      'src/u.ts': 'interface P { a: boolean }\nexport { P as Q }'
    }
  ],
  [
    'a default export',
    './t',
    {
      'src/t.ts': 'import Q from "./u"\nexport type P = Q',
      'src/u.ts': 'export default interface Z { a: boolean }'
    }
  ],
  [
    'a circle of stars',
    './t',
    {
      'src/t.ts': 'export * from "./u"\nexport * from "./v"',
      'src/u.ts': 'export * from "./t"\nexport * from "./none"',
      'src/v.ts': TYPE
    }
  ],
  [
    'a namespace',
    './t',
    {
      'src/t.ts': 'import * as u from "./u"\nexport type P = u.v.P',
      'src/u.ts': 'export * as v from "./v"',
      'src/v.ts': TYPE
    }
  ],
  ['import()', './t', { 'src/t.ts': 'export type P = import("./u").P', 'src/u.ts': TYPE }],
  ['tsconfig paths', '@/t', { 'tsconfig.json': paths('./src/*'), 'src/t.ts': TYPE }],
  [
    'an extended tsconfig',
    '@/t',
    { 'tsconfig.json': '{ "extends": "./c/base.json" }', 'c/base.json': paths('../x/*'), 'x/t.ts': TYPE }
  ],
  [
    'a referenced tsconfig',
    '@/t',
    {
      'tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
      'tsconfig.app.json': paths('./src/*', { include: ['src'] }),
      'src/t.ts': TYPE
    }
  ],
  ['baseUrl', 'x/t', { 'tsconfig.json': '{ "compilerOptions": { "baseUrl": "src" } }', 'src/x/t.ts': TYPE }],
  [
    "a package's types",
    'lib',
    {
      'node_modules/lib/package.json': manifest({ main: 'a.js', types: 'b.d.ts' }),
      'node_modules/lib/b.d.ts': TYPE
    }
  ],
  [
    "a package's main",
    'lib',
    {
      'node_modules/lib/package.json': manifest({ main: 'a.js' }),
      'node_modules/lib/a.js': '',
      'node_modules/lib/a.d.ts': TYPE
    }
  ],
  [
    "a package's exports",
    'lib/x',
    {
      'node_modules/lib/package.json': manifest({
        exports: { './x': { types: './b.d.mts', default: './a.js' } }
      }),
      'node_modules/lib/b.d.mts': TYPE
    }
  ],
  ['@types', 'lib', { 'node_modules/lib/index.js': '', 'node_modules/@types/lib/index.d.ts': TYPE }],
  ['@types of a scope', '@a/b', { 'node_modules/@types/a__b/index.d.ts': TYPE }]
])('a type comes from %s', (_, request, files) => {
  expect(propsIn(compileIn(folderWith(files), `import type { P } from '${request}'`).content)).toEqual({
    a: 'Boolean!'
  })
})

test('the files that were read are dependencies, and an edit is seen', () => {
  const root = folderWith({
    'tsconfig.json': paths('./src/*'),
    'src/t.ts': 'import { B } from "./u"\nimport { C } from "./unused"\nexport interface P { a: B }',
    'src/u.ts': 'export type B = string',
    'src/unused.ts': ''
  })
  const run = () => compileIn(root, 'import { P } from "@/t"')
  const before = run()
  fs.writeFileSync(path.join(root, 'src/u.ts'), 'export type B = number')
  expect([before, run()].map(({ content }) => propsIn(content).a)).toEqual(['String!', 'Number!'])
  expect(before.dependencies.map(file => path.relative(root, file).replaceAll('\\', '/')).sort()).toEqual([
    'src/t.ts',
    'src/u.ts',
    'tsconfig.json'
  ])
})

test("Vue's own types are read", () => {
  const { content } = compile(
    typed(
      'import type { AnchorHTMLAttributes as A } from "vue/types/jsx"\ndefineProps<Pick<A, "href" | "id">>()'
    ),
    { filename: __filename }
  )
  expect(propsIn(content)).toEqual({ href: 'String', id: 'String' })
})

test("Vue's reading reads no file for a type that it accepts", () => {
  expect(
    compile(typed('import { P } from "./t"\ndefineProps<{ a: P }>()'), {
      filename: path.join(folderWith({ 'src/t.ts': TYPE }), 'src/App.vue'),
      corrections: false
    }).dependencies
  ).toEqual([])
})

test.each([
  [{}, /the module "\.\/t" cannot be read/],
  [{ 'src/t.ts': 'export type Q = 1' }, /"\.\/t" exports no type `P`/],
  [{ 'src/t.ts': '\n\nexport type P = {' }, /t\.ts:3: Unexpected end of input/],
  [{ 'src/t.ts': 'export { P } from "./t"' }, /`P` is circular/],
  [{ 'src/t.ts': 'export interface P extends Gone {}' }, /`Gone` is neither/]
])('%j is an error at the type, with the files to watch', (files, reason) => {
  const root = folderWith(files)
  const error = errorOf(() => compileIn(root, 'import { P } from "./t"'))
  expect([error.reason, error.loc.line, error.end - error.start]).toEqual([
    expect.stringMatching(reason),
    3,
    1
  ])
  expect(error.dependencies).toEqual(Object.keys(files).map(name => path.join(root, name)))
})
