'use strict'

const { compile } = require('../../..')

/** The arguments of the outermost `_c`, with the other helpers reduced to what they were given. */
function dataOf(template) {
  const helpers = { _c: (tag, data) => data, _u: slots => slots, _f: name => () => name, _t: (...all) => all }
  return new Function(compile(template, { corrections: true }).render).call({ ...helpers, x: 1 })
}

describe.each(['a\\b', 'a\\', 'a\\u', 'a\\x41'])('the name %s', name => {
  test.each([
    ['an attribute', `<p ${name}="x"/>`, data => Object.keys(data.attrs)[0]],
    ['a binding', `<p :${name}="x"/>`, data => Object.keys(data.attrs)[0]],
    ['a property', `<p :${name}.prop="x"/>`, data => Object.keys(data.domProps)[0]],
    ['an event', `<p @${name}="x"/>`, data => Object.keys(data.on)[0]],
    ['a synced prop', `<c :${name}.sync="x"/>`, data => Object.keys(data.on)[0].slice('update:'.length)],
    ['a directive', `<p v-${name}/>`, data => data.directives[0].name],
    ['an argument', `<p v-d:${name}/>`, data => data.directives[0].arg],
    ['a slot', `<c><template #${name}/></c>`, data => data.scopedSlots[0].key],
    ['a slot prop', `<p><slot :${name}="x"/></p>`, children => Object.keys(children[0][2])[0]]
  ])('of %s is kept', (_, template, read) => expect(read(dataOf(template))).toBe(name))
})

test('a quote in a name stays text', () => {
  expect(dataOf('<p :[x+"a"]b="x"/>').attrs).toEqual({ '[x+"a"]b': 1 })
})
