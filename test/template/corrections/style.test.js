'use strict'

const { compile } = require('../../..')

function declarations(css) {
  const { ast } = compile(`<p style="${css.replaceAll('"', '&quot;')}"/>`, { corrections: true })
  return JSON.parse(ast.staticStyle)
}

test.each([
  ["content:';';top:0", { content: "';'", top: '0' }],
  ['content:"a;b:c";top:0', { content: '"a;b:c"', top: '0' }],
  ["top:0;content:')'", { top: '0', content: "')'" }],
  ["content:'(';top:0", { content: "'('", top: '0' }],
  ["content:'\\';';top:0", { content: "'\\';'", top: '0' }],
  ["content:'\\\\';top:0", { content: "'\\\\'", top: '0' }],
  ['content:"it\'s";top:0', { content: '"it\'s"', top: '0' }],
  ["content:'/* a */'", { content: "'/* a */'" }],
  ["content:'a\n;top:0", { content: "'a", top: '0' }],
  ['font-family:a\\;b;top:0', { 'font-family': 'a\\;b', top: '0' }],
  ['background:url(data:a;b,c);top:0', { background: 'url(data:a;b,c)', top: '0' }],
  ["background:url('a;(b).png');top:0", { background: "url('a;(b).png')", top: '0' }],
  ['background:URL(a/*;b);top:0', { background: 'URL(a/*;b)', top: '0' }],
  ['--a:{b:c;d:e};--F:[;]', { '--a': '{b:c;d:e}', '--F': '[;]' }],
  ['/* a:b; */top:/* ; */0;left:0/* c', { top: '0', left: '0' }],
  ['margin:1px\n  2px;top:\n0', { margin: '1px 2px', top: '0' }],
  ['top : 0 !important ;; ;left', { top: '0 !important' }]
])('%j', (css, expected) => expect(declarations(css)).toEqual(expected))
