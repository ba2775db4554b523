'use strict'
// unknown-name, missing-prop and unknown-slot.

const { brief, project } = require('./support')

const vue = (template, script, attributes = '') =>
  `<template>${template}</template>\n<script ${attributes}>${script}</script>`

/** One run over many small apps, each in a folder. Gives the messages and the gaps of each, by its index. */
function checkEach(apps) {
  const files = apps.flatMap((app, index) =>
    Object.entries(app).map(([name, text]) => [`${index}/${name}`, text])
  )
  const { diagnostics, unchecked } = project(Object.fromEntries(files)).check(['.'])
  return apps.map((_, index) => {
    const own = ({ file }) => file.split(/[\\/]/)[0] === String(index)
    return {
      found: diagnostics.filter(own).map(({ message }) => message),
      gaps: unchecked.filter(own).map(({ cause }) => cause)
    }
  })
}

function eachApp(title, cases, appOf, expected) {
  let results
  beforeAll(() => (results = checkEach(cases.map(appOf))))
  test.each(cases.map((row, index) => [row[0], index]))(title, (_, index) =>
    expect(results[index]).toEqual(expected(cases[index]))
  )
}

describe('names', () => {
  const MIXIN = 'export default { methods: { total() {} } }'
  const DECORATORS = "import { Component, Mixins, Prop, Vue } from 'vue-property-decorator'\n"
  // prettier-ignore
  const SOURCES = [
    ['a list of props', "export default { props: ['total'] }"],
    ['data', 'export default { data() { if (a) return { total: 1 }; return {} } }'],
    ['computed, spread from a constant', 'const more = { total() {} }; export default { computed: { ...more } }'],
    ['inject', "export default { inject: { total: 'sum' } }"],
    ['setup()', "import { defineComponent } from 'vue'; export default defineComponent({ setup: () => ({ total: 1 }) })"],
    ['an assignment to this', 'export default { created() { this.total = 1 } }'],
    ['Vuex', "import { mapGetters } from 'vuex'; export default { computed: mapGetters('cart', ['total']) }"],
    ['Pinia', "import { mapState } from 'pinia'; export default { computed: { ...mapState(useCart, { total: 'sum' }) } }"],
    ['a mixin', "import a from './a'; export default { mixins: [a] }", { 'a.js': MIXIN }],
    ['a barrel', "import { a } from './all'; export default { extends: a }", { 'all/index.ts': "export { default as a } from '../a'", 'a.js': MIXIN }],
    ['a package', "import a from 'a'; export default { mixins: [a] }", { 'node_modules/a/index.js': 'module.exports = { props: { total: Number } }' }],
    ['jsconfig.json', "import a from '~/a'; export default { mixins: [a] }", { 'lib/a.js': MIXIN, 'jsconfig.json': '{ "compilerOptions": { "paths": { "~/*": ["./lib/*"] } } }' }],
    ['extend', "import A from './a'; export default A.extend({})", { 'a.js': "import Vue from 'vue'; export default Vue.extend({ props: ['total'] })" }],
    ['a class', `${DECORATORS}@Component export default class extends Vue { @Prop() readonly total!: number }`, {}, 'lang="ts"'],
    ["a class's mixin", `${DECORATORS}import A from './a'; @Component export default class extends Mixins(A) {}`, { 'a.ts': `${DECORATORS}@Component export default class extends Vue { get total() { return 1 } }` }, 'lang="ts"'],
    ['<script setup>', "import { total } from './a'", {}, 'setup'],
    ['typed props', 'defineProps<{ total: number }>()', {}, 'setup lang="ts"']
  ]
  const appOf = ([, script, others, attributes]) => ({
    'App.vue': vue('<p><b v-for="n in total" :id="n + $t(Math.PI)" />{{ totla }}</p>', script, attributes),
    ...others
  })

  describe('that are known', () =>
    eachApp('come from %s', SOURCES, appOf, () => ({
      found: ['The component has no "totla". Did you mean "total"?'],
      gaps: []
    })))

  // prettier-ignore
  const DOUBTS = [
    ['a mixin that is not found', "import a from 'nowhere'; export default { mixins: [a] }"],
    ['the result of an unknown call', 'export default { computed: { ...make() } }'],
    ['a computed key', 'export default { methods: { [name()]() {} } }'],
    ['a computed assignment', 'export default { created() { for (const key in a) this[key] = 1 } }'],
    ['a circle', "import a from './a'; export default { mixins: [a] }", { 'a.js': "import b from './b'; export default { mixins: [b] }", 'b.js': "import a from './a'; export default { mixins: [a] }" }]
  ]

  describe('that cannot all be known', () =>
    eachApp('get no warning beside %s', DOUBTS, appOf, () => ({ found: [], gaps: ['unknown-name'] })))

  test('an assignment counts, and an import of a plain script is named as one', () => {
    const source = vue(
      '<p @click="open = true">\r\n😀 {{ format(1) }}</p>',
      "import format from 'a'; export default {}"
    )
    const { diagnostics } = project({ 'App.vue': `\ufeff${source}` }).check(['.', '--ignore', 'line-ends'])
    expect(diagnostics.map(brief)).toEqual(['App.vue:1:22 unknown-name', 'App.vue:2:7 unknown-name'])
    expect(diagnostics[1].message).toContain('The script imports it')
  })

  test('Vue.mixin, Vue.prototype, --global and --alias give names', () => {
    const { check } = project({
      'src/main.js': "import Vue from 'vue'; Vue.prototype.api = 1; Vue.mixin({ methods: { can() {} } })",
      'src/a.js': MIXIN,
      'src/views/App.vue': vue(
        '<p>{{ api + can() + total + user }}</p>',
        "import a from '@/a'; export default { mixins: [a] }"
      )
    })
    const found = (...flags) => check(['src/views', ...flags]).diagnostics.map(({ message }) => message)
    expect(found()).toEqual([])
    expect(found('--alias', '@=src')).toEqual(['The component has no "user".'])
    expect(found('--alias', '@=src', '--global', 'user')).toEqual([])
  })

  test('a chain of mixins may be deeper than the stack', () => {
    const links = Array.from(
      { length: 15_000 },
      (_, n) => `const m${n + 1} = { mixins: [m${n}], props: ['p${n}'] }`
    )
    const script = `const m0 = { props: ['total'] }\n${links.join('\n')}\nexport default { mixins: [m15000] }`
    const { diagnostics } = project({ 'App.vue': vue('<p>{{ total + p9 + nothing }}</p>', script) }).check([
      '.'
    ])
    expect(diagnostics.map(({ message }) => message)).toEqual(['The component has no "nothing".'])
  })
})

describe('children', () => {
  const CARD = vue(
    '<div><slot name="header" /></div>',
    'export default { props: { userName: { required: true }, size: { required: true, default: 1 } } }'
  )
  const NEEDS = '<my-card> needs the prop "userName".'
  const OPEN = CARD.replace('name="header"', ':name="size"')
  // prettier-ignore
  const USES = [
    ['<my-card />', [NEEDS]],
    ['<my-card user-name="a" />', []],
    ['<my-card :userName.sync="$a" />', []],
    ['<my-card v-bind="$attrs" />', []],
    ['<my-card :[$a]="1" />', []],
    ['<other-card />', []],
    ['<my-card v-model="$a" />', [], CARD.replace('props:', "model: { prop: 'userName' }, props:")],
    ['<my-card user-name="a"><template #header>a</template> </my-card>', []],
    ['<my-card user-name="a"><b slot="heder" /></my-card>', ['<my-card> has no slot "heder", so Vue drops this content. Did you mean "header"?']],
    ['<my-card user-name="a">text</my-card>', ['<my-card> has no default slot, so Vue drops this content.']],
    ['<my-card user-name="a">text</my-card>', [], CARD.replace('props:', 'mounted() { use(this.$slots.default) }, props:')],
    ['<my-card user-name="a"><b slot="any" /></my-card>', [], OPEN, ['unknown-slot']]
  ]
  const appOf = ([use, , card = CARD]) => ({
    'App.vue': vue(use, "import MyCard from './Card'; export default { components: { MyCard } }"),
    'Card.vue': card
  })

  eachApp('%s', USES, appOf, ([, found, , gaps = []]) => ({ found, gaps }))

  test.each([
    ['an import of <script setup>', "import MyCard from './Card.vue'", 'setup'],
    ['a lazy one', "export default { components: { MyCard: () => import('./Card.vue') } }", '']
  ])('%s is a child', (_, script, attributes) => {
    const { check } = project({ 'App.vue': vue('<my-card />', script, attributes), 'Card.vue': CARD })
    expect(check(['App.vue']).diagnostics.map(({ message }) => message)).toEqual([NEEDS])
  })
})
