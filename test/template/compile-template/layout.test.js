'use strict'
// The text of the module: for people, and for the tools that search it.

const { parseModule } = require('../../js/support/program')
const { moduleOf } = require('./support/module')

const DEVELOPMENT = { isProduction: false }

describe('prettify', () => {
  const SOURCE = '<ul id="a" :b="c"><li v-for="d in e" :key="d">{{ d }}</li><hr></ul>'

  test('gives each child and each entry a line', () => {
    expect(moduleOf(SOURCE, DEVELOPMENT)).toBe(`var render = function render() {
  var _vm = this, _c = _vm._self._c;
  return _c('ul', {
    attrs: {
      "id": "a",
      "b": _vm.c
    }
  }, [
    _vm._l((_vm.e), function(d) {
      return _c('li', {
        key: d
      }, [_vm._v(_vm._s(d))])
    }),
    _c('hr')
  ], 2)
}
var staticRenderFns = []
render._withStripped = true
`)
  })

  test('can be turned off, and is off in production', () => {
    const compact = moduleOf(SOURCE, { prettify: true })
    expect(compact.split('\n')).toHaveLength(4)
    expect(moduleOf(SOURCE, { ...DEVELOPMENT, prettify: false })).toBe(
      compact + 'render._withStripped = true\n'
    )
  })

  test('leaves the lines of a template literal as they are', () => {
    expect(moduleOf('<p><i :a="`b\n c`"/></p>', DEVELOPMENT)).toContain('`b\n c`')
  })

  test('stops indenting at 80 columns', () => {
    const code = moduleOf('<i :a="b">'.repeat(100) + '</i>'.repeat(100), DEVELOPMENT)
    expect(Math.max(...code.match(/^ +/gm).map(indent => indent.length))).toBe(80)
  })
})

describe.each([true, false])('with prettify=%s', prettify => {
  const code = moduleOf(
    '<v-btn v-bind="a" v-on="b" v-ripple><img src="./a b.png" srcset="@/c.png 2x"></v-btn>',
    {
      ...DEVELOPMENT,
      prettify,
      transformAssetUrls: true
    }
  )

  test("Vite's plugin finds the declarations, the mark and the requests", () => {
    expect(code.match(/var \w+ =(?= function| \[)|render\._withStripped|require\("[^"]+"\)/g)).toEqual([
      'var render =',
      'require("./a b.png")',
      'require("@/c.png")',
      'var staticRenderFns =',
      'render._withStripped'
    ])
  })

  test('vuetify-loader finds the tag, and the directives inside _g and _b', () => {
    const call = parseModule(code).body[0].declarations[0].init.body.body[1].argument
    const nameOf = ({ callee }) => `${callee.object.name}.${callee.property.name}`
    const [tag, listeners] = call.arguments
    const [attributes] = listeners.arguments
    const [{ key, value }] = attributes.arguments[0].properties
    expect([call.callee.name, tag.value]).toEqual(['_c', 'v-btn'])
    expect([nameOf(listeners), nameOf(attributes), key.name]).toEqual(['_vm._g', '_vm._b', 'directives'])
    expect(value.elements[0].properties[0]).toMatchObject({
      key: { name: 'name' },
      value: { value: 'ripple' }
    })
  })
})

test('a BOM and CRLF leave no trace', () => {
  const source = '<div title="a\nb" :c="`d\ne`" v-f="g\n+ h">\n  i\n<pre>\nj\n{{\nk\n}}</pre>\n</div>\n'
  expect(moduleOf('\ufeff' + source.replaceAll('\n', '\r\n'))).toBe(moduleOf(source))
})

test('text that looks like the names of the module stays text', () => {
  expect(moduleOf('<p>a __render__ b with(this){ c }</p>')).toContain('"a __render__ b with(this){ c }"')
})
