/** @jest-environment jsdom */
'use strict'
// Generated templates take the same steps with `memoize` and without. SEED and ROUNDS widen the search.

const { isDeepStrictEqual } = require('node:util')
const { commonJsOf } = require('../../../lib/component/runtime')
const { Random } = require('../../support/random')
const { optionsOf, play } = require('./support/app')
const { generateTemplate } = require('./support/templates')

const FIRST_SEED = Number(process.env.SEED ?? 1)
const ROUNDS = Number(process.env.ROUNDS ?? 40)
const VUES = ['vue', 'vue-2.6.0'].map(name => require(`${name}/dist/vue.runtime.common.prod`))

function helperFrom(code) {
  const exported = {}
  new Function('exports', code)(exported)
  return exported
}

async function compare(Vue, helper, template, seed) {
  const plain = await play(Vue, optionsOf(template, Vue), new Random(seed))
  const memoized = await play(Vue, optionsOf(template, Vue, helper), new Random(seed))
  const step = plain.views.findIndex((view, index) => !isDeepStrictEqual(view, memoized.views[index]))
  return { plain, memoized, step }
}

test.each(VUES.map(Vue => [Vue.version, Vue]))(
  'on Vue %s, nothing differs but the renders of components',
  async (_, Vue) => {
    const helper = helperFrom(commonJsOf('memoize'))
    let spared = 0
    for (let seed = FIRST_SEED; seed < FIRST_SEED + ROUNDS; seed++) {
      const template = generateTemplate(new Random(seed))
      const { plain, memoized, step } = await compare(Vue, helper, template, seed)
      const steps = plain.views.slice(0, step + 1).map(({ taken }) => String(taken))
      expect({ seed, template, steps, view: memoized.views[step] }).toEqual({
        seed,
        template,
        steps,
        view: plain.views[step]
      })
      spared += plain.renders - memoized.renders
    }
    if (ROUNDS >= 40) expect(spared).toBeGreaterThan(ROUNDS)
  },
  30_000 + ROUNDS * 1000
)

// Each is the right code of the helper, a fault in its place, and a template in which that shows.
test.each([
  [
    'old.plan === block.plan',
    'true',
    `<b v-for="i in items" :key="i.id" v-if="flag">{{ two }}<i/><i/></b><b v-else :key="i.id">{{ two }}<u/><u/></b>`
  ],
  [
    'areFieldsInStep(old.built)',
    'true',
    '<p v-for="i in items" :key="i.id"><input :value="two"><i/><i/></p>'
  ],
  [
    'block.isUntouched = !block.isBuilt',
    'block.isUntouched = true, block.isBuilt = false',
    '<my-painter><p><b v-for="i in items" :key="i.id"><i :id="two"/><i/><i/></b></p></my-painter>'
  ],
  ['last.shared.forces', 'false', '<my-box><my-peeker>a</my-peeker></my-box>'],
  ['last.isUnsettled ||', '', '<my-spoiler :level="0">a</my-spoiler>'],
  [
    'invokers[name].fns = options.listeners[name]',
    '',
    '<my-box v-for="i in items" :key="i.id" @poke="heard(i.serial)">a</my-box>'
  ],
  [
    'signature.push(arguments[i])',
    '',
    '<my-box v-for="i in items" :key="i.id"><b @click="heard(i.serial)"/></my-box>'
  ],
  ['!isPrimitive(map[name])', 'false', '<my-reader :source="loose">a</my-reader>'],
  ['!isIdle', 'false', '<my-box><b v-spy/></my-box>']
])('a helper without `%s` is found out', async (right, wrong, content) => {
  const [code, template] = [commonJsOf('memoize'), `<div>${content}</div>`]
  expect(code).toContain(right)
  const differs = async (helper, seed) => (await compare(VUES[0], helper, template, seed)).step >= 0
  const faulty = helperFrom(code.replace(right, wrong))
  let seed = 1
  while (seed < 30 && !(await differs(faulty, seed))) seed++
  expect([await differs(faulty, seed), await differs(helperFrom(code), seed)]).toEqual([true, false])
})
