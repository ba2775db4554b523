/** @jest-environment jsdom */
'use strict'

const { Random } = require('../../support/random')
const { component, mount } = require('./support')

const components = {
  box: component('<p><slot name="a" :n="1"/>|<slot name="b" :n="2"/></p>'),
  pass: component('<i><slot/></i>')
}

/** The text in each of three states, and then in the first again. */
async function texts(content) {
  const vm = mount(`<div>${content}</div>`, { data: { state: 0 }, components })
  const seen = []
  for (const state of [0, 1, 2, 0]) {
    vm.state = state
    await vm.$nextTick()
    seen.push(vm.$el.textContent)
  }
  return seen
}

const chain = branch => ['v-if="state === 0"', 'v-else-if="state === 1"', 'v-else'].map(branch).join('')

test.each([
  ['components', (test, i) => `<box ${test}><template #a>${i}</template></box>`],
  ['components with v-slot', (test, i) => `<box ${test} #a="{ n }">${i}</box>`],
  ['components with slot-scope', (test, i) => `<box ${test}><b slot="a" slot-scope="s">${i}</b></box>`],
  ['ancestors', (test, i) => `<u ${test}><s><box #a>${i}</box></s></u>`],
  ['templates', (test, i) => `<template ${test}><box #a>${i}</box></template>`],
  ['slot content', (test, i) => `<pass ${test}><box #a>${i}</box></pass>`]
])('scoped slots follow a chain of %s', async (_, branch) => {
  expect(await texts(chain(branch))).toEqual(['0|', '1|', '2|', '0|'])
})

test('a scoped slot appears when the first branch had none', async () => {
  expect(await texts('<box v-if="!state"/><box v-else #a>x</box>')).toEqual(['|', 'x|', 'x|', '|'])
})

test('an else branch sees the v-for of the first', async () => {
  const content = '<box v-for="x in [state]" v-if="false" :key="0"/><box v-else #a>{{ x }}</box>'
  expect(await texts(content)).toEqual(['0|', '1|', '2|', '0|'])
})

test('a slot outlet in an else branch is passed on afresh', async () => {
  const relay = { ...component('<box #a><i v-if="false"/><slot v-else/></box>'), components }
  const vm = mount('<relay>{{ n }}</relay>', { data: { n: 0 }, components: { relay } })
  vm.n = 1
  await vm.$nextTick()
  expect(vm.$el.textContent).toBe('1|')
})

describe.each(['template', 'b'])('a chain of <%s slot-scope>', tag => {
  test('keeps every branch', async () => {
    const slots = chain((test, i) => `<${tag} ${test} slot="a" slot-scope="s">${i}{{ s.n }}</${tag}>`)
    expect(await texts(`<box>${slots}</box>`)).toEqual(['01|', '11|', '21|', '01|'])
  })

  test('may test its parameters', async () => {
    const branch = (test, text) => `<${tag} ${test} slot="a" slot-scope="{ n }">${text}</${tag}>`
    expect(await texts(`<box>${branch('v-if="n === state"', 'y')}${branch('v-else', 'n')}</box>`)).toEqual([
      'n|',
      'y|',
      'n|',
      'n|'
    ])
  })

  test('may fill different slots', async () => {
    const slots = chain(
      (test, i) => `<${tag} ${test} slot="${'aba'[i]}" slot-scope="s${i}">{{ s${i}.n }}</${tag}>`
    )
    expect(await texts(`<box>${slots}</box>`)).toEqual(['1|', '|2', '1|', '1|'])
  })
})

describe('slots whose names are spelled alike are all kept:', () => {
  test.each([
    [
      'two loops',
      `<template v-for="k in ['a']" #[k]>1</template><template v-for="k in ['b']" #[k]>2</template>`,
      '1|2 1|2 1|2 1|2'
    ],
    [
      'two conditions',
      '<template v-if="!state" #a>1</template><template v-if="state === 1" #a>2</template>',
      '1| 2| | 1|'
    ],
    [
      'a default and an exception',
      '<template #a>1</template><template v-if="state === 1" #a>2</template>',
      '1| 2| 1| 1|'
    ],
    [
      'two conditions beside slot-scope',
      '<b v-if="!state" slot="a" slot-scope="s">1</b><b v-if="state" slot="a" slot-scope="s">2</b>',
      '1| 2| 2| 1|'
    ],
    [
      'and the last one wins',
      '<template #a>1</template><template v-if="state" #a>2</template><template #a>3</template>',
      '3| 3| 3| 3|'
    ]
  ])('%s', async (_, slots, expected) => {
    expect((await texts(`<box>${slots}</box>`)).join(' ')).toBe(expected)
  })
})

test('no seeded chain leaves a slot stale', async () => {
  let label = 0
  const chainOn = (digit, branch) =>
    chain(test => `<template ${test.replace('state', digit)}>${branch()}</template>`)
  function content(random, mayNest) {
    const tag = random.pick(['template', 'template', 'u', 'pass'])
    const leaf = () => random.pick(['<box/>', `<box #a>${label++}</box>`, `<box #b>${label++}</box>`, '<s/>'])
    const inside =
      mayNest && random.chance(0.4) ? chainOn('Math.floor(state / 3)', () => content(random)) : leaf()
    return `<${tag}>${inside}</${tag}>`
  }
  const stale = []
  for (let seed = 1; seed <= Number(process.env.ROUNDS ?? 30); seed++) {
    const random = new Random(seed)
    const template = `<div>${chainOn('state % 3', () => content(random, true))}</div>`
    const mountAt = state => mount(template, { data: { state }, components })
    const vm = mountAt(0)
    for (let step = 0; step < 12; step++) {
      vm.state = random.below(9)
      await vm.$nextTick()
      if (vm.$el.textContent !== mountAt(vm.state).$el.textContent) stale.push(template)
    }
  }
  expect(stale.slice(0, 2)).toEqual([])
})
