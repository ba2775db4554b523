/** @jest-environment jsdom */
'use strict'

const { component, mount, serve } = require('./support')

const options = {
  data: () => ({ yes: true, no: false, name: 'title', text: '<i>"&amp;', flex: { display: 'flex' } }),
  components: { box: component('<section><slot/></section>') },
  compiler: { comments: true }
}

/** What a user or a script can see of a node. */
function describeNode(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return [node.nodeName, node.data]
  const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]))
  if (node.style) attributes.style = node.style.cssText
  if (node.localName === 'textarea') return [attributes, node.value]
  node.normalize()
  const children = [...node.childNodes, ...(node.content?.childNodes ?? [])]
  return [node.localName, attributes, children.map(describeNode)]
}

test.each([
  `<p title='a"b'/>`,
  '<p title="&quot;><script>alert(1)</script>"/>',
  '<p title="&amp;lt; &amp;copy; &copy;"/>',
  '<a href="?a=1&copy=2&amp;amp;"/>',
  '<p title="a\\b\nc"/>',
  `<p :title="'&amp;lt;'"/>`,
  `<p :title='"\\"&gt;"'/>`,
  `<p :title="'a&quot;b'" :id="'it\\'s'"/>`,
  `<p class='a"b &amp;lt;'/>`,
  `<p class='a"b' :class="text"/>`,
  '<p contenteditable="plaintext-only"/>',
  '<p :[name]="text"/>',
  '<p :[name]="no" id="a"/>',
  '<p style="top:0;\n\tleft:0"/>',
  `<p style='font-family:"A B"'/>`,
  '<p style="fontSize:2px"/>',
  `<p style="--a:'\\201C';--b:'&amp;lt;'"/>`,
  `<p style="--a:'\\201C'" :style="flex"/>`,
  '<p style="--myColor:red" v-show="no"/>',
  '<p style="--myColor:red" :style="null"/>',
  '<p style="display:flex" v-show="yes"/>',
  '<p style="display:flex" v-show="no"/>',
  '<p :style="flex" v-show="yes"/>',
  '<p :style="{ ...flex }" v-show="yes // c"/>',
  '<pre>\n\na</pre>',
  '<pre>\na</pre>',
  '<pre>\n\n<box/></pre>',
  '<box><pre>\n\na</pre></box>',
  '<textarea>\n\n&lt;a</textarea>',
  '<textarea :value="text"/>',
  '<p :text-content.prop="text"/>',
  '<p :inner-html.prop="text"/>',
  '<p v-html="text // c"/>',
  '<p><!-- a < b & "c" --></p>',
  '<script type="application/ld+json">{"a":"<&>"}</script>',
  '<p v-pre v-html="text" v-show="no" v-bind="flex">a</p>',
  '<p v-pre><template><b>{{ a }}</b></template></p>',
  '<p><template v-if="yes"></template>a</p>',
  '<box v-if="no"/><template v-else></template>',
  '<template></template>'
])('the server gives the DOM of the client for %j', content => {
  const template = `<div>${content}</div>`
  expect(describeNode(serve(template, options))).toEqual(describeNode(mount(template, options).$el))
})

test('text that would end a comment stays escaped', () => {
  expect(serve('<div><!-- --!><img> --></div>', options).children).toHaveLength(0)
})
