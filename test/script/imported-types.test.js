'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { TypeModules } = require('../../lib/component/script/type-modules')
const { compile, errorOf, folderWith, propsIn, typed } = require('./support/compile')

const TYPE = 'export interface P { a: boolean }'
const WRONG = 'export interface P { wrong: boolean }'

function compileIn(root, imports, type = 'P') {
  return compile(typed(`${imports}\ndefineProps<${type}>()`), { filename: path.join(root, 'src/App.vue') })
}

const manifest = fields => JSON.stringify({ name: 'lib', ...fields })
const paths = (target, more) =>
  `// comment\n${JSON.stringify({ compilerOptions: { paths: { '@/*': [target] } }, ...more })}`

const LAYOUTS = [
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
  ['@types of a scope', '@a/b', { 'node_modules/@types/a__b/index.d.ts': TYPE }],
  ['a tsconfig with a BOM', '@/t', { 'tsconfig.json': `\ufeff${paths('./src/*')}`, 'src/t.ts': TYPE }],
  ['a file in UTF-16', './t', { 'src/t.ts': Buffer.from(`\ufeff${TYPE}`, 'utf16le') }],
  ['a component by an alias', '@/T.vue', { 'tsconfig.json': paths('./src/*'), 'src/T.vue': typed(TYPE) }],
  ['a component without its extension', './T', { 'src/T.vue': typed(TYPE) }],
  ['a folder beside a component', './T', { 'src/T.vue': typed(WRONG), 'src/T/index.ts': TYPE }],
  ['the folder itself', '.', { 'src.ts': WRONG, 'src/index.ts': TYPE }],
  [
    "a package's component",
    'lib/T.vue',
    {
      'node_modules/lib/package.json': manifest({ exports: { './*': './src/*' } }),
      'node_modules/lib/src/T.vue': typed(TYPE)
    }
  ],
  [
    'exports that only the bundler reads',
    'lib/x',
    {
      'tsconfig.json': '{ "compilerOptions": { "moduleResolution": "node" } }',
      'node_modules/lib/package.json': manifest({ exports: { './x': './b.d.ts' } }),
      'node_modules/lib/b.d.ts': TYPE
    }
  ],
  [
    'a package, where the mode would be classic',
    'lib',
    {
      'tsconfig.json': '{ "compilerOptions": { "module": "esnext" } }',
      'src/lib.ts': WRONG,
      'node_modules/lib/index.d.ts': TYPE
    }
  ],
  [
    'a project with paths of its own',
    '../ui/t',
    {
      'tsconfig.json': paths('./src/*'),
      'src/u.ts': WRONG,
      'ui/tsconfig.json': paths('./*'),
      'ui/t.ts': 'export * from "@/u"',
      'ui/u.ts': TYPE
    }
  ]
]

describe.each([
  ['with TypeScript', {}],
  ['without its API', { 'node_modules/typescript/index.js': 'exports.version = "7.0.0"' }]
])('%s', (_, installed) => {
  test.each(LAYOUTS)('a type comes from %s', (_, request, files) => {
    const { content } = compileIn(
      folderWith({ ...files, ...installed }),
      `import type { P } from '${request}'`
    )
    expect(propsIn(content)).toEqual({ a: 'Boolean!' })
  })

  test('a linked package finds its own packages, as under pnpm', () => {
    const store = 'node_modules/.pnpm/lib/node_modules'
    const root = folderWith({
      ...installed,
      [`${store}/lib/index.d.ts`]: 'export * from "inner"',
      [`${store}/inner/index.d.ts`]: TYPE,
      'node_modules/inner/index.d.ts': WRONG
    })
    fs.symlinkSync(path.join(root, store, 'lib'), path.join(root, 'node_modules/lib'), 'junction')
    expect(propsIn(compileIn(root, 'import { P } from "lib"').content)).toEqual({ a: 'Boolean!' })
  })

  test('a file that would come first is waited for, and taken when it arrives', () => {
    const root = folderWith({ ...installed, 'src/t/index.ts': WRONG })
    const run = () => compileIn(root, 'import { P } from "./t"')
    const [before, again] = [run(), run()]
    expect(before.missingDependencies).toContain(path.join(root, 'src/t.ts'))
    expect([again.dependencies, again.missingDependencies]).toEqual([
      before.dependencies,
      before.missingDependencies
    ])
    fs.writeFileSync(path.join(root, 'src/t.ts'), TYPE)
    expect(propsIn(run().content)).toEqual({ a: 'Boolean!' })
  })

  test('a broken tsconfig is a dependency of the error', () => {
    const root = folderWith({ ...installed, 'tsconfig.json': '{ "compilerOptions": ', 'src/t.ts': TYPE })
    expect(errorOf(() => compileIn(root, 'import { P } from "@/t"')).dependencies).toContain(
      path.join(root, 'tsconfig.json')
    )
  })
})

test('references may form a circle', () => {
  const root = folderWith({
    'tsconfig.json': '{ "files": [], "references": [{ "path": "./a.json" }, { "path": "./gone" }] }',
    'a.json': paths('./src/*', { references: [{ path: '.' }] }),
    'src/t.ts': TYPE
  })
  expect(propsIn(compileIn(root, 'import { P } from "@/t"').content)).toEqual({ a: 'Boolean!' })
})

test('the target of a link is a dependency', () => {
  const root = folderWith({ 'src/other.ts': '', 'shared/t.ts': TYPE })
  fs.symlinkSync(path.join(root, 'shared/t.ts'), path.join(root, 'src/t.ts'))
  expect(compileIn(root, 'import { P } from "./t"').dependencies).toContain(path.join(root, 'shared/t.ts'))
})

describe('a barrel', () => {
  const numbers = count => Array.from({ length: count }, (_, n) => n)
  const barrel = count => ({
    ...Object.fromEntries(numbers(count).map(n => [`src/m${n}.ts`, `export interface P${n} { a${n}: 1 }`])),
    'src/index.ts': numbers(count)
      .map(n => `export * from "./m${n}"`)
      .join('\n')
  })
  const PAST = new Date(2020, 0)

  function settled(files) {
    const root = folderWith(files)
    for (const name of Object.keys(files)) fs.utimesSync(path.join(root, name), PAST, PAST)
    return root
  }

  afterEach(() => jest.restoreAllMocks())

  test('gives many names within the limit of steps', () => {
    const members = numbers(600).map(n => `p${n}: all.P${599 - n}`)
    const { content } = compileIn(
      folderWith(barrel(600)),
      'import * as all from "."',
      `Partial<{ ${members} }>`
    )
    expect(Object.values(propsIn(content))).toEqual(Array(600).fill('Object'))
  })

  test('is read once, and only what a component takes from it is parsed again', () => {
    const root = settled(barrel(20))
    compileIn(root, 'import { P19 as P } from "."')
    const [read, parsed] = [jest.spyOn(fs, 'readFileSync'), jest.spyOn(TypeModules.prototype, 'read')]
    const { content, dependencies } = compileIn(root, 'import { P18 as P } from "."')
    expect(propsIn(content)).toEqual({ a18: 'Number!' })
    expect(read.mock.calls.filter(([name]) => String(name).startsWith(root))).toEqual([])
    expect(parsed.mock.calls.map(([name]) => path.basename(name))).toEqual(['index.ts', 'm18.ts'])
    expect(dependencies).toContain(path.join(root, 'src/m0.ts'))
  })

  test('shows an edit to a module that was only passed', () => {
    const root = settled(barrel(3))
    const run = () => Object.keys(propsIn(compileIn(root, 'import { P2 as P } from "."').content))
    expect([run(), run()]).toEqual([['a2'], ['a2']])
    fs.writeFileSync(path.join(root, 'src/m0.ts'), 'export interface P2 { a0: 1 }')
    expect(run()).toEqual(['a0'])
    fs.writeFileSync(path.join(root, 'src/m0.ts'), 'export interface P0 { a0: 1 }')
    expect(run()).toEqual(['a2'])
  })

  test('passes on no default export', () => {
    const root = folderWith({
      'src/index.ts': 'export * from "./t"',
      'src/t.ts': 'export default interface P {}'
    })
    expect(errorOf(() => compileIn(root, 'import P from "."')).reason).toMatch(/exports no type `default`/)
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
  [{ 'src/t.ts': 'export * from "./none"' }, /the module "\.\/none" cannot be read/],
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
