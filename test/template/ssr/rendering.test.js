'use strict'

const Vue = require('vue/dist/vue.runtime.common.prod')
const { createRenderer } = require('vue-server-renderer')
const { compileToFunctions, ssrCompileToFunctions } = require('../../..')

const data = () => ({ text: '<i>&', list: ['a', 'b'], yes: true, no: false })
const components = { box: compileToFunctions('<section><slot :n="1"/></section>') }

async function render(functions) {
  const html = await createRenderer().renderToString(new Vue({ ...functions, data, components }))
  return html.replace(' data-server-rendered="true"', '')
}

test.each([
  ['text', '<div><p>{{ text }} 文本 &lt;</p></div>', '<div><p>&lt;i&gt;&amp; 文本 &lt;</p></div>'],
  ['conditions', '<div><p v-if="no">a</p><p v-else>b</p><i v-if="no"/></div>', '<div><p>b</p><!----></div>'],
  [
    'loops',
    '<ul><li v-for="(item, i) in list" :id="item">{{ i }}</li></ul>',
    '<ul><li id="a">0</li><li id="b">1</li></ul>'
  ],
  [
    'classes and styles',
    '<div><p class="a" :class="{ b: yes }" style="top:0" v-show="no"/></div>',
    '<div><p class="a b" style="top:0;display:none;"></p></div>'
  ],
  [
    'form controls',
    '<form><input v-model="text"><textarea v-model="text"></textarea></form>',
    '<form><input value="&lt;i&gt;&amp;"><textarea>&lt;i&gt;&amp;</textarea></form>'
  ],
  ['raw HTML', '<div><p v-html="text"/></div>', '<div><p><i>&</p></div>'],
  [
    'components and slots',
    '<div><p>a</p><box v-slot="{ n }"><b>{{ n }}</b></box></div>',
    '<div><p>a</p><section><b>1</b></section></div>'
  ]
])('the server renders %s, as it does from ordinary code', async (_, template, expected) => {
  expect(await render(ssrCompileToFunctions(template))).toBe(expected)
  expect(await render(compileToFunctions(template))).toBe(expected)
})

test('ssrCompileToFunctions has a cache of its own', () => {
  const functions = ssrCompileToFunctions('<p><b/></p>')
  expect(ssrCompileToFunctions('<p><b/></p>')).toBe(functions)
  expect(compileToFunctions('<p><b/></p>')).not.toBe(functions)
})

test('ssrCompileToFunctions reports errors through warn', () => {
  const warn = jest.fn()
  ssrCompileToFunctions('<p><b></p>', { warn })
  expect(warn.mock.calls.map(([message]) => message)).toEqual([
    'Error compiling template:\n\n<p><b></p>\n\n- tag <b> has no matching end tag.\n'
  ])
})
