'use strict'
// The core reads several characters at once, so each kind of text is tried at every length around those sizes.

const product = require('../../..')
const { withConsole } = require('../../support/environment')
const { reference } = require('../../support/reference')

const LENGTHS = Array.from({ length: 70 }, (_, index) => index + 1)

// The low byte of each wide character is one that a search looks for.
const ENDINGS = ['', 'é', '\u0122', '\u013d', '\u802e', '\uff7c', '\u2028', '\u00a0']

const SHAPES = {
  'a tag': text => `<${text}></${text}>`,
  'a tag in upper case': text => `<${text}A/>`,
  'a name': text => `<p ${text}="b"/>`,
  'a name with a modifier': text => `<p @${text}.stop="b"/>`,
  'a name before a value with a dot': text => `<p :${text}="b.c"/>`,
  'a dynamic argument': text => `<p v-bind:[${text}]="b"/>`,
  'a value': text => `<p b="${text}" c="d"/>`,
  'a value with a reference': text => `<p b="${text}&amp;"/>`,
  'a value with a filter': text => `<p :b="${text}|f"/>`,
  'a value before one with a filter': text => `<p :b="${text}" :c="d|f"/>`,
  'a class': text => `<p class="${text}  b"/>`,
  'a text': text => `<p>${text}<b/></p>`,
  indentation: text => `<p${text.replace(/a/g, ' ')}b><i/>${text.replace(/a/g, ' ')}<i/></p>`
}

function outcome(compiler, template) {
  return withConsole(() => {
    const { render, staticRenderFns, errors } = compiler.compile(template)
    return { template, render, staticRenderFns, errors }
  })
}

describe.each([
  ['at the end of the template', part => part],
  ['with more after it', part => `<div>${part}<hr>${'z'.repeat(40)}</div>`]
])('%s', (_, place) => {
  test.each(Object.entries(SHAPES))('%s of any length', (__, shape) => {
    const templates = LENGTHS.flatMap(length => ENDINGS.map(end => place(shape('a'.repeat(length) + end))))
    expect(templates.map(template => outcome(product, template))).toEqual(
      templates.map(template => outcome(reference(), template))
    )
  })
})

test.each(['é', '\u0141', '😀'])('code that ends in %s is whole at any size', ending => {
  for (let length = 2 ** 15 - 48; length < 2 ** 15; length++) {
    const text = 'a'.repeat(length) + ending
    expect(product.compile(`<p>${text}</p>`).render).toBe(`with(this){return _c('p',[_v("${text}")])}`)
  }
})
