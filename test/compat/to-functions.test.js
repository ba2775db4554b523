'use strict'
// The cache lives as long as the module, so each test has templates of its own.

const { compileToFunctions } = require('../..')
const { inMode, withConsole } = require('../support/environment')

function warnings(template, options) {
  const messages = []
  compileToFunctions(template, { ...options, warn: message => messages.push(message) })
  return messages
}

/** Runs `job` as under a Content Security Policy without unsafe-eval. */
function withoutEval(job) {
  const original = globalThis.Function
  globalThis.Function = function () {
    throw new EvalError("Refused to evaluate a string: 'unsafe-eval' is not allowed")
  }
  try {
    return job()
  } finally {
    globalThis.Function = original
  }
}

test('makes functions that run against an instance', () => {
  const { render, staticRenderFns } = compileToFunctions('<div><p><b/></p>{{ a }}</div>')
  const vm = {
    a: 1,
    _c: (tag, children) => ({ tag, children }),
    _v: text => text,
    _s: String,
    _m: index => index
  }
  expect(render.call(vm)).toEqual({ tag: 'div', children: [0, '1'] })
  expect(staticRenderFns.map(fn => fn.call(vm))).toEqual([{ tag: 'p', children: [{ tag: 'b' }] }])
})

test('caches by template and delimiters, and by no other option', () => {
  const first = compileToFunctions('<p>cached</p>')
  expect(compileToFunctions('<p>cached</p>', { comments: true })).toBe(first)
  const delimited = compileToFunctions('<p>cached</p>', { delimiters: ['[', ']'] })
  expect(delimited).not.toBe(first)
  expect(compileToFunctions('<p>cached</p>', { delimiters: ['[', ']'] })).toBe(delimited)
})

test('reports all errors in one warning, and only the first time', () => {
  expect(warnings('<div><a><b></div>')).toEqual([
    'Error compiling template:\n\n<div><a><b></div>\n\n- tag <b> has no matching end tag.\n- tag <a> has no matching end tag.\n'
  ])
  expect(warnings('<div><a><b></div>')).toEqual([])
})

test('with ranges, reports each error with a code frame', () => {
  expect(warnings('<div>\n  <i>\n</div>', { outputSourceRange: true })).toEqual([
    'Error compiling template:\n\ntag <i> has no matching end tag.\n\n1  |  <div>\n2  |    <i>\n   |    ^^^\n3  |  </div>'
  ])
})

test('passes the instance to warn, and leaves warn in the options', () => {
  const vm = {}
  const options = { warn: jest.fn() }
  compileToFunctions('<div><u></div>', options, vm)
  expect(options.warn.mock.calls[0][1]).toBe(vm)
})

test('without warn, prints errors and tips', () => {
  const { printed } = withConsole(() => compileToFunctions('<div><foo v-for="a in b"></div>'))
  expect(printed).toEqual({
    error: [
      '[Vue warn]: Error compiling template:\n\n<div><foo v-for="a in b"></div>\n\n- tag <foo> has no matching end tag.\n'
    ],
    warn: [
      '[Vue tip]: <foo v-for="a in b">: component lists rendered with v-for should have explicit keys. See https://v2.vuejs.org/v2/guide/list.html#key for more info.'
    ]
  })
})

test('reports code that does not parse, and gives a function that does nothing', () => {
  const template = '<p v-if="a"/><p v-else :b="("/>'
  expect(warnings(template)).toEqual([
    `Failed to generate render function:\n\nSyntaxError: Unexpected token '}' in\n\nwith(this){return (a)?_c('p'):_c('p',{attrs:{"b":(}})}\n`
  ])
  expect(compileToFunctions(template).render()).toBeUndefined()
})

test('reports a Content Security Policy', () => {
  const [first] = withoutEval(() => warnings('<p>policy</p>'))
  expect(first).toBe(
    'It seems you are using the standalone build of Vue.js in an environment with Content Security Policy that prohibits unsafe-eval. The template compiler cannot work in this environment. Consider relaxing the policy to allow unsafe-eval or pre-compiling your templates into render functions.'
  )
})

test('reports nothing in production', () => {
  expect(inMode('production', () => warnings('<div :a="("><s></div>'))).toEqual([])
})
