'use strict'

const { compile, errorOf, folderWith, load, propsIn, typed } = require('./support/compile')

const FULL = 'interface Full { id: number; label?: string; open: boolean }\n'
const propsOf = (type, declarations = '', options = undefined) =>
  propsIn(compile(typed(`${FULL}${declarations}\ndefineProps<${type}>()`), options).content)

describe('props from', () => {
  test.each([
    ['Omit<Full, "id" | "open">', { label: 'String' }],
    ['Pick<Full, "open">', { open: 'Boolean!' }],
    ['Partial<Pick<Full, "id">>', { id: 'Number' }],
    ['Required<Omit<Full, Exclude<keyof Full, "label">>>', { label: 'String!' }],
    ['Readonly<{ "a-b": 1 }>', { 'a-b': 'Number!' }],
    ['Record<"a" | "b", Date>', { a: 'Date!', b: 'Date!' }],
    ['{ a?: string | number } & { a: string; b?: 1 }', { a: 'String!', b: 'Number' }],
    ['{ a: 1; b: 1 } | { a: "" }', { a: 'Number|String!', b: 'Number' }],
    ['{ inner: Pick<Full, "id"> }["inner"]', { id: 'Number!' }],
    ['{ a: 1 }[][number]', { a: 'Number!' }],
    ['[1, { a: 1 }][1]', { a: 'Number!' }],
    ['NonNullable<{ a: 1 } | undefined>', { a: 'Number!' }],
    ['{ [K in keyof Full]: Full[K][] }', { id: 'Array!', label: 'Array', open: 'Array!' }],
    ['{ [K in keyof Full as K extends "label" ? K : never]-?: Full[K] }', { label: 'String!' }],
    ['{ [K in "a" | "b" as `on${Capitalize<K>}`]?: () => void }', { onA: 'Function', onB: 'Function' }],
    ['{ [K in keyof Full & "id"]: 1 } & Record<string, unknown>', { id: 'Number!' }]
  ])('%s', (type, expected) => expect(propsOf(type)).toEqual(expected))

  test.each([
    ['generics', 'type Box<T, U = T[]> = { a: T; b: U }', '(Box<boolean>)', { a: 'Boolean!', b: 'Array!' }],
    [
      'bases',
      'interface A<T> { a: T; b: 1 }\ninterface B extends A<""> { b?: true }',
      '(B)',
      { a: 'String!', b: 'Boolean' }
    ],
    [
      'merged interfaces',
      'interface A { a: 1 }\ninterface A { b: 1 }',
      '(A)',
      { a: 'Number!', b: 'Number!' }
    ],
    ['namespaces', 'namespace A.B { type C = 1; export interface D { a: C } }', 'A.B.D', { a: 'Number!' }],
    ['declare global', 'declare global { interface G { a: 1 } }', 'G', { a: 'Number!' }],
    ['an enum', 'enum E { A = "a" }', '{ [K in E]: 1 } & { [E.A]?: 1 }', { a: 'Number!' }],
    [
      'a type that holds itself',
      'interface Tree { a: Tree[]; b?: Partial<Tree> }',
      '(Tree)',
      { a: 'Array!', b: 'Object' }
    ],
    ['a name that a built-in has', 'type Partial<T> = { a: T }', '(Partial<1>)', { a: 'Number!' }]
  ])('%s', (_, declarations, type, expected) => expect(propsOf(type, declarations)).toEqual(expected))
})

test.each([
  ['string | null', 'String|null'],
  ['Full["open"] | ""', 'Boolean|String'],
  ['readonly string[]', 'Array'],
  ['Readonly<string[]>', 'Array'],
  ['Exclude<"a" | 1, 1>', 'String'],
  ['string & { brand: 1 }', 'String'],
  ['Full & { a: 1 }', 'Object'],
  ['keyof Full', 'String'],
  ['`a${number}`', 'String'],
  ['E', 'Number|String'],
  ['Callable', 'Function'],
  ['List', 'Array'],
  ['C', 'Object'],
  ['RegExp', 'RegExp'],
  ['HTMLElement', 'null'],
  ['string | typeof x', 'null'],
  ['boolean | HTMLElement', 'Boolean|null'],
  ['Loop', 'null']
])('a prop of the type %s is checked as %s', (type, expected) => {
  const declarations =
    'enum E { A, B = "b" }\ninterface Callable { (): 1 }\ninterface List extends Array<1> {}\nclass C {}\ntype Loop = Loop'
  expect(propsOf(`({ a?: ${type} })`, declarations).a).toBe(expected)
})

test.each([
  ['Nowhere', '', '`Nowhere` is neither declared nor imported'],
  ['A', 'type A = B\ntype B = A', '`A` is circular'],
  ['(A)', 'interface A extends B {}\ninterface B extends A {}', '`A` is circular'],
  ['Omit<Full, Keys>', '', '`Keys` is neither'],
  ['Partial<typeof x>', '', '`typeof x` cannot be read without a type checker'],
  ['Full extends { id: infer T } ? T : 1', '', 'without a type checker'],
  ['({ [KEY]: 1 })', '', '`KEY` cannot be read'],
  ['Full["nope"]', '', '`Full` has no member `nope`'],
  ['string', '', 'not an object type']
])('%s is an error that names the cause', (type, declarations, reason) => {
  expect(errorOf(() => propsOf(type, declarations)).reason).toContain(reason)
})

test.each([
  ['{ a: [id: 1]; "b:c": [] }', ['a', 'b:c']],
  ['Pick<{ a: []; b: [] }, "b">', ['b']],
  ['((e: Names) => void) & { (e: "c"): void }', ['a', 'b', 'c']],
  ['(Derived)', ['a', 'b', 'x']]
])('emits from %s', (type, expected) => {
  const declarations =
    'type Names = "a" | "b"\ninterface Base { (e: Names): void }\ninterface Derived extends Base { (e: "x"): void }'
  expect(
    load(compile(typed(`${declarations}\nconst emit = defineEmits<${type}>()`)).content).default.emits
  ).toEqual(expected)
})

test('in production, the types stay that change what a prop holds', () => {
  const code =
    'type F = () => 1\nconst p = withDefaults(defineProps<Partial<{ a: boolean; f: F; s: string }>>(), { f: () => 1 })'
  const { props } = load(compile(typed(code), { isProd: true }).content).default
  expect(props).toEqual({
    a: { type: Boolean },
    f: { type: Function, default: expect.any(Function) },
    s: null
  })
})

describe('what Vue accepts and misreads changes only with corrections', () => {
  test.each([
    ['interface P extends Pick<Full, "id"> { a: 1 }', { a: 'Number!' }, { id: 'Number!', a: 'Number!' }],
    ['interface P { "a-b": 1 }', {}, { 'a-b': 'Number!' }],
    ['interface P { a: Full["open"] }', { a: 'null!' }, { a: 'Boolean!' }]
  ])('%s', (declaration, before, after) => {
    expect([false, true].map(corrections => propsOf('P', declaration, { corrections }))).toEqual([
      before,
      after
    ])
  })

  test('a default under a key in quotes', () => {
    const source = typed('withDefaults(defineProps<{ a?: 1 }>(), { "a": 1 })')
    expect(
      [false, true].map(corrections => load(compile(source, { corrections }).content).default.props.a.default)
    ).toEqual([undefined, 1])
  })
})

test('the types that are written for props and emits pass the checker', () => {
  const ts = require('typescript')
  const code = `${FULL}const props = withDefaults(defineProps<Partial<Full>>(), { label: 'a' })
    const label: string = props.label
    const emit = defineEmits<{ change: [id: number] }>()
    emit('change', 1)
    // @ts-expect-error
    emit('change', label)`
  // Checking against all of Vue's types takes seconds. This is what they ask of setup().
  const vue = `declare module 'vue' {
    type Context = { emit: (event: string, ...args: any[]) => void; expose: any; slots: any; attrs: any }
    function defineComponent(options: { setup: (props: {}, context: Context) => {}; [key: string]: unknown }): {}
  }`
  const root = folderWith({ 'App.ts': compile(typed(code)).content, 'vue.d.ts': vue })
  const options = { strict: true, lib: ['lib.es5.d.ts'], types: [], skipDefaultLibCheck: true }
  const checked = ts.createProgram([`${root}/App.ts`, `${root}/vue.d.ts`], options)
  expect(ts.getPreEmitDiagnostics(checked).map(({ messageText }) => messageText)).toEqual([])
})

test.each([
  ['keyof { 404: 1; 500: 1 }', 'Number!'],
  ['keyof { "404": 1 }', 'String!'],
  ['keyof { a: 1; [1]: 1 }', 'String|Number!'],
  ['keyof Partial<Omit<Record<1 | "a", 1>, "a">>', 'Number!'],
  ['keyof { [K in keyof { 1: 1 }]: 1 }', 'Number!'],
  ['Extract<keyof { a: 1; 2: 1 }, string>', 'String!'],
  ['keyof { a: 1; [key: number]: 1 }', 'String|Number!'],
  ['keyof { a: 1; [key: string]: 1 }', 'String|Number!'],
  ['keyof Record<number, 1>', 'Number!'],
  ['{ a: 1; [key: string]: 1 | "" }[string]', 'Number|String!'],
  ['Record<string, boolean>["a"]', 'Boolean!']
])('the keys in %s', (type, expected) => expect(propsOf(`Readonly<{ a: ${type} }>`)).toEqual({ a: expected }))

test('an index signature does not hinder a mapping', () => {
  const declarations = `interface Open { a: 1; b: ""; [key: string]: unknown }
    type Keys = { [K in keyof Open]: K extends "a" ? K : never }[keyof Open]`
  expect(propsOf('Pick<Open, Keys>', declarations)).toEqual({ a: 'Number!' })
  expect(propsOf('{ [K in keyof Open as Open[K] extends 1 ? K : never]: 1 }', declarations)).toEqual({
    a: 'Number!'
  })
})

test.each([
  ['interface P extends /* @vue-ignore */ Gone<1>, Full {}', ['id', 'label', 'open']],
  ['interface P extends\n// @vue-ignore: global\nGone.A, Full {}', ['id', 'label', 'open']],
  ['interface P extends /** @vue-ignore */ Full { a: 1 }', ['a']],
  ['type P = /* @vue-ignore */ Gone & { a: 1 }', ['a']],
  ['type P = { a: 1 } & /* @vue-ignore */ (typeof b | Gone)', ['a']],
  ['type P = { a: "@vue-ignore" } & /* other */ { b: 1 }', ['a', 'b']]
])('@vue-ignore in %s', (declarations, names) => {
  expect(Object.keys(propsOf('Readonly<P>', declarations))).toEqual(names)
})

test('a prop of an ignored type takes any value', () => {
  const declarations = 'interface Callback extends /* @vue-ignore */ Gone {}'
  expect(propsOf('Partial<{ a: /* @vue-ignore */ Full; b: Callback }>', declarations)).toEqual({
    a: 'null',
    b: 'null'
  })
})
