'use strict'

const { withConsole } = require('../../support/environment')
const { code, errors } = require('../../support/outputs')

test.each([
  ['a path is the handler', `<a @a="go" v-on:b="x.y['z'][0]"/>`, `_c('a',{on:{"a":go,"b":x.y['z'][0]}})`],
  [
    'a function is the handler',
    '<a @a="e => go(e)" @b="function (e) {}"/>',
    `_c('a',{on:{"a":e => go(e),"b":function (e) {}}})`
  ],
  [
    'a call returns its result',
    '<a @click="go(1);"/>',
    `_c('a',{on:{"click":function($event){return go(1);}}})`
  ],
  ['a statement does not', '<a @click="n++"/>', `_c('a',{on:{"click":function($event){n++}}})`],
  ['no handler', '<a @click.prevent/>', `_c('a',{on:{"click":function($event){$event.preventDefault();}}})`],
  ['handlers of one event form a list', '<a @click="a" v-on:click="b"/>', `_c('a',{on:{"click":[a,b]}})`],
  [
    'guards keep their order',
    '<a @click.self.stop.prevent="go"/>',
    `_c('a',{on:{"click":function($event){if($event.target !== $event.currentTarget)return null;$event.stopPropagation();$event.preventDefault();return go.apply(null, arguments)}}})`
  ],
  [
    'a guarded function is applied',
    '<a @click.stop="e => e"/>',
    `_c('a',{on:{"click":function($event){$event.stopPropagation();return (e => e).apply(null, arguments)}}})`
  ],
  [
    'system keys and .exact',
    '<a @click.ctrl.alt.exact="go()"/>',
    `_c('a',{on:{"click":function($event){if(!$event.ctrlKey)return null;if(!$event.altKey)return null;if($event.shiftKey||$event.metaKey)return null;return go()}}})`
  ],
  [
    '.shift and .meta',
    '<a @click.shift.meta="go()"/>',
    `_c('a',{on:{"click":function($event){if(!$event.shiftKey)return null;if(!$event.metaKey)return null;return go()}}})`
  ],
  [
    'named keys',
    '<a @keyup.enter.delete.page-down="go()"/>',
    `_c('a',{on:{"keyup":function($event){if(!$event.type.indexOf('key')&&_k($event.keyCode,"enter",13,$event.key,"Enter")&&_k($event.keyCode,"delete",[8,46],$event.key,["Backspace","Delete","Del"])&&_k($event.keyCode,"page-down",undefined,$event.key,undefined))return null;return go()}}})`
  ],
  [
    'the other built-in keys',
    '<a @keyup.esc.tab.space.up.down="go()"/>',
    `_c('a',{on:{"keyup":function($event){if(!$event.type.indexOf('key')&&_k($event.keyCode,"esc",27,$event.key,["Esc","Escape"])&&_k($event.keyCode,"tab",9,$event.key,"Tab")&&_k($event.keyCode,"space",32,$event.key,[" ","Spacebar"])&&_k($event.keyCode,"up",38,$event.key,["Up","ArrowUp"])&&_k($event.keyCode,"down",40,$event.key,["Down","ArrowDown"]))return null;return go()}}})`
  ],
  [
    'key codes come first, in numeric order',
    '<a @keyup.a.27.13="go()"/>',
    `_c('a',{on:{"keyup":function($event){if(!$event.type.indexOf('key')&&$event.keyCode!==13&&$event.keyCode!==27&&_k($event.keyCode,"a",undefined,$event.key,undefined))return null;return go()}}})`
  ],
  [
    '.left is a key and a button',
    '<a @keyup.left="go()"/>',
    `_c('a',{on:{"keyup":function($event){if(!$event.type.indexOf('key')&&_k($event.keyCode,"left",37,$event.key,["Left","ArrowLeft"]))return null;if('button' in $event && $event.button !== 0)return null;return go()}}})`
  ],
  [
    'right and middle clicks are other events',
    '<a @click.right="a()" @click.middle="b()"/>',
    `_c('a',{on:{"contextmenu":function($event){return a()},"mouseup":function($event){if('button' in $event && $event.button !== 1)return null;return b()}}})`
  ],
  [
    'listener options are prefixes',
    '<a @scroll.capture.once.passive="go()"/>',
    `_c('a',{on:{"&~!scroll":function($event){return go()}}})`
  ],
  [
    '.native',
    '<foo @a.native="b()" @c="d"/>',
    `_c('foo',{on:{"c":d},nativeOn:{"a":function($event){return b()}}})`
  ],
  [
    'integer-like events come first',
    '<a @b="x" @10="x" @2="x" @01="x"/>',
    `_c('a',{on:{"2":x,"10":x,"b":x,"01":x}})`
  ],
  ['a dynamic event', '<a @a="b" @[c]="d"/>', `_c('a',{on:_d({"a":b},[c,d])})`],
  [
    'a dynamic event with modifiers',
    '<a @[a].right.once="b()"/>',
    `_c('a',{on:_d({},[_p((a)==='click'?'contextmenu':(a),"~"),function($event){if(!$event.type.indexOf('key')&&_k($event.keyCode,"right",39,$event.key,["Right","ArrowRight"]))return null;if('button' in $event && $event.button !== 2)return null;return b()}])})`
  ],
  ['an object of listeners', '<a @a="b" v-on="$listeners"/>', `_c('a',_g({on:{"a":b}},$listeners))`]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  [
    '.passive with .prevent',
    '<a @scroll.passive.prevent="go"/>',
    ["passive and prevent can't be used together. Passive handler can't prevent default event."]
  ],
  [
    'a unary operator used as a method',
    '<a @click="delete(a.b)"/>',
    [
      'avoid using JavaScript unary operator as property name: "delete(a.b)" in expression @click="delete(a.b)"'
    ]
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})

test('modifiers on an object of listeners are reported on the console', () => {
  const { result, printed } = withConsole(() => errors('<a v-on.stop="all"/>'))
  expect(result).toEqual([])
  expect(printed.error).toEqual(['[Vue warn]: v-on without argument does not support modifiers.'])
})
