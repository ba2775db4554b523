'use strict'
// Seeded components with scripts, and seeded types.

const NAMES = ['a', 'b', 'count', 'Foo', 'vFocus', 'größe', '$el2', 'Map']

// prettier-ignore
const VALUES = [
  '1', '"s"', '`t${1}`', '/[/]}/g', 'null', '-x', 'x + 1', 'x ?? 1', 'x ? 1 : 2', '[x]', '{ x }', '() => { await1 }',
  'async function () { await x }', 'class {}', 'x`t`', 'ref(0)', 'reactive({})', 'r(0)', 'x.y', 'x()', 'new X', '(1, {})',
  '(x, y)', 'x++', 'x', '(ref(1))', 'x?.()', 'this'
]

// prettier-ignore
const SIMPLE_TYPES = [
  'string', 'number', 'boolean', 'symbol', 'object', 'any', 'null', 'undefined', '"a"', '1', '-1', 'true', 'Date', 'Function',
  'Set<1>', 'Array<1>', 'RegExp', 'Size', 'Shape', 'Late', 'Unknown', 'Record<string, 1>', 'Readonly<1[]>', 'a.B', '`a${1}`',
  '1[]', '[1]', '{ a: 1 }', '{ [K in "a"]: 1 }', '(() => void)', '(new () => void)', 'keyof Shape', 'typeof x', 'Shape["a"]'
]

// In these, $T stands for a type.
// prettier-ignore
const TYPE_FORMS = [
  '$T | $T', '$T & $T', '($T)', '{ a: $T; b?: $T; "c-d"(a: $T): $T }', '{ (e: $T): void }', 'Partial<$T>', 'Required<$T>',
  'Omit<$T, $T>', 'Pick<$T, $T>', 'Record<$T, $T>', 'Exclude<$T, $T>', 'Extract<$T, $T>', 'NonNullable<$T>', 'Capitalize<$T>',
  'keyof ($T)', '($T)[$T]', '[$T, $T][number]', '($T)[]', '{ [K in $T as `on${K}`]?: $T }', '{ [K in keyof ($T)]-?: $T }',
  '(($T) extends ($T) ? $T : $T)', '`${$T}-${$T}`', 'T0', 'T1', 'T2<$T>', 'I', 'I', 'E', 'E.A', 'N.X', 'Far', 'far.Far',
  'import("./far").Box<$T>', 'Lost'
]

class ComponentGenerator {
  constructor(random, lang) {
    this.random = random
    this.lang = lang
    this.unused = random.shuffled(NAMES)
  }

  name() {
    return this.unused.pop() ?? `n${this.random.below(1e6)}`
  }

  end() {
    return this.random.pick([';\n', ';', ' // c\n', '\n', '; /* export default */\r\n'])
  }

  import() {
    const { random } = this
    const from = random.pick(['"vue"', '"./a.vue"', "'./b'"])
    const list = () =>
      `{ ${random.list(0, 2, () => random.pick([this.name(), `x as ${this.name()}`])).join(', ')} }`
    const clause = random.pick([
      () => this.name(),
      list,
      () => `* as ${this.name()}`,
      () => `${this.name()}, ${list()}`
    ])
    return random.chance(0.1) ? `import ${from}` : `import ${clause()} from ${from}`
  }

  declaration() {
    const { random } = this
    const value = () =>
      random.pick(
        this.lang === 'ts'
          ? [...VALUES, 'x as 1', 'ref<1>(1)', '<1>[]', 'x!']
          : [...VALUES, '<a b={1}>{"}"}it\'s</a>']
      )
    const target = () =>
      random.pick([
        () => this.name(),
        () => this.name(),
        () => `{ ${this.name()}, k: [${this.name()} = 1], ...${this.name()} }`,
        () => `[${this.name()}, , ...${this.name()}]`
      ])()
    return random.weighted([
      [
        6,
        () =>
          `${random.pick(['const', 'const', 'let', 'var'])} ${random
            .list(1, 2, () => `${target()} = ${value()}`)
            .join(', ')}`
      ],
      [1, () => `function ${this.name()}() { return /}/ }`],
      [1, () => `class ${this.name()} { a = 1 }`]
    ])()
  }

  type() {
    const types = this.random.list(1, 3, () => this.random.pick(SIMPLE_TYPES))
    return this.random.chance(0.2) ? `(${types.join(' & ')})` : types.join(' | ')
  }

  members() {
    const member = index =>
      this.random.pick([
        `p${index}: ${this.type()}`,
        `readonly p${index}?: ${this.type()}`,
        `p${index}(a: 1): void`,
        `"q${index}": 1`
      ])
    return `{ p: 1; ${this.random.list(0, 4, member).join(this.random.pick([';', ',', '\n']))} }`
  }

  typedMacros() {
    const { random } = this
    const call = `defineProps<${random.pick([this.members(), 'Props'])}>()`
    const defaults = random.pick([
      '{ p: 1, p0: () => [] }',
      '{ p1() { return 1 }, "p2": 2 }',
      '{ ...x }',
      '{}'
    ])
    return [
      `const props = ${random.chance(0.5) ? call : `withDefaults(${call}, ${defaults})`}`,
      `${random.pick(['', 'export '])}${random.pick([
        'interface Props extends Shape',
        'type Props ='
      ])} ${this.members()}`,
      `const ${random.pick(['emit', 'fire'])} = defineEmits<${random.pick([
        '(e: "a" | "b") => void',
        '{ (e: "a"): void; (e: 1 | Size): void }'
      ])}>()`,
      'type Size = "s" | 1',
      'interface Shape { a: 1 }',
      'type Late = Size | boolean',
      'enum Kind { A }',
      'declare const ambient: 1'
    ]
  }

  plainMacros() {
    const { random } = this
    return [
      `${random.pick(['', 'const props = ', 'const first = 1, props = '])}defineProps(${random.pick([
        '',
        '["p", "q-r"]',
        '{ p: { default: p => p }, "q": null }'
      ])})`,
      `${random.pick(['', 'const emit = ', 'let { length } = '])}defineEmits(["e"])`
    ]
  }

  setup() {
    const { random } = this
    const macros =
      this.lang === 'ts' && random.chance(0.7)
        ? this.typedMacros()
        : this.plainMacros().filter(() => random.chance(0.7))
    const others = random.list(0, 5, () =>
      random.pick([() => this.import(), () => this.declaration(), () => 'if (x) { var inner }'])()
    )
    const rare = ['defineExpose({ x })', 'import { ref as r } from "vue"'].filter(() => random.chance(0.3))
    return random
      .shuffled([...macros, ...others, ...rare])
      .map(statement => statement + this.end())
      .join('')
  }

  options() {
    // prettier-ignore
    const options = [
      'name: "N"', 'props: ["p"]', 'props: { p: 1, "q": 1, [r]: 1, 2: 1 }', 'inject: { i: 1 }', 'computed: { c() {}, ...x }',
      'methods: { async m() {} }', 'methods: x', 'data() { if (x) return { no: 1 }; return { d: 1 } }', 'data: () => ({ no: 1 })',
      'setup() { return ({ s }) }', '"props": ["no"]', '...x'
    ]
    const literal = `{ ${this.random.list(0, 4, () => this.random.pick(options)).join(', ')} }`
    return this.random.pick([literal, literal, `(${literal})`, `make(${literal})`])
  }

  plain() {
    const { random } = this
    const statements = random.list(0, 3, () =>
      random.pick([() => this.import(), () => this.declaration(), () => `export ${this.declaration()}`])()
    )
    if (random.chance(0.8)) statements.push(`\nexport default ${this.options()}`)
    return random
      .shuffled(statements)
      .map(statement => `${statement};\n`)
      .join('')
  }

  template() {
    // prettier-ignore
    const uses = ['<foo/>', '<p v-focus/>', '{{ a }}', '<p :k="{ b }"/>', '<p ref="count"/>', '<p v-for="i in größe"/>', '<p @k="$el2++"/>', '<Map/>']
    return `<template><div>${uses.filter(() => this.random.chance(0.4)).join('')}</div></template>`
  }
}

/** A component on which Vue and this package must agree. */
function generateComponent(random) {
  const lang = random.pick([undefined, 'ts'])
  const generator = new ComponentGenerator(random, lang)
  const attribute = lang ? ` lang="${lang}"` : ''
  const hasSetup = random.chance(0.7)
  const blocks = [
    hasSetup && `<script setup${attribute}>\n${generator.setup()}\n</script>`,
    (!hasSetup || random.chance(0.4)) && `<script${attribute}>\n${generator.plain()}</script>`,
    random.chance(0.8) && generator.template(),
    random.chance(0.2) &&
      '<style>a { top: v-bind(props.p); left: v-bind("x + Math.E") /* v-bind(no) */ }</style>'
  ]
  return { source: random.shuffled(blocks.filter(Boolean)).join('\n'), lang }
}

function generateType(random, depth) {
  if (depth <= 0) return random.pick([...SIMPLE_TYPES, '"b"', 'T0', 'I', 'Far', 'never'])
  return random.pick(TYPE_FORMS).replace(/\$T/g, () => generateType(random, depth - 1))
}

/** A component whose types may be circular or senseless. It imports from `./far`, in this folder's fixtures. */
function generateTypedComponent(random) {
  const type = () => generateType(random, random.between(0, 3))
  return `<script setup lang="ts">
import type { Far, Lost } from './far'
import * as far from './far'
type T0 = ${type()}
type T1 = ${type()}
type T2<T, U = T> = ${type()} | U
interface I extends ${random.pick(['T0', 'T1', 'Far', 'I', 'T2<Far>'])} { a: ${type()}; get b(): ${type()} }
enum E { A = 'a', B = 1 }
namespace N { export type X = ${type()} }
const props = withDefaults(defineProps<${type()}>(), { a: 1 })
${random.chance(0.3) ? `const emit = defineEmits<${type()}>()` : ''}
</script>`
}

module.exports = { generateComponent, generateTypedComponent }
