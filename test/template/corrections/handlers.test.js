/** @jest-environment jsdom */
'use strict'

const { mount } = require('./support')

/** Clicks, and returns what the handler returned and what it passed to `log`. */
async function click(handler, modifiers = '') {
  const logged = []
  const log = value => logged.push(value instanceof Event ? 'event' : value) && 'result'
  const data = () => ({ log, é: log, all: { log }, names: ['log'], get: () => log, n: 1 })
  const vm = mount(`<p @click${modifiers}="${handler}"/>`, { data })
  expect(logged).toEqual([])
  const keys = { ctrlKey: true, shiftKey: true, altKey: true, metaKey: true }
  return { returned: await vm._vnode.data.on.click(new MouseEvent('click', keys)), logged }
}

describe.each(['', '.stop'])('with modifiers %j', modifiers => {
  test.each([
    'async e => log(e)',
    'async (e) => { return log(await e) }',
    'async function (e) { return log(e) }',
    'async function named(e) { return log(e) }',
    '(e, x = get()) => log(e)',
    "(e, x = ')') => log(e)",
    'ñ => log(ñ)',
    '(e => log(e))',
    '(function (e) { return log(e) })',
    'function /* c */ (e) { return log(e) }',
    '/* c */ e => log(e)',
    '// c\n e => log(e)',
    'e => log(e) // c',
    'e => log(e);',
    'function (e) { return log(e) }.bind(null)',
    'é',
    'all?.log',
    'all[names[0]]',
    'all\n.log',
    'log /* c */',
    'log // c'
  ])('%j is the handler', async handler => {
    expect(await click(handler, modifiers)).toEqual({ returned: 'result', logged: ['event'] })
  })

  test.each([
    'log(Number(n))',
    'log (n)',
    'get()(n)',
    'all[names[0]](n)',
    'all?.log(n)',
    'log?.(n)',
    'é(n)',
    "log(')' && n)",
    '(log || get)(n)',
    '(log(n))',
    '(() => log(n))()',
    '[log].pop().call(null, n)',
    'log(n) ; ',
    'log(n); // c',
    'log(n) // c\n;',
    '// c\n log(n)',
    'log(n) /* c */'
  ])('%j returns its value', async handler => {
    expect(await click(handler, modifiers)).toEqual({ returned: 'result', logged: [1] })
  })

  test.each([
    'log(n); get()',
    'log(n)\nget()',
    'n && log(n)',
    'if (n) log(n)',
    'n = log(n) // c',
    'function f() { log(n) }; f()',
    'log($event && n).length'
  ])('%j runs as statements', async handler => {
    expect(await click(handler, modifiers)).toEqual({ returned: undefined, logged: [1] })
  })
})

test('a lone `return` is a statement', async () => {
  expect(await click('return')).toEqual({ returned: undefined, logged: [] })
})

test('.exact works with all four keys', async () => {
  expect((await click('log', '.ctrl.shift.alt.meta.exact')).logged).toEqual(['event'])
})
