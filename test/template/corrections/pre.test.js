/** @jest-environment jsdom */
'use strict'

const { component, mount } = require('./support')

const components = { box: component('<section><slot/></section>') }

describe.each([
  ['at the root', content => `<div v-pre>${content}</div>`],
  ['in a static tree', content => `<div><u><p v-pre>${content}</p></u></div>`],
  ['deep down', content => `<div :id="1"><p v-pre><u><s>${content}</s></u></p></div>`],
  ['in a slot', content => `<box><p v-pre>${content}</p></box>`],
  ['in a scoped slot', content => `<box v-slot="s"><p v-pre>${content}</p></box>`],
  ['in a loop', content => `<div><template v-for="i in 1"><p v-pre>${content}</p></template></div>`],
  ['in an else branch', content => `<div><i v-if="false"/><u v-else><p v-pre>${content}</p></u></div>`]
])('v-pre %s', (_, around) => {
  const find = (content, selector) => mount(around(content), { components }).$el.querySelector(selector)

  test('keeps nested templates', () => {
    const outer = find('<template v-if="a"><template>{{ b }}</template></template>', 'template')
    expect(outer.getAttribute('v-if')).toBe('a')
    expect([outer.firstChild.localName, outer.firstChild.textContent]).toEqual(['template', '{{ b }}'])
  })

  test('keeps a slot', () => {
    expect(find('<slot name="a">b</slot>', 'slot').outerHTML).toBe('<slot name="a">b</slot>')
  })

  test('keeps an input with a bound type', () => {
    expect(find('<input v-model="a" :type="b">', 'input').outerHTML).toBe('<input v-model="a" :type="b">')
  })
})

test('a template after v-pre is unwrapped again', () => {
  expect(mount('<div><p v-pre/><template>a</template></div>').$el.innerHTML).toBe('<p></p>a')
})
